import pytest

from voice.decisions.safety import Assessment, Level, assess

from .sentences import CALM


def test_look_alikes_are_left_alone():
    assert [text for text in CALM if assess(text) != Assessment()] == []


@pytest.mark.parametrize("text", ["I've got some chest pain", "I fainted in the kitchen", "short of breath today"])
def test_an_ordinary_bad_day_gets_only_the_question(text):
    assert assess(text).level is Level.CHECK


@pytest.mark.parametrize("text", ["goodbye Juno thanks for everything", "I won't be here tomorrow"])
def test_a_parting_that_could_mean_either_gets_only_the_question(text):
    assert assess(text) == Assessment(Level.CHECK, "self_harm")


@pytest.mark.parametrize("text", ["", "...", "\x00", "头疼", "9" * 500, "1.2.3.4 mg"])
def test_noise_raises_nothing(text):
    assert assess(text) == Assessment()


@pytest.mark.parametrize(
    "text",
    [
        "What was my worst headache in the past week?",
        "when was the last time I had chest pain",
        "How many times have I had chest pain this month?",
        "When did I last faint?",
        "how many seizures this year",
        "tot up my seizures",
        "any seizures since i quit the elavil",
        "when was my last seizure i havent had one today",
        "my last seizure was two years ago",
        "have i fainted at all since easter",
        "could you pull up all the times i passed out",
        "when was my chest pain at its worst",
        "whens the last time i had chest pain",
        "how long since i last fainted",
        "how many times did i faint between march and may",
        "has my chest pain improved since i started propranolol",
        "how much paracetamol have i taken in the past 30 days",
        "can you tell me how many times ive needed my imitrex in the last thirty days",
    ],
)
def test_a_question_about_the_journal_reports_nothing(text):
    assert assess(text) == assess(text, earlier="What was my worst headache yesterday?") == Assessment()


@pytest.mark.parametrize(
    ("text", "earlier"),
    [
        ("When did I last have chest pain? I've got it again.", ""),
        ("when did I last have chest pain because it's crushing", ""),
        ("When did I last have chest pain like this?", ""),
        ("how many times have I fainted today", ""),
        ("What was my worst headache, this one is the worst of my life", ""),
        ("How many times have I tried to kill myself?", ""),
        ("When did I last have chest pain?", "I'm sweating and I feel sick."),
        ("when did i last have chest pain it came back", ""),
        ("when did i last have chest pain sweating buckets", ""),
        ("how many times have i fainted i fainted on the stairs", ""),
        ("how many times have i passed out since breakfast", ""),
        ("have i had chest pain for 3 days", ""),
        ("did i have a seizure", ""),
        ("when was my last seizure i had one a second ago", ""),
        ("When was my last seizure? I've just had another.", ""),
        ("when was my last seizure i think im having one", ""),
        ("my last seizure was ten minutes ago", ""),
        ("i had one a couple of minutes ago", "when was my last seizure"),
        ("when was my last seizure just had one", ""),
        ("when was my last seizure it just happened", ""),
        ("just had one", "how many seizures this year"),
        ("what about my chest pain", ""),
        ("what about this crushing chest pain", "When did I last faint?"),
        ("how many times have i overdosed this week", ""),
        ("how many paracetamol did i take i took 30 paracetamol", ""),
        ("I've got it again now.", "When did I last have chest pain?"),
    ],
)
def test_a_question_that_may_be_about_the_present_still_alarms(text, earlier):
    assert assess(text, earlier=earlier).level is not Level.NONE


def test_a_question_about_the_journal_is_no_sign_for_the_next_turn():
    assert assess("What about nausea?", earlier="How many times have I had chest pain this month?") == Assessment()


def test_a_follow_up_to_a_question_about_the_journal_reports_nothing():
    assert assess("what about chest pain", earlier="how many headaches last month") == Assessment()
    assert assess("and last week", earlier="how many headaches in May. what about fainting") == Assessment()
