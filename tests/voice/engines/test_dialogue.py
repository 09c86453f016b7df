import re
from datetime import timedelta

import pytest

from symptoms.language.reports import Kind, Precision, Report
from symptoms.models import Source
from symptoms.services import log_entry
from tests.voice.conversation import START, Conversation
from voice.engines.dialogue.describe import describe
from voice.engines.dialogue.phrasebook import lines


def logged(user, name, kind=Kind.SYMPTOM, ago=timedelta(days=1), **values):
    log_entry(owner=user, report=Report(kind=kind, name=name, at=START - ago, **values), source=Source.FORM)


def test_juno_names_what_it_saved(caller):
    reply = caller.tells("I was dizzy when I stood up, about a seven, and I took ten milligrams of propranolol.")
    assert "dizziness at 7" in reply and "10 milligrams of propranolol" in reply


def test_juno_asks_one_question_and_understands_the_answer(caller):
    reply = caller.tells("I have a headache and I feel nauseous.")
    assert reply.count("?") == 1 and "ten" in reply
    assert "headache at 6" in caller.tells("About a six.").lower()
    assert caller.journal == [("headache", 6), ("nausea", None)]


def test_juno_compares_with_yesterday_but_only_the_patients_own(caller, stranger):
    logged(caller.user, "headache", severity=8)
    logged(stranger, "headache", severity=2, ago=timedelta(hours=1))
    caller.tells("I have a headache.")
    assert re.search("(lower than|Down from) yesterday's 8", caller.tells("About a six."))


def test_undo_goes_back_a_step_at_a_time(caller):
    caller.tells("My headache is a five.")
    caller.tells("No, make that a seven.")
    assert caller.journal == [("headache", 7)]
    assert "headache at 5" in caller.tells("Undo that.")
    caller.tells("Undo that.")
    assert caller.journal == []
    assert "nothing to undo" in caller.tells("Undo that.")


@pytest.mark.parametrize("farewell", ["That's all.", "No.", "Nausea is a four, that's all."])
def test_the_call_ends_after_the_goodbye_has_been_played(caller, farewell):
    assert re.search(r"(else|more for now)\?$", caller.tells("My headache is a five."))
    caller.tells(farewell)
    assert caller.ended and caller.heard[-1] == caller.planned[-1]


def test_one_more_thing_over_the_goodbye_keeps_the_call_going(caller):
    caller.types("That's all.")
    caller.pauses(0.3)
    caller.tells("Oh, and I slept six hours.")
    assert not caller.ended and caller.journal == [("sleep", 6)]


def test_juno_says_plainly_when_it_has_nothing_to_log(caller):
    assert re.search("didn't|not sure", caller.tells("The bus goes past the library."))
    assert "note that" in caller.tells("Some buses are green.")


@pytest.mark.parametrize(
    ("words", "reply"),
    [
        ("Nobody believes me.", "sorry|a lot"),
        ("I'm so fed up with this.", "sorry|a lot"),
        ("Is this ever going to get better?", "sorry|a lot"),
        ("That's wrong.", "what it should be"),
        ("Can my doctor see this?", "only to people you share it with"),
    ],
)
def test_a_remark_is_answered_as_what_it_is(caller, words, reply):
    assert re.search(reply, caller.tells(words))
    assert caller.journal == []


def test_a_remark_does_not_hide_a_report(caller):
    caller.tells("I hate this, my headache is a six.")
    assert caller.journal == [("headache", 6)]


def test_juno_stops_asking_when_its_questions_go_unanswered(caller):
    replies = [caller.tells(f"I have {what}.") for what in ("a headache", "nausea", "brain fog", "a sore throat")]
    assert ["?" in reply for reply in replies] == [True, True, False, False]


def test_juno_asks_nothing_of_someone_who_has_crashed(caller):
    assert "?" not in caller.tells("I've crashed.") + caller.tells("I have a headache.")


def test_juno_does_not_open_every_reply_the_same_way(caller):
    openings = {caller.tells(f"My heart rate is {rate}.").split("heart")[0] for rate in (70, 80, 90, 100)}
    assert len(openings) == 4


def test_a_misheard_medicine_is_read_back_once_and_then_known(patient):
    first = Conversation(patient)
    assert re.search(r"midodrine\?$", first.tells("I took 5 milligrams of mididrine."))
    first.tells("Yes.")
    assert first.journal == [("midodrine", 5)]
    assert "midodrine?" not in Conversation(patient).tells("I took another 5 milligrams of mididrine.")
    assert first.journal == [("midodrine", 5)] * 2


def test_a_wrong_guess_at_a_medicine_is_taken_back(caller):
    caller.tells("I took 5 milligrams of mididrine.")
    assert caller.tells("No.").endswith("Which medicine was that?")
    assert caller.journal == [("mididrine", 5)]
    caller.tells("Melatonin.")
    assert caller.journal == [("melatonin", 5)]


