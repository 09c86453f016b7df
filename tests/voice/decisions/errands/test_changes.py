"""Changing the medicine list in a call."""

from datetime import date, timedelta

import pytest
from django.utils import timezone

from symptoms.medicines import selectors
from symptoms.medicines.services import stop_course
from symptoms.viewing import Journal
from tests.voice.conversation import Conversation
from voice.calls import events
from voice.decisions import approvals

pytestmark = pytest.mark.usefixtures("listed")
GONE_UP = "I've gone up to five milligrams of midodrine, three times a day."
BEFORE, AFTER = "2.5 mg, twice a day (morning, afternoon)", "5 mg, three times a day"


def marked(patient):
    return [event.label for event in selectors.events(Journal(patient), date(2026, 3, 1), date.max)]


def test_a_change_is_read_back_applied_once_on_a_yes_and_can_be_undone(caller, patient, on_list):
    assert caller.tells(GONE_UP) == (
        "I'll change midodrine from 2.5 milligrams, in the morning and in the afternoon, "
        "to 5 milligrams, 3 times a day. Shall I update your list?"
    )
    assert on_list("midodrine") == BEFORE
    assert "midodrine is now 5 milligrams, 3 times a day" in caller.tells("Yes, please.")
    caller.tells("Yes.")
    assert (on_list("midodrine"), marked(patient)) == (AFTER, [f"Changed midodrine to {AFTER}"])

    assert "back to midodrine, 2.5 milligrams" in caller.tells("Undo that.")
    assert (on_list("midodrine"), marked(patient), caller.journal) == (BEFORE, [], [])


@pytest.mark.parametrize(
    "answer",
    [
        "No.",
        "Maybe.",
        "Yes, but not yet.",
        "Yes, I suppose, if you must.",
        "Yeah, no.",
        "I think so.",
        "Okay.",
        "Sure is hot today.",
        "Yeah, I need to check the bottle first.",
        "Sure, after I see the cardiologist.",
        "Yes, starting next week.",
        "Yes, once my headache is gone.",
        "Yes, I have a headache so let me look at the box.",
        "Sure, I need to ask my doctor about it first.",
    ],
)
def test_anything_but_a_yes_changes_nothing(caller, on_list, answer):
    caller.tells(GONE_UP)
    said = caller.tells(answer)
    assert on_list("midodrine") == BEFORE
    assert "haven't changed" in said or "I need a yes or a no" in said


@pytest.mark.parametrize(
    "answer",
    [
        "Yes, that's great, thanks so much.",
        "Yes, three times a day.",
        "Yes, and I have a headache, about a six.",
        "Yes. I took my morning meds.",
        "Yes, and I've stopped the ivabradine.",
    ],
)
def test_a_yes_may_come_with_a_courtesy_or_something_separate(caller, on_list, answer):
    caller.tells(GONE_UP)
    caller.tells(answer)
    assert on_list("midodrine") == AFTER


def test_a_yes_after_other_talk_is_too_late(caller, on_list):
    caller.tells(GONE_UP)
    assert "haven't changed midodrine" in caller.tells("My headache is a six.")
    caller.tells("Yes.")
    assert (on_list("midodrine"), caller.journal) == (BEFORE, [("headache", 6)])


def test_an_approval_expires(caller, on_list):
    caller.tells(GONE_UP)
    caller.now += approvals.LIFETIME.total_seconds()
    assert "a while ago" in caller.tells("Yes.")
    assert on_list("midodrine") == BEFORE


@pytest.mark.parametrize("cut", [lambda caller: None, lambda caller: caller.happens(events.StopPressed())])
def test_a_yes_to_a_question_that_was_cut_off_gets_the_question_again(caller, on_list, cut):
    caller.says(GONE_UP)
    caller.pauses(2.5)
    cut(caller)
    assert caller.tells("Yes, go ahead.").endswith("Shall I update your list?")
    assert on_list("midodrine") == BEFORE
    caller.tells("Yes.")
    assert on_list("midodrine") == AFTER


def test_someone_who_reads_the_caption_can_type_yes_before_it_is_played(caller, on_list):
    caller.types(GONE_UP)
    caller.pauses(0.5)
    caller.types("yes")
    assert on_list("midodrine") == AFTER


@pytest.mark.parametrize("aside", ["Hang on.", "Say that again?"])
def test_the_question_stands_while_the_patient_thinks(caller, on_list, aside):
    caller.tells(GONE_UP)
    caller.tells(aside)
    caller.pauses(2)
    caller.tells("Yes.")
    assert on_list("midodrine") == AFTER


@pytest.mark.parametrize(
    ("more", "dose", "courses"), [("And my headache is a six.", AFTER, 2), ("But not until next week.", BEFORE, 1)]
)
def test_a_yes_that_goes_on_is_decided_again(caller, patient, on_list, more, dose, courses):
    caller.tells(GONE_UP)
    caller.says("Yes.")
    caller.pauses(0.3)
    assert on_list("midodrine") == AFTER
    caller.tells(more)
    assert caller.call.turns.filter(speaker="patient").last().revision == 2
    assert (on_list("midodrine"), patient.courses.filter(name="midodrine").count()) == (dose, courses)


