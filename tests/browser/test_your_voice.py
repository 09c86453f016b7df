from playwright.sync_api import expect

from tests.browser.test_accessibility import audit  # noqa: F401


def test_a_patient_hears_a_sample_saves_it_and_asks_juno_to_speak_up(robin, audit):  # noqa: F811
    page = robin.page
    page.get_by_role("link", name="Settings").click()
    page.get_by_role("link", name="How Juno sounds").click()
    page.get_by_label("Softer").check()
    with page.expect_response("**/sample/?*volume=-4") as sample:
        robin.presses("Hear how that sounds")
    expect(page.locator("[data-plays][aria-pressed=true]:not(.fetching)")).to_have_count(1)
    assert sample.value.ok
    assert audit(robin) == {}
    robin.presses("Save")

    page.get_by_role("link", name="Go to Talk").click()
    robin.starts_a_silent_call()
    robin.types("Speak up, please.")
    expect(robin.replies.last).to_contain_text("I'll be louder.")
    [call] = page.evaluate("fetch('/api/v1/calls/').then((answer) => answer.json())")["results"]
    assert (call["adaptation"]["volume"], call["adaptation"]["asked_volume"], robin.journal()) == (-4, 0, [])