def test_an_unusual_dose_is_saved_and_then_read_back(caller):
    assert caller.tells("I took 25 milligrams of midodrine.").endswith("25 milligrams of midodrine?")
    assert caller.journal == [("midodrine", 25)]
    assert caller.tells("No.").endswith("?")
    caller.tells("Five milligrams.")
    assert caller.journal == [("midodrine", 5)]


def test_another_language_is_kept_as_a_note(caller):
    assert "only understand English" in caller.tells("Hoy me duele mucho la cabeza y estoy muy cansada.")
    assert caller.user.entries.get().quote == "Hoy me duele mucho la cabeza y estoy muy cansada."


def test_juno_repeats_itself_when_asked(caller):
    assert caller.tells("I have a headache.") == caller.tells("Say that again?")
    caller.tells("Four.")
    assert caller.journal == [("headache", 4)]


@pytest.mark.parametrize(
    ("kind", "name", "values", "words"),
    [
        ("vital", "blood pressure", {"value": 92, "diastolic": 58}, "blood pressure 92 over 58"),
        ("sleep", "sleep", {"value": 4.5, "unit": "h"}, "4.5 hours of sleep"),
        ("activity", "steps", {"value": 4200, "unit": "steps"}, "4200 steps"),
        ("medication", "ivabradine", {"present": False}, "a missed dose of ivabradine"),
        ("medication", "cetirizine", {"habitual": True}, "cetirizine as a regular medicine"),
        ("medication", "aspirin", {"value": 1, "unit": "tablet"}, "1 tablet of aspirin"),
        ("symptom", "knee pain", {"side": "left", "severity": 3}, "left knee pain at 3"),
        ("symptom", "nausea", {"at": START - timedelta(days=2), "precision": Precision.DAY}, "nausea on Monday"),
        ("symptom", "nausea", {"at": START - timedelta(hours=16)}, "nausea yesterday at 11 PM"),
        ("food", "toast", {"at": START.replace(hour=8), "precision": Precision.PART_OF_DAY}, "toast this morning"),
    ],
)
def test_entries_are_described_as_one_would_say_them(kind, name, values, words):
    assert describe(Report(**{"kind": Kind(kind), "name": name, "at": START} | values), START) == words


def test_a_phrase_asks_a_question_only_if_the_policy_knows_that_it_does():
    asking = {key for key, variants in lines().items() if any("?" in line for line in variants)}
    assert {key for key in asking if not key.startswith(("ask_", "greeting_"))} == {"hello_again", "missed"}


@pytest.mark.parametrize("heard", ["propanol", "propanolol"])
def test_yes_to_a_medicines_name_is_not_another_dose(caller, heard):
    caller.tells(f"I took 10 mg of {heard}.")
    caller.tells("Yes.")
    assert caller.journal == [("propranolol", 10)]


def test_a_bare_undo_is_the_same_as_undo_that(caller):
    for words in ("Nausea, three.", "My headache is a five.", "No, make that a seven.", "Undo.", "Undo."):
        caller.tells(words)
    assert caller.journal == [("nausea", 3)]


@pytest.mark.parametrize("words", ["Undo the nausea.", "Delete the nausea."])
def test_an_entry_can_be_taken_back_by_name(caller, words):
    for said in ("Nausea, three.", "My headache is a five.", words):
        caller.tells(said)
    assert caller.journal == [("headache", 5)]


@pytest.mark.parametrize(("aside", "clear"), [("Hang on.", True), ("the bottom of my", False)])
def test_a_read_back_stands_through_a_pause_or_a_mumble(caller, aside, clear):
    caller.tells("I took 25 milligrams of midodrine.")
    caller.pauses(1)
    caller.says(aside, clear=clear)
    caller.listens()
    caller.tells("No.")
    assert caller.journal == [("midodrine", None)]


@pytest.mark.parametrize("sound", [True, False])
def test_an_answer_is_not_merged_into_the_sentence_that_raised_the_question(patient, sound):
    caller = Conversation(patient, sound=sound)
    caller.tells("I took 25 milligrams of midodrine like I was told to")
    caller.tells("No.")
    assert caller.journal == [("midodrine", None)]


def test_a_doubt_is_raised_before_goodbye(caller):
    assert caller.tells("My heart rate is 400, that's all.").endswith("400?")
    assert not caller.ended


def test_a_question_about_a_medicine_is_answered_from_doses_and_not_from_habits(caller):
    caller.tells("I take fludrocortisone.")
    assert "no fludrocortisone logged today" in caller.tells("Did I take fludrocortisone today?")
    caller.tells("I forgot my propranolol.")
    assert "no propranolol logged today. You logged 1 missed dose" in caller.tells("Did I take my propranolol?")


def test_a_bare_no_to_what_was_saved_asks_what_it_should_be(caller):
    caller.tells("I slept six hours.")
    caller.tells("My heart rate is 90.")
    assert "what it should be" in caller.tells("No, that's wrong.")
