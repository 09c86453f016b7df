"""A whole rehearsal, with the local voices and with hosted ones. Typed turns cut the voices short."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_accessibility import audit  # noqa: F401 (a fixture)
from tests.browser.test_hosted import agrees, destination
from tests.loopback.live_cast import LINES, part_of

STORY = [
    "The main problem is that I get dizzy when I stand up.",
    "It has been going on for six months.",
    "I can't work or do the shopping any more.",
    "I've tried propranolol and salt tablets.",
    "Doctor, could compression tights help?",
]


@pytest.fixture
def server(hosted_server):
    return hosted_server


class Stage:
    def __init__(self, person, *, button):
        self.person, page = person, person.page
        person.box = page.get_by_label("Type to the doctor or Juno")
        self.floor = page.locator("#cast [aria-current=true]")
        self.covered = page.locator("#beats li.covered")
        self.doctor, self.juno = page.locator(".caption.doctor"), page.locator(".caption.juno")
        self.read_out = page.locator("#announcements")
        page.get_by_role("link", name="Care").click()
        page.get_by_role("link", name="Rehearse a visit").click()
        page.get_by_label("Rushed").check()
        person.presses(button)

    def tells_the_doctor(self, lines):
        for line in lines:
            covered = self.covered.count()
            self.person.types(line)
            expect(self.covered.nth(covered)).to_be_attached()
            expect(self.person.page.locator(".caption.patient + .caption.doctor:last-child")).to_be_visible()

    def opens_the_debrief(self):
        expect(self.person.page.get_by_role("button", name="See how it went")).to_be_focused()
        assert not self.person.microphone_is_open()
        self.person.page.keyboard.press("Enter")
        self.person.page.wait_for_url("**/debrief/")


def test_a_whole_rehearsal_with_the_local_voices(robin, live, audit):  # noqa: F811
    sessions = len(live.sessions)
    stage = Stage(robin, button="Start")
    expect(stage.floor).to_contain_text("Juno")
    robin.waits_until(robin.ms_played)
    assert robin.microphone_is_open()

    stage.tells_the_doctor(STORY[:1])
    expect(robin.status).to_have_text("The doctor is speaking")
    expect(stage.floor).to_contain_text("Doctor")
    expect(stage.read_out).not_to_contain_text("Practice doctor")

    robin.flips("Sound")
    robin.presses("Stop for a rest")
    expect(robin.status).to_have_text("Paused. There’s no hurry")
    robin.box.fill("Half a thought")
    robin.page.reload()
    expect(robin.status).to_have_text("Paused. There’s no hurry")
    expect(robin.own_captions).to_contain_text(STORY[:1])
    expect(robin.box).to_have_value("Half a thought")
    expect(stage.covered).to_have_count(1)
    assert robin.page.evaluate("sessionStorage['juno.talk'].includes('Half a thought')") is False

    robin.presses("Carry on")
    expect(stage.read_out).to_contain_text("Practice doctor:")
    robin.presses("What should I say?")
    expect(stage.read_out).to_contain_text("Juno:")
    assert audit(robin) == {}

    stage.tells_the_doctor(STORY[1:-1])
    expect(stage.read_out).to_contain_text("Covered: How long")
    robin.types(STORY[-1])
    expect(stage.covered).to_have_count(len(STORY) + 1)  # and the next step
    stage.opens_the_debrief()
    assert robin.journal() == []
    assert len(live.sessions) == sessions


def test_a_whole_rehearsal_with_hosted_voices(robin, live):
    before = len(live.sessions)
    agrees(robin)
    stage = Stage(robin, button="Type instead")
    expect(stage.doctor).to_contain_text([LINES["doctor"]])
    expect(stage.juno).to_contain_text([LINES["juno"]])
    expect(destination(robin).first).to_have_text("Voice goes to OpenAI")
    assert robin.ms_played()
    assert not robin.microphone_is_open()

    for line in STORY:
        robin.types(line)
    expect(stage.covered).to_have_count(len(STORY) + 1)  # and the next step
    stage.opens_the_debrief()

    robin.waits_until(lambda: all(session.ended for session in live.sessions[before:]))
    assert sorted(part_of(session) for session in live.sessions[before:] if session.started) == ["doctor", "juno"]
    assert live.violations == []
    assert robin.journal() == []


def test_finishing_early_leads_through_the_debrief_to_the_visit_summary(robin):
    robin.flips("Sound")
    stage = Stage(robin, button="Type instead")
    expect(stage.doctor).to_have_count(1)
    stage.tells_the_doctor(STORY[:1])

    robin.presses("Finish")
    expect(robin.page.get_by_role("heading", name="Still to say")).to_be_visible()
    robin.presses("Add to my visit summary")
    robin.page.get_by_role("link", name="On your visit summary").click()
    robin.page.wait_for_url("**/summary/**")
    expect(robin.page.get_by_role("main")).to_contain_text(STORY[0])


def test_an_emergency_ends_the_scene_and_its_guidance_leads_the_debrief(robin):
    robin.flips("Sound")
    stage = Stage(robin, button="Type instead")
    expect(stage.doctor).to_have_count(1)
    stage.tells_the_doctor(["I've been fainting for six months."])

    robin.types("My throat is swelling and I can't breathe.")
    expect(robin.status).to_have_text("The rehearsal is over")
    expect(robin.page.locator("#emergency")).to_be_visible()
    robin.page.goto(f"{robin.page.url}debrief/")
    expect(robin.page.get_by_role("alert").filter(has_text="Get help now")).to_be_visible()
