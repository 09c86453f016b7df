from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from tests.browser.test_accessibility import AUDIT, NARROW
from tests.voice.assistant.chat.files import photo


def test_a_message_survives_a_lost_connection_and_its_photo_reaches_the_journal(robin):
    page = robin.page
    page.get_by_role("link", name="Chat").click()
    page.get_by_label("Add a photo or PDF").set_input_files({"name": "a.jpg", "mimeType": "", "buffer": photo()})

    # The server takes it, but the answer is lost.
    page.route("**/messages/", lambda route: (route.fetch(), route.abort()), times=1)
    robin.types("Rash on my arm, about a four")
    expect(page.locator("#refusal")).to_contain_text("still here")
    expect(robin.box).to_have_value("Rash on my arm, about a four")
    robin.presses("Send")
    expect(page.locator("#chosen")).to_be_hidden()
    expect(robin.entry("Rash")).to_have_count(1)

    page.set_viewport_size({"width": 320, "height": 568})
    robin.types("Share my journal with my sister")
    expect(page.get_by_role("button", name="Yes, go ahead")).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="No", exact=True).click()
    expect(page.locator(".approval")).to_have_count(0)

    robin.types("I just fainted")
    robin.presses("Not sure")
    expect(page.locator(".guidance")).to_be_in_viewport()
    expect(robin.own_captions).to_have_count(5)
    page.set_viewport_size(NARROW)
    page.evaluate(AXE_SCRIPT)
    assert page.evaluate(AUDIT) == []

    page.get_by_role("link", name="Journal").click()
    expect(robin.entry("Rash").get_by_alt_text("Your photo")).to_have_js_property("naturalWidth", 40)
