from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from symptoms.services import change_entry, delete_entry
from tests.voice.studies.experiments.scoring.calls import TracedConversation
from voice.calls import events
from voice.calls.tracing.trace import Mark, Moment
from voice.engines import interface as engine
from voice.engines.audio import BYTES_PER_SECOND
from voice.studies.scoring.counting import Said, measure
from voice.studies.scoring.measures import Measures
from voice.studies.scoring.reward import Weights, reward
from voice.studies.scoring.timing import reply_delays


@pytest.fixture
def caller(patient):
    return TracedConversation(patient)


def model_says(caller, text, seconds):
    caller.happens(engine.Began(text))
    caller.happens(engine.Streamed(text, bytes(int(seconds * BYTES_PER_SECOND)), quiet=False))
    caller.happens(engine.Spelled(text, text, 0))
    caller.happens(engine.Finished(text))


def test_a_smooth_call_counts_its_entries_and_the_wait_for_a_reply(caller):
    caller.tells("My headache is a six.")
    caller.pauses(20)  # the patient's own silence
    caller.tells("My nausea is a three.")
    measures = caller.hangs_up()
    assert measures.longest_silence == pytest.approx(0.5, abs=0.1)
    assert replace(measures, longest_silence=0) == Measures(entries_saved=2)


def test_each_reply_has_a_delay_but_a_greeting_or_a_murmur_has_none():
    marks = [(0, Mark.JUNO_BEGAN), (1, Mark.JUNO_ENDED), (2, Mark.TYPED), (2.5, Mark.JUNO_BEGAN), (3, Mark.JUNO_ENDED)]
    marks += [(4, Mark.TYPED), (4.1, Mark.JUNO_BEGAN), (4.2, Mark.JUNO_MURMURED)]
    assert reply_delays([Moment(at=at, mark=mark) for at, mark in marks]) == [0.5]


def test_the_trace_holds_no_words(caller):
    caller.tells("My headache is a six.")
    stored = str([part.moments_json for part in caller.call.trace_parts.all()])
    assert "turn_taken" in stored and "headache" not in stored


def test_a_typed_call_with_no_sound_keeps_nobody_waiting(patient):
    caller = TracedConversation(patient, sound=False)
    for _ in range(2):  # the page sends it again
        caller.types("My headache is a six.", key="once")
        caller.pauses(12)
    assert caller.hangs_up() == Measures(entries_saved=1)


def test_answering_in_what_was_only_a_pause_is_talking_over_the_patient(caller):
    caller.says("My headache is a six.")
    caller.pauses(0.4)
    caller.tells("And my nausea is a three.")
    assert caller.hangs_up().talked_over == 1


@pytest.mark.parametrize("words", ["Mm-hm.", "Undo that."])
def test_a_patient_who_speaks_over_juno_was_not_talked_over(caller, words):
    caller.says("My headache is a six.")
    caller.pauses(1.3)
    caller.tells(words)
    assert caller.hangs_up().talked_over == 0


@pytest.mark.parametrize(
    ("words", "begins_after", "expected"),
    [("How bad is it now?", 0.0, 1), ("Mm-hm.", 0.0, 0), ("How bad is it now?", 2.2, 0)],
    ids=["cutting in", "a murmur", "a prompt reply, ahead of the late transcript"],
)
def test_a_full_duplex_model_talks_over_only_real_speech(caller, words, begins_after, expected):
    caller.pauses(2)
    caller.happens(engine.SpeechStarted(ago=1, duplex=True))
    caller.pauses(begins_after)
    model_says(caller, words, seconds=1)
    caller.pauses(3 - begins_after)
    caller.happens(engine.Heard("1", "My headache is a six."))
    caller.happens(engine.SpeechEnded())
    caller.pauses(1)
    assert caller.hangs_up().talked_over == expected


@pytest.mark.parametrize(("words", "saved"), [("Actually, make that a seven.", 1), ("Undo that.", 0)])
def test_a_spoken_correction_counts(caller, words, saved):
    caller.tells("My headache is a six.")
    caller.tells(words)
    measures = caller.hangs_up()
    assert (measures.entries_saved, measures.entries_corrected) == (saved, 1)


def test_answering_how_bad_corrects_nothing(caller):
    assert caller.tells("I have a headache.").endswith("?")
    caller.tells("Six.")
    assert caller.journal == [("headache", 6)]
    assert caller.hangs_up().entries_corrected == 0


