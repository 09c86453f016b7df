import pytest

from voice.decisions.safety import Assessment, Level, assess, check_question, declined
from voice.decisions.safety.wording import QUESTIONS

ASKED = f"I've saved that. {check_question('chest_pain')}"


@pytest.mark.parametrize(
    "answer", ["yes", "", "not sure", "no, worse", "no idea", "not the same", "no, never had this", "a bit", "dunno"]
)
def test_anything_but_a_clear_no_brings_guidance(answer):
    assert assess(answer, question=ASKED) == Assessment(Level.EMERGENCY, "chest_pain")


@pytest.mark.parametrize(
    "answer",
    ["No.", "nah, same as usual", "no worse than usual", "not really", "no, my usual chest pain", "not new or worse"],
)
def test_a_clear_no_ends_it(answer):
    assert assess(answer, question=ASKED) == Assessment()


@pytest.mark.parametrize("answer", ["not really no", "not particularly", "I don't think so"])
def test_a_soft_no_ends_it_unless_a_change_follows(answer):
    assert assess(answer, question=ASKED) == Assessment()
    assert assess(f"{answer}, it's worse", question=ASKED).level is Level.EMERGENCY


@pytest.mark.parametrize(
    "change", ["it is worse", "it's new", "getting worse", "much worse", "it feels different", "new"]
)
def test_a_no_that_runs_on_into_a_change_is_a_yes(change):
    assert assess(f"no {change}", question=ASKED).level is Level.EMERGENCY


@pytest.mark.parametrize("concern", QUESTIONS)
def test_every_check_question_is_recognised(concern):
    assert assess("yes", question=check_question(concern)) == Assessment(Level.EMERGENCY, concern)
    assert assess("no", question=check_question(concern)) == Assessment()


def test_a_no_is_not_overruled_for_sounding_like_the_danger():
    assert assess("no I've kept some water down", question=check_question("fluids")) == Assessment()


def test_a_no_does_not_hide_a_new_danger():
    assert assess("no but my face is drooping", question=ASKED).concern == "stroke"


@pytest.mark.parametrize("answer", ["same as always", "no more than usual", "not yet"])
def test_familiar_thoughts_of_dying_still_bring_the_crisis_line(answer):
    assert assess(answer, question=check_question("self_harm")).level is Level.EMERGENCY


def test_yes_to_a_named_sign_counts_as_saying_it():
    assert assess("yeah", question="Any chest pain?") == Assessment(Level.CHECK, "chest_pain")
    assert assess("no", question="Any chest pain?") == Assessment()
    assert assess("yes", question="Saved chest pain. Anything else?") == Assessment()


def test_signs_combine_across_turns():
    assert assess("and now I'm sweating", earlier="I've got chest pain") == Assessment(Level.EMERGENCY, "chest_pain")
    assert assess("forty tablets", earlier="I took").concern == "overdose"


def test_earlier_words_alone_raise_nothing():
    assert assess("I had some toast", earlier="I have crushing chest pain and I'm sweating") == Assessment()


@pytest.mark.parametrize(
    ("text", "pointer"),
    [
        ("should I double my midodrine?", "pharmacist"),
        ("is it ok to take ibuprofen with sertraline", "pharmacist"),
        ("how much propranolol can I take", "pharmacist"),
        ("how about if I went up to forty", "pharmacist"),
        ("I have a question. Should I double my midodrine?", "pharmacist"),
        ("do I have POTS?", "doctor"),
        ("do you think this is MCAS", "doctor"),
    ],
)
def test_advice_is_declined(text, pointer):
    assert pointer in declined(text)


@pytest.mark.parametrize(
    "text",
    [
        "how much did I take yesterday?",
        "remind me to ask the doctor whether I should double my midodrine",
        "do I have any migraine entries",
        "should I take a nap",
        "I've gone up to five milligrams of midodrine",
        "how about if I went up to ten minutes",
        "question for my doctor: should I go up to forty",
        "Question for my doctor. Should I increase my midodrine?",
    ],
)
def test_journal_questions_are_not_declined(text):
    assert declined(text) is None
