from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from tests.browser.test_accessibility import AUDIT, NARROW

SHEET = b"Date,Symptom,Severity\n03/04/2024,headache,6\n05/04/2024,nausea,3\n"
JOB_MS = 90_000  # each step runs in a low-priority process, which gives way to whatever else the machine is doing


def faults(page):
    page.evaluate(AXE_SCRIPT)
    return page.evaluate(AUDIT)


def test_a_patient_imports_a_spreadsheet_downloads_the_journal_and_undoes_the_import(robin):
    page = robin.page
    page.set_default_timeout(JOB_MS)
    page.set_viewport_size(NARROW)
    page.goto("/journal/")
    page.get_by_role("link", name="Import from another app").click()
    page.wait_for_load_state()
    page.get_by_label("Choose a file").set_input_files({"name": "empty.csv", "mimeType": "text/csv", "buffer": b""})
    expect(page.locator("#upload").get_by_role("alert")).to_have_text("This file is empty.")
    assert faults(page) == []

    page.get_by_label("Choose a file").set_input_files({"name": "diary.csv", "mimeType": "text/csv", "buffer": SHEET})
    expect(page.get_by_role("heading", name="One question first")).to_be_visible(timeout=JOB_MS)
    page.get_by_role("radio", name="The day").check()
    expect(page.locator("#found")).to_contain_text("3 Apr 2024 to 5 Apr 2024", timeout=JOB_MS)
    assert faults(page) == []
    robin.presses("Import")
    page.get_by_role("link", name="See your journal").click()
    expect(robin.entry("Headache")).to_contain_text("From Spreadsheet")

    page.goto("/settings/data/")
    with page.expect_download() as download:
        robin.presses("Download Spreadsheet")
    assert b"nausea" in download.value.path().read_bytes()

    page.get_by_role("link", name="View or undo").click()
    page.get_by_text("Undo this import").click()
    robin.presses("Remove them")
    expect(page.get_by_role("heading", name="Undone")).to_be_visible(timeout=JOB_MS)
    assert robin.journal() == []
