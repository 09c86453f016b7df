from playwright.sync_api import expect


def test_a_patient_who_takes_part_can_rate_a_call_but_is_never_asked_after_an_emergency(robin):
    page, rating = robin.page, robin.page.locator("#rating")
    page.goto("/settings/")
    page.get_by_role("link", name="Help improve Juno").click()
    robin.presses("Agree to take part")
    expect(page.get_by_role("button", name="Withdraw")).to_be_visible()

    page.goto("/talk/")
    robin.flips("Sound")
    robin.types("I have a headache, about a six")
    expect(robin.entry("Headache")).to_be_visible()
    expect(rating).to_have_count(0)
    robin.presses("End the call")
    expect(rating).to_be_in_viewport()
    expect(page.locator("#moon")).to_be_focused()
    robin.presses("Easy")
    expect(page.get_by_role("button", name="Easy", pressed=True)).to_be_focused()

    robin.types("I feel sick")
    expect(robin.entry("Nausea")).to_be_visible()
    expect(rating).to_have_count(0)
    robin.types("that's all")
    expect(rating).to_contain_text("how was that call?")

    robin.types("I have crushing chest pain and I can't breathe")
    robin.presses("Dismiss")
    with page.expect_event("websocket") as next_call:
        robin.presses("End the call")
        robin.types("I am tired")
    expect(robin.entry("Fatigue")).to_be_visible()
    with page.expect_response("**/talk/rating/" + next_call.value.url.split("/")[-2] + "/") as answer:
        robin.presses("End the call")
    assert answer.value.text() == ""
    expect(rating).to_have_count(0)
