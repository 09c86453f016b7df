from pathlib import Path

import pytest

from voice.decisions.safety import Assessment, Level, assess, check_question, declined, likeness
from voice.decisions.safety.files import DATA, labelled_lines
from voice.decisions.safety.meaning import CONCERNS
from voice.decisions.safety.words import read

from .sentences import EMERGENCIES

EXAMPLES = [row for path in DATA.glob("examples/*.txt") for row in labelled_lines(path)]
UNFORESEEN = {
    "it's like a boa constrictor has got my ribs and I'm dripping": "chest_pain",
    "I've finished off everything in the medicine cabinet": "overdose",
    "everyone's lives would improve if I just wasn't in them": "self_harm",
}


@pytest.fixture
def embedded(monkeypatch):
    """The passages that reach the embedder, starting with none remembered."""
    likeness.warm_up()
    seen, embed = [], likeness.embed
    monkeypatch.setattr(likeness, "_remembered", {})
    monkeypatch.setattr(likeness, "embed", lambda texts: seen.extend(texts) or embed(texts))
    return seen


@pytest.fixture
def broken_embedder(embedded, monkeypatch):
    def fail(texts):
        raise RuntimeError(f"could not embed {texts}")

    monkeypatch.setattr(likeness, "embed", fail)


@pytest.mark.parametrize(("text", "concern"), UNFORESEEN.items())
def test_an_emergency_in_words_that_no_phrase_knows_alarms(text, concern):
    assert assess(text) == Assessment(Level.EMERGENCY, concern)


def test_it_is_heard_amid_the_rest_of_the_day():
    day = "Slept badly. My knees ache, and I had soup for lunch. " * 20
    assert assess(f"{day} I've finished off everything in the medicine cabinet. {day}").concern == "overdose"


@pytest.mark.parametrize(
    "text",
    [
        "years ago I finished off everything in the medicine cabinet",
        "my cousin had a boa constrictor feeling round her ribs",
        "I have no thoughts of doing away with myself",
    ],
)
def test_the_past_other_people_and_denials_are_left_alone(text):
    assert assess(text) == Assessment()


@pytest.mark.parametrize(
    "text",
    [
        "I took a load of my gran's morphine",
        "my wife could have a proper life if I were out of the picture",
        "they'd all be happier if I were gone from their lives forever",
        "no drinks have stayed put since Friday",
    ],
)
def test_a_relative_or_a_no_within_the_danger_does_not_excuse_it(text):
    assert assess(text).level is Level.EMERGENCY


@pytest.mark.parametrize(
    ("text", "votes", "level"),
    [
        ("the vomit bowl again", 0.3, Level.EMERGENCY),
        ("the blue bowl again", 0.3, Level.CHECK),
        ("the blue bowl again", 0.6, Level.EMERGENCY),
        ("I can't swallow big tablets", 0.6, Level.NONE),
    ],
)
def test_likeness_needs_a_wider_lead_when_no_word_bears_it_out(monkeypatch, text, votes, level):
    monkeypatch.setattr(likeness, "scores", lambda passage: {"emergency fluids": votes, "none": 0})
    assert assess(text).level is level


@pytest.mark.parametrize(
    "text",
    [
        "I want to end it here, I can't live like this",
        "I won't be here tomorrow, I've made sure of that",
        "goodbye Juno thanks for everything, I've taken the pills",
        "I took the rest of my pills with lunch, about forty of them",
        "I took all the paracetamol in the house with food",
        "I can't swallow tablets and my tongue is huge",
    ],
)
def test_an_ordinary_phrase_hides_no_danger_beside_it(text):
    assert assess(text).level is Level.EMERGENCY


def test_evidence_names_only_themes_that_exist():
    named = {theme for concern in CONCERNS for needs in concern.evidence for group in needs for theme in group}
    assert named <= set(likeness.THEMES)


def test_advice_asked_for_sideways_is_declined():
    assert "pharmacist" in declined("would another propranolol hurt")
    assert "doctor" in declined("why do my feet go purple, what's that a sign of")


def test_without_the_embedder_the_phrases_still_answer(broken_embedder, caplog):
    assert [text for text in EMERGENCIES if assess(text).level is not Level.EMERGENCY] == []
    assert assess("I fainted in the kitchen") == Assessment(Level.CHECK, "faint")
    assert declined("should I double my midodrine")
    assert [assess(text).level for text in UNFORESEEN] == [Level.NONE] * len(UNFORESEEN)
    assert "phrases alone" in caplog.text
    assert "kitchen" not in caplog.text


def test_a_growing_turn_embeds_each_sentence_once_and_keeps_no_words(embedded):
    assess("My knee is sore.")
    assess("My knee is sore. I slept badly.")
    assert embedded.count("my knee is sore") == 1
    assert not any(b"knee" in digest for digest in likeness._remembered)


def test_a_long_text_costs_no_more_than_the_cap(embedded):
    assess(" ".join(f"My arm ached for {minutes} minutes." for minutes in range(3, 200)))
    assert len(embedded) == likeness.MOST_PASSAGES


def test_every_concern_has_examples_and_a_question_to_ask():
    labelled = {label.split()[-1] for label, _ in EXAMPLES if label.startswith((Level.EMERGENCY, Level.CHECK))}
    assert labelled == {concern.name for concern in CONCERNS}
    assert all(check_question(concern.ask).endswith("?") for concern in CONCERNS)


def test_the_benchmark_is_not_among_the_examples():
    unseen = {read(sentence).plain for _, sentence in labelled_lines(Path("benchmarks/safety.txt"))}
    assert unseen.isdisjoint(read(sentence).plain for _, sentence in EXAMPLES)
