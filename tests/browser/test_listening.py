from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from tests.browser.test_accessibility import AUDIT, NARROW

A_STUDY = "from tests.voice.studies.builders import make_round; print(make_round('Alder').study.token)"


def test_a_listener_takes_part_on_a_small_phone_and_then_withdraws(server, arrive):
    token = server.run("shell", "-c", A_STUDY).stdout.split()[-1]
    sam = arrive(viewport=NARROW)
    page = sam.page

    def reads(heading):
        expect(page.get_by_role("heading", level=1)).to_have_text(heading)
        page.wait_for_load_state()

    def is_accessible():
        page.evaluate(AXE_SCRIPT)
        return page.evaluate(AUDIT) == []

    def option(question, answer):
        return page.get_by_role("group", name=question).get_by_label(answer)

    page.goto(f"/listen/{token}/")
    sam.presses("I agree")
    reads("Voice A")
    page.route("**/audio/", lambda route: route.abort())
    sam.presses("Play")
    expect(page.get_by_text("That didn’t play")).to_be_visible()
    page.unroute("**/audio/")

    for heading in "Voice A", "Voice B":
        reads(heading)
        expect(option("Overall", "6")).to_be_disabled()
        sam.presses("Play")
        option("Overall", "6").check()
        option("Pace", "4").check()
        assert heading == "Voice B" or is_accessible()
        sam.presses("Continue")

    reads("Last, three choices")
    sam.presses("Play Voice A")
    expect(page.get_by_role("button", name="Pause Voice A")).to_be_visible()
    for question, answer in ("your favourite", "B"), ("least favourite", "A"), ("exhausted", "B"):
        option(question, answer).check()
    assert is_accessible()
    sam.presses("Finish")
    reads("Thank you")

    page.get_by_role("link", name="Withdraw").click()
    sam.presses("Erase my answers")
    reads("You’ve withdrawn")
