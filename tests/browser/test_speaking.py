import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser.people import Person
from voice.engines.audio import FRAME_BYTES, seconds_of

SENTENCE = "I was dizzy when I stood up, seven out of ten, and I took ten milligrams of propranolol."


def test_a_new_patient_presses_one_button_speaks_and_finds_it_logged(speaker):
    robin = speaker(SENTENCE, after=7)
    expect(robin.page.locator("#controls").get_by_role("button")).to_have_count(1)
    robin.presses("Start talking")
    expect(robin.status).to_have_text("Hearing you")
    expect(robin.replies.first).to_be_visible()
    greeting_ms = robin.ms_played()

    expect(robin.entry("Dizziness")).to_contain_text("7/10")
    expect(robin.entry("Propranolol")).to_contain_text("10 mg")
    expect(robin.reply("propranolol")).to_be_visible()
    assert robin.ms_played() > greeting_ms + 1000
    assert {len(frame) for frame in robin.audio_sent} == {FRAME_BYTES}

    robin.presses("End the call")
    assert not robin.microphone_is_open()
    robin.page.get_by_role("link", name="Journal").click()
    expect(robin.entry("Dizziness")).to_contain_text("dizzy when I stood up")


def test_played_audio_is_counted_exactly_and_stop_cuts_a_reply_short(robin):
    robin.presses("Start talking")
    expect(robin.replies).to_have_count(1)
    robin.waits_until(lambda: robin.ms_played() == round(seconds_of(b"".join(robin.audio_received)) * 1000))

    robin.types("I have a headache, nausea and brain fog")
    expect(robin.page.locator(".caption.juno", has_text="headache")).to_be_visible()
    earlier_ms = robin.ms_played()
    robin.waits_until(lambda: robin.ms_played() > earlier_ms + 1000)  # past the lead-in, which may be all there is yet
    robin.presses("Stop the reply")
    expect(robin.status).to_have_text("Listening")
    robin.page.wait_for_timeout(600)
    assert robin.ms_played() < seconds_of(b"".join(robin.audio_received)) * 1000 - 100


def test_nothing_leaves_a_muted_microphone_or_one_waiting_for_a_tap(speaker):
    robin = speaker("My knee has been aching all day long.", repeating=True)
    robin.flips("Sound")
    robin.flips("Push to talk")
    robin.presses("Start talking")
    expect(robin.status).to_have_text("Not listening until you tap")
    robin.page.wait_for_timeout(300)
    assert robin.audio_sent == []

    robin.presses("Tap to speak")
    robin.waits_until(lambda: any(b"".join(robin.audio_sent)))
    robin.presses("Tap when done")
    robin.waits_until(lambda: [message["on"] for message in robin.sent if message["type"] == "hold"] == [True, False])

    robin.flips("Push to talk")
    robin.presses("Tap to mute")
    robin.page.wait_for_timeout(200)
    robin.audio_sent.clear()
    robin.waits_until(lambda: len(robin.audio_sent) > 25)
    assert not any(b"".join(robin.audio_sent))


def test_when_the_browser_pauses_audio_replies_are_written_until_a_tap(robin):
    robin.page.evaluate(
        "() => { AudioContext = class extends AudioContext { constructor() { window.audio = super(); } } }"
    )
    robin.types("I have a headache")
    expect(robin.entry("Headache")).to_be_visible()
    robin.page.evaluate("audio.suspend()")
    expect(robin.status).to_have_text("Sound is paused until you tap")
    robin.presses("Tap to resume")
    robin.waits_until(lambda: [message["on"] for message in robin.sent if message["type"] == "sound"] == [False, True])


def test_a_second_tab_takes_the_microphone_and_the_first_lets_go(robin):
    robin.starts_a_silent_call()
    other_tab = Person(robin.page.context.new_page())
    other_tab.page.goto("/talk/")
    expect(other_tab.status).to_have_text("You have a call open")
    assert (robin.microphone_is_open(), other_tab.microphone_is_open()) == (True, False)

    other_tab.presses("Continue here")
    expect(robin.status).to_contain_text("moved to another tab")
    assert (robin.microphone_is_open(), other_tab.microphone_is_open()) == (False, True)

    robin.page.reload()
    expect(robin.status).to_have_text("You have a call open")
    expect(other_tab.status).to_have_text("Listening")


@pytest.mark.parametrize("device_rate", [16_000, 44_100, 48_000])
def test_a_tone_keeps_its_pitch_and_loudness_through_a_device_at_any_rate(arrive, device_rate):
    page = arrive().page
    page.goto("/")
    there_and_back = """async (rate) => {
      const { Resampler } = await import("/static/js/talk/resampler.js");
      const [out, back] = [new Resampler(24000, rate), new Resampler(rate, 24000)];
      const tone = Float32Array.from({ length: 24000 }, (_, n) => Math.sin((2 * Math.PI * 3000 * n) / 24000));
      const heard = [];
      for (let n = 0; n < tone.length; n += 128) heard.push(...back.convert(out.convert(tone.subarray(n, n + 128))));
      return heard;
    }"""
    heard = np.array(page.evaluate(there_and_back, device_rate))
    assert len(heard) == pytest.approx(24_000, abs=2)
    spectrum = np.abs(np.fft.rfft(heard[1000:13_000])) / 6000  # 2 Hz a bin
    assert spectrum[1500] == pytest.approx(1, abs=0.01)
    assert np.delete(spectrum, 1500).max() < 0.002
