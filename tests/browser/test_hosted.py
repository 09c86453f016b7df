"""Consent, and what Talk says and does while a hosted voice has the call."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import Person
from tests.browser.test_accessibility import audit  # noqa: F401 (a fixture)

# The worklet, away from the audio thread, so that the test is its clock. Gives the times at which sound starts.
PLAY = """async ([gatherMs, arrivals]) => {
  Object.assign(globalThis, { sampleRate: 24000, AudioWorkletProcessor: class { port = { postMessage() {} } } });
  globalThis.registerProcessor = (_, Playback) => (globalThis.Playback = Playback);
  await import("/static/js/talk/playback-worklet.js");
  const playback = new Playback(), { port } = playback, starts = [];
  port.onmessage({ data: { gatherMs } });
  for (let ms = 0, sounding = false; ms < 2000; ms += 10) {
    if (arrivals.includes(ms)) port.onmessage({ data: { frame: new Int16Array(2400).fill(9000).buffer } });
    const output = new Float32Array(240);
    playback.process([], [[output]]);
    if (!sounding && output.some(Boolean)) starts.push(ms);
    sounding = output.some(Boolean);
  }
  return starts;
}"""


@pytest.fixture
def server(hosted_server):
    return hosted_server


def destination(person):
    return person.page.locator("#destination > span > span:visible")


def agrees(person):
    person.page.get_by_role("link", name="Settings").click()
    person.page.get_by_role("link", name="Where your words go").click()
    person.presses("Agree to send to OpenAI")
    person.page.get_by_role("link", name="Talk").click()


def test_a_patient_agrees_talks_and_withdraws_from_another_tab(robin, live):
    expect(destination(robin)).to_have_text(["Voice stays with Juno", "Words stay with Juno"])
    agrees(robin)
    expect(destination(robin)).to_have_text(["Voice goes to OpenAI", "Words go to OpenAI"])
    before = len(live.sessions)
    robin.presses("Start talking")
    robin.waits_until(lambda: len(live.sessions) > before and robin.ms_played())

    other_tab = Person(robin.page.context.new_page())
    other_tab.page.goto("/settings/hosted/")
    other_tab.presses("Withdraw")

    expect(destination(robin)).to_have_text(["Voice stays with Juno", "Words stay with Juno"])
    robin.waits_until(lambda: live.sessions[-1].ended)
    robin.types("I have a headache")
    expect(robin.entry("Headache")).to_be_visible()


def test_a_hosted_voice_gets_silence_while_push_to_talk_waits(speaker):
    robin = speaker("My knee has been aching all day long.", repeating=True)
    agrees(robin)
    robin.flips("Push to talk")
    robin.presses("Start talking")
    robin.waits_until(lambda: len(robin.audio_sent) > 25)
    assert not any(b"".join(robin.audio_sent))

    robin.presses("Tap to speak")
    robin.waits_until(lambda: any(b"".join(robin.audio_sent)))


def test_uneven_audio_plays_without_a_gap_and_a_lone_frame_is_not_held(arrive):
    page = arrive().page
    page.goto("/")
    uneven = [0, 190, 200, 380, 400, 560]

    assert len(page.evaluate(PLAY, [0, uneven])) > 1
    assert page.evaluate(PLAY, [250, [*uneven, 1500]]) == [200, 1740]


def test_a_refused_key_keeps_the_call_local_until_the_admin_clears_it(robin, arrive, server, live, monkeypatch):
    monkeypatch.setattr(live, "refusal", (401, "invalid_api_key"))
    agrees(robin)
    robin.presses("Start talking")
    expect(destination(robin).first).to_have_text("Voice stays with Juno")

    server.add_user("admin@example.org", "admin")
    admin = arrive().signs_in("admin@example.org")
    expect(admin.page.get_by_text("The key was refused")).to_be_visible()
    robin.presses("End the call")
    admin.presses("Clear, and try again")

    robin.page.reload()
    expect(destination(robin).first).to_have_text("Voice goes to OpenAI")


def test_the_pages_are_accessible_before_and_after_agreeing(robin, audit):  # noqa: F811
    audit(robin, "/settings/hosted/")
    agrees(robin)
    assert audit(robin, "/settings/hosted/", "/talk/") == {}
