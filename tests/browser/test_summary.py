from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.test_accessibility import audit  # noqa: F401
from tests.symptoms.summary.reading import on_paper


def test_a_patient_leaves_something_out_and_downloads_the_rest(robin, audit):  # noqa: F811
    page = robin.page
    audit(robin, "/summary/")
    things = [("symptom", "fatigue"), ("symptom", "rash"), ("symptom", "migraine"), ("medication", "sumatriptan")]
    entries = [
        {"kind": kind, "name": name, "at": (datetime.now(UTC) - timedelta(days)).isoformat()}
        for kind, name in things
        for days in range(0, 120, 7)
    ]
    token = page.locator("[name=csrfmiddlewaretoken]").first.input_value()
    assert page.request.post("/api/v1/entries/", data=entries, headers={"X-CSRFToken": token}).ok

    page.reload()
    expect(page.locator("#sheet")).to_contain_text("Rash")
    page.get_by_text("Leave things out").click()
    page.get_by_label("Rash", exact=True).check()
    robin.presses("Make the PDF")  # without waiting for the preview
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the PDF").click()

    expect(page.locator("#sheet")).not_to_contain_text("Rash")
    text = on_paper(download.value.path().read_bytes())
    assert "Fatigue" in text and "Rash" not in text
    assert audit(robin) == {}
    assert "Make the PDF" not in on_paper(page.pdf(format="Letter"))