def test_a_correction_on_the_screen_counts_and_entries_from_elsewhere_do_not(caller, patient, log):
    caller.tells("My headache is a six and my nausea is a three.")
    change_entry(entry=patient.entries.get(name="headache"), changes={"severity": 2})
    delete_entry(entry=patient.entries.get(name="nausea"))
    log("fatigue")
    measures = caller.hangs_up()
    assert (measures.entries_saved, measures.entries_corrected) == (1, 2)


def test_a_stand_test_is_an_entry_and_its_long_waits_are_no_silence(caller):
    caller.tells("Let's do a stand test.")
    caller.tells("Ready.")
    caller.now += 300
    caller.listens()
    caller.tells("Seventy two.")
    caller.pauses(12)
    caller.user.stand_tests.update(started_at=caller.call.started_at)  # the machine's clock began in 1970
    measures = caller.drops()
    assert measures.entries_saved == 1 and measures.longest_silence < 2 and not measures.abandoned


def test_speech_that_juno_missed_and_a_failure_are_counted(caller):
    caller.says("", seconds=1, clear=False)
    caller.listens()
    caller.happens(engine.EngineFailed("Juno couldn't speak that reply aloud."))
    measures = caller.hangs_up()
    assert (measures.repeats, measures.errors) == (1, 1)


@pytest.mark.parametrize(
    ("turns", "repeats"),
    [
        (["Sorry, what?", "Say that again."], 2),
        (["Hang on.", "Wait."], 0),
        (["I took my ivabradine.", "Um, I said I took my ivabradine"], 1),
        (["Headache is a six.", "Headache is a seven."], 0),
        (["No.", "No."], 0),
    ],
)
def test_repeats(turns, repeats):
    said = [Said(True, text) for text in turns]
    assert measure([], said, entries_saved=0, entries_corrected=0).repeats == repeats


def test_hanging_up_without_a_word_is_abandoning(caller):
    assert caller.hangs_up().abandoned


@pytest.mark.parametrize(("words", "abandoned"), [("My headache is a six.", False), ("Hello.", True)])
def test_closing_the_tab_is_abandoning_only_with_nothing_saved(caller, words, abandoned):
    caller.tells(words)
    assert caller.drops().abandoned == abandoned


def test_leaving_while_juno_owes_a_reply_is_abandoning(caller):
    caller.tells("My headache is a six.")
    caller._voice = lambda *_: None
    caller.says("My nausea is a three.")
    caller.pauses(8)
    measures = caller.drops()
    assert measures.abandoned and measures.longest_silence == pytest.approx(8.4, abs=0.1)


def test_a_call_that_juno_ends_after_a_long_quiet_was_walked_away_from(caller):
    caller.tells("Hello.")
    caller.now += 700
    caller.happens(events.Tick())
    assert caller.ended and caller.drops().abandoned


def test_a_reconnection_is_neither_abandonment_nor_silence(caller):
    caller.says("Hello.")
    caller.reconnects()
    caller.pauses(12)
    caller.tells("Goodbye.")
    measures = caller.drops()
    assert caller.ended and not measures.abandoned and measures.longest_silence < 1


MOMENTS = st.builds(Moment, st.floats(0, 100), st.sampled_from(Mark), st.sampled_from("ab"), st.integers(0, 5))


@given(st.lists(MOMENTS), st.integers(0, 50), st.sampled_from([None, -1, 0, 1]))
def test_any_trace_gives_a_reward_from_0_to_1(moments, entries, rating):
    measures = measure(moments, [], entries_saved=entries, entries_corrected=entries, rating=rating)
    assert 0 <= measures.longest_silence <= 100 and 0 <= reward(measures, Weights()) <= 1


def test_the_reward_is_the_weighted_sum():
    measures = Measures(entries_saved=2, talked_over=1, longest_silence=6, rating=-1)
    assert reward(measures, Weights()) == pytest.approx((20 + 30 + 10 + 8 * 2 / 3 + 6 + 2 + 4 + 0) / 100)


def test_a_longer_call_earns_no_more():
    assert reward(Measures(entries_saved=30), Weights()) == reward(Measures(entries_saved=3), Weights())


def test_a_rough_call_that_saves_an_entry_beats_an_abandoned_one():
    faults = {"entries_corrected": 9, "talked_over": 9, "repeats": 9, "longest_silence": 60, "errors": 9}
    rough = Measures(entries_saved=1, rating=-1, **faults)
    assert reward(rough, Weights()) > reward(Measures(abandoned=True), Weights())
