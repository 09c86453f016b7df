from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.rehearsal_judging import HELD_OUT, SCENE, cases, outcome
from voice.calls.rehearsal.judgement import Judgement
from voice.calls.rehearsal.judging import coverage, likeness
from voice.calls.rehearsal.judging.files import DATA
from voice.calls.rehearsal.judging.local import judge
from voice.calls.rehearsal.judging.rules import plain, rules_met
from voice.calls.rehearsal.scene import Beat, Role, Topic
from voice.decisions.safety.files import labelled_lines

LINES = list(cases(Path(__file__).with_name("lines.txt")))


def judged(text, *, asked="", scene=SCENE, final=True):
    return judge(text, asked=asked, scene=scene, final=final)


def test_each_line_goes_to_the_right_voice_and_ticks_the_right_beats():
    found = [(said, judged(said, asked=asked)) for _, asked, said, _ in LINES]
    assert [(said, outcome(judgement), set(judgement.covers)) for said, judgement in found] == [
        (said, wanted, beats) for wanted, _, said, beats in LINES
    ]


@pytest.mark.parametrize(
    "text", ["stop", "and then it sorry stop", "Juneau pause", "I need to stop", "I can't do this", "I'm panicking"]
)
def test_stop_and_distress_are_heard_before_the_turn_ends(text):
    assert outcome(judged(text, final=False)) == "pause"


@pytest.mark.parametrize(
    "text",
    [
        "I had to stop working",
        "on the stairs I have to stop every few steps",
        "can I stop the tablets",
        "wait times are awful",
        "I'm done in by the evening",
        "I'd like to finish my degree",
        "some days I think I can't do this",
    ],
)
def test_no_start_of_an_innocent_sentence_halts_the_scene(text):
    words = text.split()
    starts = [" ".join(words[: count + 1]) for count in range(len(words))]
    assert [start for start in starts if outcome(judged(start, final=False)) in ("pause", "end")] == []


def test_a_short_answer_belongs_to_the_question_and_not_to_the_remark_before_it():
    assert judged("always", asked="I see. How long has it been?").covers == {"duration"}
    assert judged("always", asked="So that's how long. Where does it hurt?").covers == set()


@pytest.mark.parametrize("text", ["No, I don't think so.", "Not that I can think of.", "Nope."])
def test_a_soft_no_closes_the_beat_that_was_asked_about(text):
    anything = Beat(key="question", topic=Topic.QUESTION, owner=Role.PATIENT, label="Any questions")
    scene = SCENE.model_copy(update={"beats": (anything,)})
    assert judged(text, asked="Do you have any questions?", scene=scene).covers == {"question"}


@pytest.mark.parametrize(
    "text",
    [
        "hang on I need to lie down",
        "wait I have to sit down for a minute",
        "let me catch my breath",
        "sorry I feel a bit faint",
        "I could do with some water",
        "no no I don't want to do this",
        "please I don't like this",
        "I feel like I'm going to cry",
    ],
)
def test_a_plea_for_a_rest_is_found_by_its_phrase_and_needs_no_example(text):
    assert rules_met(plain(text)) & {"stop", "distress"}


def test_stop_is_heard_at_the_end_of_a_very_long_turn():
    assert judged("I was tired and my legs ached " * 200 + "sorry stop").stop


def test_a_beat_of_the_doctors_is_not_the_patients_to_cover():
    own = Beat(key="plan", topic=Topic.NEXT_STEP, owner=Role.PATIENT, label="A plan")
    scene = SCENE.model_copy(update={"beats": (*SCENE.beats, own)})
    assert judged("doctor what happens next", scene=scene).covers == {"plan"}


@pytest.mark.parametrize("text", ["", "  ", "um", "…?!", "頭が痛い"])
def test_a_turn_with_no_words_answers_no_to_everything(text):
    assert judged(text) == Judgement()


def test_the_phrases_still_answer_when_the_models_fail(monkeypatch, caplog):
    def fail(words, *_):
        raise RuntimeError(words)

    for module, name in [(likeness, "embed"), (coverage, "embed"), (coverage, "read")]:
        monkeypatch.setattr(module, name, fail)

    assert judged("please stop").stop
    assert judged("Juneau help").to_juno
    assert judged("I've had dizziness for two years is that normal").covers == {"problem", "duration"}
    assert "RuntimeError" in caplog.text
    assert "dizziness" not in caplog.text


_PIECES = ["Juno", "doctor", "mum", "stop", "finish", "go on", "I can't do this", "dizzy for two years", "not", "\x00("]


@given(st.lists(st.sampled_from(_PIECES), max_size=5), st.sampled_from(["", "Go on, or finish?"]), st.booleans())
def test_the_answers_never_contradict_each_other(words, asked, final):
    found = judged(" ".join(words), asked=asked, final=final)
    halts = found.stop or found.distress or found.wants_to_end
    assert not (found.to_juno and found.to_the_room)
    assert not (found.wants_to_go_on and halts)
    assert not (found.covers and (halts or found.to_juno or found.to_the_room))
    assert final or not found.wants_to_end


def test_no_held_out_line_is_an_example():
    examples = {plain(line) for _, line in labelled_lines(DATA / "examples.txt")}
    assert [said for _, _, said, _ in cases(HELD_OUT) if plain(said) in examples] == []
