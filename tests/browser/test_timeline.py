from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.test_accessibility import audit  # noqa: F401


def test_a_crash_is_tapped_twice_undone_and_found_on_the_timeline(robin, audit):  # noqa: F811
    page = robin.page
    entries = [
        {"kind": "symptom", "name": "headache", "severity": 8, "at": at.isoformat(), "quote": "like a vice"}
        for at in (datetime.now(UTC) - timedelta(days) for days in (2, 800))
    ]
    token = page.locator("[name=csrfmiddlewaretoken]").first.input_value()
    assert page.request.post("/api/v1/entries/", data=entries, headers={"X-CSRFToken": token}).ok

    robin.presses("As usual")
    page.locator("#tapped").get_by_role("button", name="Undo").click()
    expect(page.get_by_text("Removed: as usual")).to_be_visible()

    page.goto("/journal/")
    page.get_by_role("button", name="Crashed").dblclick()
    expect(page.get_by_text("Already saved")).to_be_visible()
    expect(page.locator(".entry .name")).to_have_text(["Crash", "Headache", "Headache"])

    assert audit(robin, "/care/", "/timeline/calendar/", "/timeline/") == {}
    page.goto("/timeline/?range=all")
    page.locator(".chart", has_text="Headache").locator("svg a").first.click()
    expect(page.get_by_text("like a vice")).to_be_visible()
    assert audit(robin) == {}
