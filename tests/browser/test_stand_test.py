from playwright.sync_api import expect


def test_a_stand_test_starts_from_its_notice_survives_a_reload_and_stops(robin):
    robin.flips("Sound")
    robin.page.goto("/stand-tests/new/")
    robin.page.get_by_role("link", name="Start a NASA lean test").click()
    robin.presses("Start talking")
    expect(robin.replies).to_have_count(1)
    expect(robin.replies).to_contain_text("Have someone with you")

    robin.types("ready")
    strip = robin.page.locator("#stand-test span:visible")
    expect(strip).to_contain_text("Resting")
    robin.page.reload()
    expect(strip).to_contain_text("Resting")

    robin.presses("Stop")
    expect(strip).to_have_text("It has ended.")
    expect(robin.replies.last).to_contain_text("Stay lying down")
