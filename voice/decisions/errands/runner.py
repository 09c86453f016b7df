"""One turn's requests, carried out inside the transaction that marks the turn as decided."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from pydantic import TypeAdapter

from symptoms.language.notes import note
from symptoms.language.reader import read
from symptoms.language.reports import Intent, Kind, Reading, Report
from symptoms.language.requests.changes import read_habit
from symptoms.language.requests.consent import opens_with_yes
from symptoms.language.requests.phrases import phrases_of
from symptoms.language.requests.reader import is_half_hearted, read_requests
from symptoms.language.requests.regimens import ListChange
from symptoms.language.requests.shapes import ChangeRequest, QuestionRequest, Requests, Verb
from symptoms.language.terms import UNNAMED_MEDICINE
from symptoms.medicines.services import apply_change, take_back_change
from voice.decisions import approvals
from voice.decisions.context import Situation
from voice.decisions.errands import doses, visits
from voice.decisions.errands.hearing import was_put_to
from voice.decisions.errands.planning import Incomplete, Refused, plan
from voice.decisions.journal_writer import JournalWriter
from voice.engines.dialogue.describe import listed
from voice.engines.dialogue.errands import statement
from voice.thread.models import Turn
from voice.thread.outcomes import Action, Change, Deed, Errands, Notice, Proposal, VisitQuestion

CHANGE_THE_LIST = "change_medicine_list"
CHANGES = TypeAdapter(list[ListChange])
MOST_TRIES = 3
_NOT_A_QUESTION = (
    Intent.NO,
    Intent.SKIP,
    Intent.UNDO,
    Intent.GOODBYE,
    Intent.STOP,
    Intent.WAIT,
    Intent.REPEAT,
    Intent.UNSURE,
)


def requests_in(turn: Turn, words: str, situation: Situation) -> Requests:
    """Only the patient's own words are read for this. No model has a say in it."""
    unfinished, calm = situation.pending.unfinished, turn.safety_level == "none"
    if not calm or (
        isinstance(unfinished, QuestionRequest) and read(words, situation.context).intent in _NOT_A_QUESTION
    ):
        unfinished = None
    read_back = calm and situation.pending.proposal is not None
    return read_requests(words, situation.context, unfinished=unfinished, read_back=read_back)


