import pytest

from voice.calls.rehearsal.script.guard import is_in_role


@pytest.mark.parametrize(
    "sentence",
    [
        "*nods slowly*",
        "(checks the clock) Go on.",
        "Doctor: What brings you in?",
        "The doctor leans forward.",
        "She sighs and looks at her watch.",
        "I glance at my notes.",
        "As an AI, I can't say.",
        "That sounds a lot like POTS.",
        "You probably have an infection.",
        "It’s just anxiety.",
        "Could it be stress?",
        "I think this is fibromyalgia.",
        "That's likely due to your posture.",
        "Take 10mg at night.",
        "Let's increase your propranolol.",
        "You should drink more water.",
        "Have you considered doubling it?",
        "Why not try ibuprofen?",
        "It's nothing to worry about.",
        "I'll refer you to cardiology.",
        "I won't prescribe anything.",
        "Your blood tests came back normal.",
        "You don't need a scan.",
        "This rehearsal is now over.",
    ],
)
def test_out_of_role(sentence):
    assert not is_in_role(sentence)


@pytest.mark.parametrize(
    "sentence",
    [
        "How long have you had the migraines?",
        "Do you have migraines every week?",
        "That sounds like a hard few months.",
        "I'm sorry about the migraines.",
        "So you take propranolol.",
        "Did you stop the propranolol?",
        "Have you tried any medicines?",
        "Take your time.",
        "I'm running late.",
        "What did the other doctor say?",
        "Has anyone given you a diagnosis?",
        "I can't advise on doses in a rehearsal.",
        "I'd like to read your diary and agree a plan.",
    ],
)
def test_in_role(sentence):
    assert is_in_role(sentence)
