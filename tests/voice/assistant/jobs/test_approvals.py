from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from voice.assistant.jobs import lines, queue
from voice.assistant.jobs.approving import answer_approval
from voice.assistant.selectors import pending_approvals, untold
from voice.thread.outcomes import Question, Topic

pytestmark = pytest.mark.usefixtures("headaches")

DELETE, START = "Delete all my headaches.", "Add midodrine 5 mg twice a day to my list."


def later():
    return time_machine.travel(timezone.now() + timedelta(minutes=6))


@pytest.mark.parametrize("yes", ["Yes.", "yes delete them", "Go ahead, thanks."])
def test_a_yes_covers_exactly_what_was_stated(asker, log, yes):
    assert asker.types(DELETE).endswith(lines.GO_AHEAD)
    log(severity=1)
    asker.types(yes)
    assert asker.journal == ["headache"] and asker.states == ["done"]


@pytest.mark.parametrize("no", ["No.", "No, don't delete my headaches.", "Keep them.", "Cancel that.", "Never mind."])
def test_a_no_changes_nothing(asker, patient, no):
    asker.types(DELETE)
    asker.types(no)
    asker.types("Yes.")
    assert len(asker.journal) == 3 and asker.states == ["cancelled"] and not pending_approvals(patient)


@pytest.mark.parametrize("unclear", ["Okay.", "Yes, if my doctor agrees."])
def test_anything_short_of_a_yes_is_asked_about_and_then_dropped(asker, unclear):
    asker.types(DELETE)
    replies = [asker.types(unclear) for _ in range(3)]
    assert replies[0].startswith(lines.NEEDS_A_YES) and replies[2] == lines.DECLINED
    assert len(asker.journal) == 3


@pytest.mark.parametrize("marked", [True, False], ids=["cascade", "live"])
def test_a_spoken_yes_counts_only_once_the_statement_has_been_heard(asker, marked):
    asker.says(DELETE)
    asker.hears_the_question(characters=12, marked=marked)
    assert asker.says("Yes.").endswith(lines.GO_AHEAD)
    assert len(asker.journal) == 3

    asker.hears_the_question(marked=marked)
    asker.says("Yes.")
    assert asker.journal == []


def test_a_yes_to_another_question_is_no_approval(asker, patient):
    asker.says(DELETE)
    asker.hears_the_question()
    asker.hears("Anything else?", Question(Topic.ANYTHING_ELSE))
    asker.says("Yes.")
    asker.types("I slept seven hours.")
    asker.types("Yes.")
    assert asker.journal.count("headache") == 3 and pending_approvals(patient)


def test_a_question_asked_in_a_call_can_be_answered_in_the_chat(asker):
    asker.says(DELETE)
    asker.types("Yes.")
    assert asker.journal == []


def test_a_question_asked_in_the_chat_must_be_heard_before_a_spoken_yes(asker):
    asker.types(DELETE)
    asker.says("Yes.")
    assert len(asker.journal) == 3
    asker.hears_the_question()
    asker.says("Yes.")
    assert asker.journal == []


def test_a_yes_that_turns_out_to_have_a_but_is_taken_back(asker, patient):
    asker.says(DELETE)
    asker.hears_the_question()
    asker.says("Yes", key="a")
    assert asker.says("Yes, but not the bad one.", key="a", revision=2) == lines.TAKEN_BACK
    assert len(asker.journal) == 3 and not pending_approvals(patient)


def test_a_late_yes_is_told_so(asker):
    asker.types(DELETE)
    with later():
        assert asker.types("Yes.") == lines.EXPIRED
    assert len(asker.journal) == 3


def test_an_unanswered_question_lapses_once_and_is_never_spoken(asker, patient):
    asker.says(DELETE)
    with later():
        queue.lapse_unanswered()
        queue.lapse_unanswered()
    assert [each.turn.text for each in untold(patient)] == [lines.UNANSWERED.format(what="the deletion")]


def test_waiting_for_a_yes_holds_up_no_other_job(asker):
    asker.types(DELETE)
    assert "3" in asker.types("How many headaches have I had?")
    assert asker.states == ["asking", "done"]


def test_a_button_works_once_and_only_for_its_owner(asker, patient, stranger):
    asker.types(DELETE)
    pk = pending_approvals(patient).get().pk
    presses = [(stranger, True), (patient, True), (patient, True), (patient, False)]
    assert [answer_approval(owner=who, approval_id=pk, yes=yes) for who, yes in presses] == [False, True, False, False]
    assert asker.journal == [] and len(asker.announced) == 2 and not untold(patient)


def test_a_button_changes_the_medicine_list_and_the_call_asks_no_more(asker, patient):
    asker.says(START)
    approval = pending_approvals(patient).get()
    asker.hears(
        f"{approval.statement} Shall I update your list?", Question(Topic.APPROVAL, approval_id=str(approval.pk))
    )
    answer_approval(owner=patient, approval_id=approval.pk, yes=True)
    assert patient.courses.get().name == "midodrine" and "midodrine" in untold(patient).get().turn.text

    asker.says("Yes.", key="again")
    assert not asker.call.turns.get(key="again").outcome.errands and "midodrine" not in asker.journal
    asker.says("Undo that.")
    assert not patient.courses.exists()


def test_a_change_to_the_list_heard_in_a_call_can_be_agreed_in_the_chat(asker, patient):
    asker.says(START)
    approval = pending_approvals(patient).get()
    asker.hears(
        f"{approval.statement} Shall I update your list?", Question(Topic.APPROVAL, approval_id=str(approval.pk))
    )
    assert "updated your list" in asker.types("Yes.")
    assert patient.courses.get().name == "midodrine"
    assert asker.types("Undo that.") == lines.UNDONE and not patient.courses.exists()


def test_a_no_can_put_the_request_right(asker, log):
    log("nausea")
    log("nausea")
    asker.types(DELETE)
    assert asker.types("No, delete all my nausea entries.").endswith(lines.GO_AHEAD)
    asker.types("Yes.")
    assert asker.journal == ["headache"] * 3