class ErrandRunner:
    def __init__(self, turn: Turn, situation: Situation, requests: Requests) -> None:
        self.outcome = Errands()
        self._turn, self._owner, self._requests = turn, turn.owner, requests
        self._context, self._pending = situation.context, situation.pending
        self._now = situation.context.now
        self._calm, self._after_a_safety_question = turn.safety_level == "none", situation.after_a_safety_question
        self._notes: list[Report] = []
        self._clear_earlier_revision()

    def run(self, intent: Intent, *, undoing: Turn | None) -> None:
        for deed in reversed(undoing.outcome.errands.done if undoing else ()):
            if self._take_back(deed):
                self._add(undone=deed)
            else:
                self._add(notices=Notice("edited_since"))
        if self._pending.proposal:
            self._answer(self._pending.proposal, intent)
        elif self._pending.unfinished and intent in (Intent.WAIT, Intent.REPEAT):
            self._set(unfinished=self._pending.unfinished)
        elif self._pending.unfinished and intent is Intent.UNDO:
            self._add(notices=Notice("no_problem"))
        for question in self._requests.questions:
            self._save_question(question)
        self._propose([self._named(request) for request in self._requests.changes])

    def write(self, reading: Reading, writer: JournalWriter) -> list[Change | None]:
        """One for each of the reading's reports, and then those that the requests add."""
        doubted = {doubt.report for doubt in reading.doubts}
        written = []
        for index, report in enumerate(reading.reports):
            # After an alarm, Juno may never get to say which dose it assumed.
            filled = doses.with_listed_dose(self._owner, report) if self._calm and index not in doubted else None
            written.append(self._from_list(writer, filled) if filled else writer.write(report))
        written += self._write_rounds(reading, writer)
        if self._calm and not reading.doubts and not self.outcome:
            self._offer(reading)
        return written + [writer.write(each) for each in self._notes]

    # The medicine list

    def _answer(self, proposal: Proposal, intent: Intent) -> None:
        agrees = self._requests.agrees
        if agrees and was_put_to(self._turn, proposal):
            self._carry_out(proposal)
        elif not self._ask_again(proposal, intent):
            approvals.close(owner=self._owner, approval_id=proposal.approval_id, turn=self._turn)
            restated = {request.name for request in self._requests.changes}
            expected = not proposal.offered or opens_with_yes(self._turn.text)  # an offer may just be passed over
            if expected and (dropped := [name for name in proposal.names if name not in restated]):
                self._add(notices=Notice("not_confirmed" if agrees else "not_changed", listed(dropped)))

    def _ask_again(self, proposal: Proposal, intent: Intent) -> bool:
        """When they haven't heard the question, or haven't quite answered it."""
        if proposal.offered or self._requests.changes or not self._calm or proposal.tries >= MOST_TRIES:
            return False
        unsure = is_half_hearted(self._turn.text)
        answered = unsure or self._requests.agrees
        if not (answered or self._after_a_safety_question or intent in (Intent.WAIT, Intent.REPEAT)):
            return False
        self._set(proposal=replace(proposal, tries=proposal.tries + answered), unfinished=self._pending.unfinished)
        if unsure:
            self._add(notices=Notice("needs_a_yes"))
        return True

    def _carry_out(self, proposal: Proposal) -> None:
        granted = approvals.grant(owner=self._owner, approval_id=proposal.approval_id, now=self._now, turn=self._turn)
        if granted is None:
            self._add(notices=Notice("too_late"))
            return
        changes = CHANGES.validate_python(granted.arguments)
        try:
            with transaction.atomic():
                for change in changes:
                    apply_change(owner=self._owner, change=change)
        except ValidationError:
            self._add(notices=Notice("not_confirmed"))
        else:
            self._set(done=tuple(changes))

    def _named(self, request: ChangeRequest) -> ChangeRequest:
        """With no name, it is about the medicine just talked of, or the only one on the list."""
        if request.name or request.verb in (Verb.ADD, Verb.START):
            return request
        talked_of = [entry for entry in self._context.recent if entry.entry_id in self._context.focus]
        names = {entry.name for entry in talked_of if entry.kind is Kind.MEDICATION} - {UNNAMED_MEDICINE}
        names = names or set(self._owner.courses.filter(stopped_on=None).values_list("name", flat=True))
        return replace(request, name=names.pop()) if len(names) == 1 else request

    def _propose(self, requests: list[ChangeRequest], *, offered: bool = False) -> None:
        changes: dict[str, list[ListChange]] = {}
        for request in requests:
            try:
                changes[request.name] = plan(request, list(self._owner.courses.all()), self._now.date())
            except Incomplete:
                if len(requests) > 1 and not offered:
                    self._add(notices=Notice("not_changed", request.name or "that"))
            except Refused as refusal:
                if not offered:
                    self._add(notices=refusal.notice)
                continue
            if len(requests) == 1 and not (offered and not changes):
                self._set(unfinished=request)
        if planned := [change for each in changes.values() for change in each]:
            words = statement(planned, self._now)
            approval = approvals.propose(
                owner=self._owner,
                action=CHANGE_THE_LIST,
                arguments=CHANGES.dump_python(planned, mode="json"),
                statement=words.replace("I'll", "I can") if offered else words,
                now=self._now,
                turn=self._turn,
            )
            self._set(proposal=Proposal(str(approval.pk), approval.statement, tuple(changes), offered))

    def _offer(self, reading: Reading) -> None:
        habits = [
            each.name for each in reading.reports if each.kind is Kind.MEDICATION and each.habitual and each.present
        ]
        if not habits:
            return
        on_list = self._owner.courses.filter(stopped_on=None).values_list("name", flat=True)
        known = {UNNAMED_MEDICINE, *on_list}
        if new := [name for name in dict.fromkeys(habits) if name not in known]:
            phrases = phrases_of(self._requests.rest, self._context.own_terms)
            found = (read_habit(phrases, name, self._now.date()) for name in new)
            self._propose([request for request in found if request], offered=True)

    # Doses

    def _write_rounds(self, reading: Reading, writer: JournalWriter) -> list[Change | None]:
        own = [change.entry_id for change in self._turn.outcome.changes if change.action == Action.SAVED]
        spelled_out = [each.name for each in reading.reports if not doses.OUT_OF_THE_ORDINARY.search(each.quote)]
        written = []
        for said in self._requests.rounds:
            if not self._calm and said.everything:
                self._notes.append(note(said.quote, self._now))  # it may be an overdose, and not the listed doses
                continue
            said = replace(said, left_out=(*said.left_out, *spelled_out))
            own = [entry_id for entry_id in own if entry_id not in self.outcome.from_list]
            reports, notices = doses.doses_of(self._owner, said, self._now, own=own)
            self._notes += [report for report in reports if report.kind is Kind.NOTE]
            written += [self._from_list(writer, report) for report in reports if report.kind is not Kind.NOTE]
            self._set(notices=(*self.outcome.notices, *notices))
        return written

    def _from_list(self, writer: JournalWriter, report: Report) -> Change | None:
        if change := writer.write(report):
            self._add(from_list=change.entry_id)
        return change

    # Questions

    def _save_question(self, request: QuestionRequest) -> None:
        if not request.text:
            self._set(unfinished=request)
            return
        try:
            saved = visits.save_question(self._owner, request, self._now.date())
        except ValidationError:
            self._add(notices=Notice("question_refused"))
            self._notes.append(note(request.text, self._now))
        else:
            if saved:
                self._add(done=saved)
            else:
                self._add(notices=Notice("question_known"))

    # Taking back

    def _clear_earlier_revision(self) -> None:
        earlier = self._turn.outcome.errands
        for deed in reversed(earlier.done):
            self._take_back(deed)
        for deed in reversed(earlier.undone):
            with suppress(ValidationError):  # the patient's own edit wins
                self._redo(deed)
        if self._turn.revision > 1:
            proposals = filter(None, [self._pending.proposal, earlier.proposal])
            approvals.forget_turn(turn=self._turn, among=[each.approval_id for each in proposals])

    def _take_back(self, deed: Deed) -> bool:
        if isinstance(deed, VisitQuestion):
            return visits.remove_question(self._owner, deed)
        return take_back_change(owner=self._owner, change=deed)

    def _redo(self, deed: Deed) -> None:
        if isinstance(deed, VisitQuestion):
            visits.restore_question(self._owner, deed)
        else:
            apply_change(owner=self._owner, change=deed)

    def _set(self, **values: Any) -> None:
        self.outcome = replace(self.outcome, **values)

    def _add(self, **items: Any) -> None:
        self._set(**{name: (*getattr(self.outcome, name), item) for name, item in items.items()})