def test_a_request_that_goes_on_leaves_one_approval(caller, patient):
    caller.says("I've gone up to five milligrams of midodrine.")
    caller.pauses(0.3)
    assert "3 times a day" in caller.tells("Three times a day.")
    assert (patient.approvals.count(), caller.journal) == (1, [])


def test_a_correction_is_read_back_in_its_turn(caller, on_list):
    caller.tells(GONE_UP)
    assert "to 7.5 milligrams, 3 times a day" in caller.tells("No, seven and a half milligrams.")
    assert on_list("midodrine") == BEFORE
    caller.tells("That's right.")
    assert (on_list("midodrine"), caller.journal) == ("7.5 mg, three times a day", [])


def test_cancelling_the_question_leaves_earlier_entries_alone(caller):
    caller.tells("My headache is a six.")
    caller.tells(GONE_UP)
    assert "haven't changed" in caller.tells("Cancel that.")
    assert caller.journal == [("headache", 6)]


def test_juno_asks_for_what_is_missing(caller, on_list):
    assert caller.tells("I'm down to half.") == "Which medicine is that?"
    assert "to 2.5 milligrams, twice a day" in caller.tells("The ivabradine.")
    caller.tells("Yes.")
    assert caller.tells("I've increased my fludrocortisone.") == "What's the new dose of fludrocortisone?"
    caller.tells("Two hundred micrograms.")
    caller.tells("Yes.")
    assert (on_list("ivabradine"), on_list("fludrocortisone")) == (
        "2.5 mg, twice a day",
        "200 mcg, once a day (morning)",
    )
    assert caller.journal == []


def test_a_switch_stops_one_and_starts_another_and_keeps_the_reason(caller, patient):
    caller.tells("I switched from ivabradine to bisoprolol 1.25 mg yesterday because I had a headache.")
    caller.tells("Yes.")
    assert marked(patient) == ["Started bisoprolol, 1.25 mg", "Stopped ivabradine"]
    assert caller.journal == [("headache", None), ("bisoprolol", None)]


def test_a_medicine_that_was_never_listed_can_be_changed_or_stopped(caller, patient):
    for words in ("I've stopped the propranolol.", "Yes.", "I'm up to 50 mg of sertraline.", "Yes."):
        caller.tells(words)
    assert marked(patient) == ["Stopped propranolol", "Changed sertraline to 50 mg"]


def test_a_yes_does_not_cover_a_list_that_was_edited_meanwhile(caller, patient, on_list):
    caller.tells(GONE_UP)
    stop_course(course=patient.courses.get(name="midodrine"), on=date(2026, 3, 11))
    assert "unchanged" in caller.tells("Yes.")
    assert on_list("midodrine") is None


def test_a_yes_in_another_call_changes_nothing(caller, patient, on_list):
    caller.tells(GONE_UP)
    Conversation(patient).tells("Yes.")
    assert on_list("midodrine") == BEFORE


def test_a_habit_is_offered_for_the_list_and_is_never_a_dose(caller, patient, on_list):
    assert "I can add cetirizine, 10 milligrams, at night." in caller.tells("I take 10 mg of cetirizine every night.")
    caller.tells("Yes.")
    assert on_list("cetirizine") == "10 mg, once a day (night)"
    assert [entry.habitual for entry in patient.entries.all()] == [True]
    assert marked(patient) == []


def test_the_talk_page_is_given_what_changed_in_the_patients_own_call(caller, client, patient, stranger):
    caller.tells(GONE_UP)
    caller.tells("Yes.")
    for user, shown in ((patient, True), (stranger, False)):
        client.force_login(user)
        assert (AFTER in client.get("/talk/errands/", {"call": caller.call.pk}).text) == shown


def test_an_approval_is_granted_once_to_its_owner(patient, stranger):
    now = timezone.now()
    approval = approvals.propose(owner=patient, action="share", arguments={"days": 30}, statement="Share.", now=now)
    tries = [(stranger, now), (patient, now + timedelta(hours=1)), (patient, now), (patient, now)]
    granted = [approvals.grant(owner=owner, approval_id=approval.pk, now=at) for owner, at in tries]
    assert [each and each.arguments for each in granted] == [None, None, {"days": 30}, None]


def test_a_start_is_kept_as_a_habit_even_if_the_list_is_left_alone(caller):
    assert caller.tells("My doctor started me on bisoprolol.").endswith("?")
    caller.tells("No.")
    assert [(entry.name, entry.habitual) for entry in caller.user.entries.all()] == [("bisoprolol", True)]
    assert not caller.user.courses.filter(name="bisoprolol").exists()
