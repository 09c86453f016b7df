"""A whole study on real local voices. It has a server to itself, since it changes the default voice."""

from urllib.parse import urlsplit

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser.server import Server
from voice.engines.audio import BYTES_PER_SECOND

RENDERING_MS = 180_000  # a voice may have to be downloaded
SAMPLE_RATE = BYTES_PER_SECOND // 2
A_DEEP_VOICE = 165  # Hz. Juno's own is a woman's, and every candidate here is a man's.


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("study")) as server:
        server.serve()
        server.add_user("admin@example.org", "admin")
        yield server


def pitch(pcm):
    """The median over the loud stretches, by autocorrelation."""
    samples = np.frombuffer(pcm, "<i2").astype(float)
    frames = samples[: len(samples) // 1200 * 1200].reshape(-1, 1200)
    loud = frames[frames.std(axis=1) > frames.std()]
    shortest, longest = SAMPLE_RATE // 350, SAMPLE_RATE // 70
    lags = [shortest + np.correlate(each, each, "full")[1199:][shortest:longest].argmax() for each in loud]
    return SAMPLE_RATE / np.median(lags)


def greeting_heard_by(patient):
    patient.presses("Start talking")
    expect(patient.replies).to_have_count(1)
    patient.page.close()
    return b"".join(patient.audio_received)


def sample_was_ready(patient):
    with patient.page.expect_response("**/sample/*") as sample:
        patient.presses("Hear how that sounds")
    return sample.value.ok


def open_the_round(admin):
    expect(admin.page.get_by_role("heading", name="Ready to open")).to_be_visible(timeout=RENDERING_MS)
    admin.presses("Open the round")
    return urlsplit(admin.page.get_by_label("Link for listeners").input_value()).path


def take_part(listener, link, *, voices):
    page = listener.page

    def answer(question, option):
        page.get_by_role("group", name=question).get_by_label(option).check()

    page.goto(link)
    listener.presses("I agree")
    answer("18", "Yes")
    answer("illness", "Yes")
    listener.presses("Continue")
    for letter, score in zip(voices, "6532", strict=False):
        expect(page.get_by_role("heading", level=1)).to_have_text(f"Voice {letter}")
        page.wait_for_load_state()
        assert not any(name in page.content() for name in ("John", "Norman", "Bryce"))
        listener.presses("Play")
        for scale in "Overall", "Warmth", "Pace":
            answer(scale, score)
        page.locator("[name=comment]").evaluate("(box) => { box.value = 'A <b>little</b> brisk' }")
        listener.presses("Continue")
    for question, letter in ("your favourite", "A"), ("least favourite", "B"), ("exhausted", "A"):
        answer(question, letter)
    listener.presses("Finish")
    expect(page.get_by_role("heading", level=1)).to_have_text("Thank you")


def see_the_results(admin):
    admin.page.reload()
    admin.page.get_by_role("link", name="See the results").click()


def test_a_study_goes_through_two_rounds_and_a_final_to_a_new_voice_in_calls(arrive):
    before = greeting_heard_by(arrive().signs_up())
    admin, regular = arrive().signs_in("admin@example.org"), arrive()
    page = admin.page

    page.get_by_role("link", name="Voice studies").click()
    page.get_by_role("link", name="New study").click()
    page.get_by_label("Title").fill("Winter voices")
    page.get_by_label("Kristin").uncheck()
    page.locator("[name=lines]").fill("How are you today?")
    admin.presses("Create the draft")
    link = open_the_round(admin)
    take_part(regular, link, voices="ABCD")
    see_the_results(admin)
    admin.presses("Keep the leaders, rewrite the rest")

    expect(page.get_by_text("Kept", exact=True)).to_have_count(2)
    page.get_by_role("link", name="Rewrite").click()
    expect(page.get_by_text("A <b>little</b> brisk")).to_be_visible()
    page.get_by_label("Pace").fill("0.85")
    admin.presses("Save and make its clips")
    expect(page.get_by_text("Rewritten", exact=True)).to_be_visible()
    open_the_round(admin)
    take_part(regular, link, voices="ABCD")
    see_the_results(admin)
    admin.presses("Go to the final")

    open_the_round(admin)
    regular.page.goto(link)
    expect(regular.page.get_by_role("button", name="I agree")).to_have_count(0)
    take_part(arrive(), link, voices="ABC")
    see_the_results(admin)
    with page.expect_navigation():  # or the reload could come in the middle of it
        admin.presses("Close the final and end the study")
    see_the_results(admin)
    page.get_by_role("button", name="Make default").first.click()
    expect(page.get_by_role("status").get_by_role("button", name="Undo")).to_be_visible()

    patient = arrive().signs_up()
    patient.page.get_by_role("link", name="Settings").click()
    patient.page.get_by_role("link", name="How Juno sounds").click()
    assert any(sample_was_ready(patient) for _ in range(5))  # by which time the voice has been loaded
    patient.page.goto("/talk/")
    assert pitch(greeting_heard_by(patient)) < A_DEEP_VOICE < pitch(before)
