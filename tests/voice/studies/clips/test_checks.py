import numpy as np
import pytest
from django.test import RequestFactory

from voice.engines.audio import MODEL_RATE, RATE
from voice.studies.clips import mastering, takes
from voice.studies.clips.matching import says
from voice.studies.clips.responses import audio_response

CRASH = "No need to explain. I've noted the crash, and we can stop here for today if you would like to."


def tone(seconds, level):
    return (level * np.sin(np.arange(int(seconds * RATE)) * 2 * np.pi * 997 / RATE)).astype(np.float32)


@pytest.mark.parametrize(
    ("heard", "line"),
    [
        ("Got it. Dizziness at 7.", "Got it, dizziness at seven."),
        ("You took 2.5 milligrams of mid a dream at 830", "You took 2.5mg of midodrine at 8:30."),
        ("It was 110 over 70, at 8 o'clock", "It was 110/70 at 8:00."),
        ("Aha, go on.", "Mm-hm, go on."),
        ("Your pulse was 120.", "Your pulse was a hundred and twenty."),
        ("Light headed, and a gray color?", "Lightheaded, and a grey colour?"),
        ("Okay, the pain is a for.", "OK, the pain is a 4."),
        ("You don't have to go to the cafe.", "You don’t have to go to the café."),
    ],
)
def test_the_recognisers_own_spelling_is_accepted(heard, line):
    assert says(heard, line)


@pytest.mark.parametrize(
    ("heard", "line"),
    [
        ("Got it, dizziness at eleven.", "Got it, dizziness at seven."),
        ("Got it, dizziness at seventeen.", "Got it, dizziness at seven."),
        ("Got it, and dizziness at", "Got it, and dizziness at 6."),
        ("You do have to explain it to me.", "You don't have to explain it to me."),
        ("I know you need to explain it to me.", "I know you don't need to explain it to me."),
        (CRASH.removesuffix(" would like to."), CRASH),
        (f"Sure, here it is. {CRASH}", CRASH),
        ("MMA chain.", "Mm-hm."),
        ("", "Hello."),
    ],
)
def test_a_clip_that_says_something_else_is_not(heard, line):
    assert not says(heard, line)


@pytest.mark.parametrize("level", [0.01, 0.9])
def test_a_faint_voice_and_a_loud_one_come_out_alike(level):
    # BS.1770 reads a full-scale 997 Hz tone as -3.01, so -20 is a tone of this height.
    assert np.abs(mastering.levelled(tone(2, level))).max() == pytest.approx(10 ** (-16.99 / 20), rel=0.02)


def test_a_quiet_voice_with_one_sharp_peak_is_levelled_without_clipping():
    samples = tone(2, 0.02)
    samples[RATE : RATE + 24] *= 30

    result = mastering.levelled(samples)

    assert np.abs(result).max() <= mastering.CEILING + 1e-5
    assert mastering.loudness(result) == pytest.approx(-20, abs=0.1)


def test_every_clip_starts_after_the_same_silence():
    assert {len(mastering.trimmed(np.pad(tone(1, 0.5), wait * RATE))) for wait in (1, 4)} == {35_998}


def test_a_long_clip_is_recognised_in_pieces_that_end_in_a_pause():
    samples = np.ones(40 * MODEL_RATE, np.float32)
    samples[18 * MODEL_RATE : 19 * MODEL_RATE] = 0

    assert [round(len(piece) / MODEL_RATE) for piece in takes._pieces(samples)] == [18, 22]


@pytest.mark.parametrize(
    ("asked", "status", "body", "given"),
    [
        ("", 200, b"0123456789", None),
        ("bytes=0-1", 206, b"01", "bytes 0-1/10"),
        ("bytes=7-", 206, b"789", "bytes 7-9/10"),
        ("bytes=-2", 206, b"89", "bytes 8-9/10"),
        ("bytes=8-99", 206, b"89", "bytes 8-9/10"),
        ("bytes=10-", 416, b"", "bytes */10"),
        ("bytes=-", 200, b"0123456789", None),
        ("bytes=0-1,4-5", 200, b"0123456789", None),
    ],
)
def test_a_phone_gets_the_bytes_that_it_asks_for(asked, status, body, given):
    response = audio_response(RequestFactory().get("/", headers={"Range": asked}), b"0123456789")

    assert (response.status_code, response.content, response.get("Content-Range")) == (status, body, given)
