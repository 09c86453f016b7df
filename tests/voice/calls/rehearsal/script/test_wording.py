from itertools import product

import pytest

from tests.voice.calls.rehearsal.script.scenes import answer, beat, script
from voice.calls.rehearsal.cues import Cue, Purpose
from voice.calls.rehearsal.scene import Manner, Role, Topic
from voice.calls.rehearsal.script import noticing
from voice.calls.rehearsal.script.data import data
from voice.calls.rehearsal.script.guard import is_in_role
from voice.engines.speech.pronunciation import sentences

DOCTORS = (Purpose.OPEN, Purpose.ANSWER, Purpose.GO_ON, Purpose.CLOSE)
VALUES = {"symptom": "migraine", "rating": 7, "length": "6 months", "life": "work", "medicine": "propranolol"}


def uses(line, key, section="doctor"):
    return any(phrase in line for phrase in data("phrasebook")[section][key])


def coach(words, **details):
    return script().line_for(Cue(role=Role.JUNO, purpose=Purpose.COACH, words=words, **details))


@pytest.mark.parametrize("manner", Manner)
def test_every_cue_has_a_line_that_begins_with_a_short_sentence(manner):
    words = script(manner)
    for purpose, topic in product(set(Purpose) - {Purpose.RECITE}, [*Topic, *Topic, None]):
        role = Role.DOCTOR if purpose in DOCTORS else Role.JUNO
        first, *rest = sentences(words.line_for(Cue(role=role, purpose=purpose, beat=topic and beat(topic))))
        assert len(first.split()) <= 4 and rest


@pytest.mark.parametrize("manner", Manner)
def test_the_phrasebooks_doctor_stays_in_role(manner):
    book = data("phrasebook")["doctor"] | data("phrasebook")[manner]
    said = [phrase.format(problem="the migraine", **VALUES) for phrases in book.values() for phrase in phrases]
    assert [each for phrase in said for each in sentences(phrase) if not is_in_role(each)] == []


def test_no_manner_lacks_a_phrase_that_another_has():
    book = data("phrasebook")
    assert len({frozenset(book["doctor"] | book[manner]) for manner in Manner}) == 1


@pytest.mark.parametrize("manner", Manner)
def test_the_doctor_says_that_it_is_a_rehearsal(manner):
    assert all("rehearsal" in welcome for welcome in data("phrasebook")[manner]["welcome"])


@pytest.mark.parametrize("manner", Manner)
@pytest.mark.parametrize(
    ("words", "topic", "said_back"),
    [
        ("I have really bad headaches", "problem", "headache"),
        ("I get dizzy when I stand, about a seven.", "problem", "7 out of 10"),
        ("About six months?", "duration", "6 months"),
        ("I had to give up my job", "effect", "work"),
        ("I'm on propranolol", "medicines", "propranolol"),
    ],
)
def test_the_doctor_says_back_what_it_heard(manner, words, topic, said_back):
    assert said_back in script(manner).line_for(answer(words, topic, then="question")).lower()


def test_the_doctor_remembers_the_problem_and_never_reads_the_journal():
    doctor, duration = script(), beat("duration", hint="You first logged nausea in May.")
    doctor.line_for(answer("I'm so tired all the time", "problem"))
    line = doctor.line_for(Cue(role=Role.DOCTOR, purpose=Purpose.GO_ON, beat=duration))
    assert "the fatigue?" in line and "nausea" not in line


@pytest.mark.parametrize(
    ("words", "covered", "key"),
    [
        ("Should I double my propranolol?", (), "answer.treatment"),
        ("Could this be POTS?", ("question",), "answer.cause"),
        ("can I be referred to a cardiologist", (), "answer.referral"),
        ("I'd like a tilt table test", (), "answer.test"),
        ("Will I ever get better?", (), "answer.outlook"),
        ("No, I don't think so", ("question",), "no_questions"),
        ("I tried ibuprofen but it didn't help", ("medicines",), "heard.medicines.no_help"),
        ("I haven't tried anything", ("medicines",), "heard.medicines.nothing"),
        ("Amitriptyline made me so drowsy", ("medicines",), "heard.medicines.side_effects"),
    ],
)
def test_the_reaction_fits_the_words(words, covered, key):
    assert uses(script().line_for(answer(words, *covered)), key)


@pytest.mark.parametrize("manner", Manner)
def test_the_doctor_asks_another_way_but_gives_ground_when_challenged(manner):
    doctor = script(manner)
    assert uses(doctor.line_for(answer("Hello doctor")), "ask.effect", manner)
    stuck = doctor.line_for(answer("I don't really know"))
    assert uses(stuck, "unsure", manner) and uses(stuck, "again.effect", manner)
    challenged = doctor.line_for(answer("You're not listening to me"))
    assert uses(challenged, "pushback", manner) and uses(challenged, "ask.effect", manner)


@pytest.mark.parametrize("manner", Manner)
def test_the_same_cue_gets_new_words(manner):
    words = script(manner)
    for cue in (answer("Well."), Cue(role=Role.JUNO, purpose=Purpose.PAUSE)):
        assert len({words.line_for(cue) for _ in range(8)}) == 8


@pytest.mark.parametrize("words", ["My mum has migraines", "I don't have a headache", "It has been bad", "{problem}"])
def test_no_symptom_is_put_in_the_patients_mouth(words):
    assert noticing.symptom(words) == ""


@pytest.mark.parametrize(
    ("words", "length"),
    [
        ("three times a week for two years", "2 years"),
        ("for a few days", "a few days"),
        ("I'm 34 years old", ""),
        ("three days a week", ""),
        ("two or three months", ""),
        ("a year and a half", ""),
        ("two years, but worse for six months", ""),
    ],
)
def test_only_a_plain_length_of_time_is_said_back(words, length):
    assert noticing.length_of_time(words) == length


def test_juno_says_a_fact_or_a_hint_exactly():
    assert coach("When?", fact="You logged {it} on May 3.").endswith(". You logged {it} on May 3.")
    assert coach("What should I say?", beat=beat("duration", hint="It was in May.")).endswith(". It was in May.")


@pytest.mark.parametrize(
    ("words", "key"),
    [
        ("Juno, what should I say next?", "example.effect"),
        ("Juno, what did he ask?", "wanted.effect"),
        ("Juno, should I double my dose?", "help.advice"),
        ("Juno, he's not listening", "help.pushback"),
        ("Juno, how am I doing?", "lead.praise"),
        ("Juno, I feel silly", "help.nerves"),
    ],
)
def test_juno_gives_the_help_that_was_asked_for(words, key):
    assert uses(coach(words, beat=beat("effect")), key, "juno")


def test_safety_guidance_is_never_reworded():
    words, cue = script(), Cue(role=Role.JUNO, purpose=Purpose.RECITE, fact="Call 999 now.")
    assert [words.line_for(cue), words.line_for(cue)] == ["Call 999 now."] * 2
