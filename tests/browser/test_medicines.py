from playwright.sync_api import expect

from tests.browser.test_accessibility import audit  # noqa: F401 (a fixture)


def test_a_change_and_a_question_made_in_a_call_show_there_and_on_their_pages(robin, audit):  # noqa: F811
    page = robin.page
    robin.starts_a_silent_call()
    robin.types("I've gone up to five milligrams of midodrine, three times a day")
    expect(robin.replies.last).to_contain_text("Shall I update your list?")
    robin.types("yes")
    expect(robin.entries).to_contain_text("5 mg, three times a day")
    robin.types("Remind me to ask about tights. Remind me to ask about <b>salt</b>.")
    expect(robin.entries).to_have_count(3)
    page.reload()
    expect(robin.entries.last).to_contain_text("<b>salt</b>")
    audit(robin)

    page.get_by_role("link", name="Question for your next appointment").first.click()
    robin.presses("Move down: Ask about tights")
    expect(page.locator(".questions li").last).to_contain_text("tights")
    audit(robin)
    audit(robin, "/care/medicines/")
    page.locator(".courses a").first.click()
    expect(page.get_by_label("Each dose")).to_have_value("5 mg")
    assert audit(robin) == {}
