from playwright.sync_api import expect

from tests.browser.people import Person
from tests.browser.test_accessibility import audit  # noqa: F401

CLINIC = "My cardiologist is at the Larkfield clinic."


def test_a_second_tab_watches_without_the_microphone_and_can_take_over(robin, audit):  # noqa: F811
    robin.starts_a_silent_call()
    watcher = Person(robin.page.context.new_page())
    watcher.page.goto("/talk/")
    watcher.presses("Watch here")
    expect(watcher.replies).to_have_count(1)
    watcher.page.reload()

    robin.types("Headache, six.")
    expect(watcher.entry("Headache")).to_be_visible()
    robin.types(CLINIC)
    expect(watcher.own_captions).to_have_count(2)
    expect(watcher.box).to_be_hidden()
    assert audit(watcher) == {}
    assert (watcher.sent, watcher.audio_received, watcher.microphone_is_open()) == ([], [], False)

    robin.types("Forget that.")
    for tab in (robin, watcher):
        expect(tab.page.locator(".caption", has_text="Larkfield")).to_have_count(0)
    watcher.presses("Continue here")
    expect(robin.status).to_have_text("The call moved to another tab or device")


def test_a_patient_sees_why_juno_said_something_then_corrects_and_forgets_it(robin, audit):  # noqa: F811
    page = robin.page
    robin.starts_a_silent_call()
    robin.types(CLINIC)
    expect(robin.replies.nth(1)).to_be_visible()
    robin.types("What did I tell you my cardiologist's clinic is called?")
    expect(robin.replies.last).to_contain_text("Larkfield")
    robin.presses("End the call")

    page.goto("/settings/")
    page.get_by_role("link", name="What Juno remembers").click()
    page.get_by_role("link", name="Call on").click()
    page.get_by_text("Why Juno said this").last.click()
    expect(page.locator(".why q").last).to_contain_text("Larkfield")
    audit(robin)

    page.get_by_role("link", name="Something Juno remembers").last.click()
    page.get_by_label("What Juno should remember").fill("My cardiologist is at Birchfield.")
    robin.presses("Save")
    expect(page.locator(".fact")).to_have_text("My cardiologist is at Birchfield.")
    page.locator("summary", has_text="Forget").click()
    assert audit(robin) == {}

    robin.presses("Forget for good")
    expect(page.get_by_role("heading", name="Nothing yet")).to_be_visible()
