"""The local decider, with a journal that starts empty and lives only in memory."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import count

from symptoms.language.reader import read
from symptoms.language.reports import Context, Intent, OwnTerm, Reading, Report
from voice.decisions.answers import settle
from voice.memory.conductor.answers import as_an_answer
from voice.studies.scoring.entries import Harvest, overwrites
from voice.thread.outcomes import Action, Change, Outcome, Question, Topic
from voice.thread.utterances import JunoTurn, PatientTurn


@dataclass
class _Page:
    """The journal after one turn."""

    key: str = ""
    after: JunoTurn | None = None  # the reply that the turn followed
    entries: dict[str, Report] = field(default_factory=dict)
    outcome: Outcome = field(default_factory=Outcome)


class Notebook:
    def __init__(self, own_terms: tuple[OwnTerm, ...] = ()) -> None:
        self._own_terms = own_terms
        self._pages = [_Page()]
        self._reply: JunoTurn | None = None
        self._ids = count(1)

    @property
    def harvest(self) -> Harvest:
        kept = self._pages[-1].entries
        changes = [change for page in self._pages for change in page.outcome.changes]
        overwritten = {each.entry_id for each in changes if each.before and overwrites(each.before, each.entry)}
        removed = {each.entry_id for each in changes} - kept.keys()
        return Harvest(saved=len(kept), corrected=len(overwritten | removed))

    def juno_said(self, turn: JunoTurn) -> None:
        self._reply = turn

    def decide(self, turn: PatientTurn, now: datetime) -> Outcome:
        """A revision is read afresh, against the journal as it stood before the turn."""
        reply = self._pages.pop().after if self._pages[-1].key == turn.key else self._reply
        question, self._reply = reply.question if reply else None, None
        talked_about = next((page.outcome.changes for page in reversed(self._pages) if page.outcome.changes), ())
        focus = dict.fromkeys([question.entry_id if question else "", *(change.entry_id for change in talked_about)])
        entries = dict(self._pages[-1].entries)
        context = Context(
            now=now,
            question=reply.text if reply else "",
            recent=tuple(reversed(entries.values())),
            focus=tuple(entry_id for entry_id in focus if entry_id in entries),
            own_terms=self._own_terms,
        )
        settled = settle(as_an_answer(read(turn.text, context), turn.text, question, now), question, context)
        outcome = self._write(settled.reading, entries)
        doubts = tuple(filter(None, [settled.follow_up, *outcome.doubts]))
        self._pages.append(_Page(turn.key, reply, entries, replace(outcome, answers=question, doubts=doubts)))
        return self._pages[-1].outcome

    def _write(self, reading: Reading, entries: dict[str, Report]) -> Outcome:
        if reading.intent == Intent.UNDO:
            changes = self._undo(entries)
        else:
            changes = [Change(Action.REMOVED, entries.pop(each)) for each in reading.retracted if each in entries]
        written = [self._put(report, entries) for report in reading.reports]
        doubts = tuple(
            Question(Topic(doubt.kind), written[doubt.report].entry_id, doubt.heard, doubt.suggestion)
            for doubt in reading.doubts
        )
        return Outcome(changes=(*changes, *written), intent=reading.intent, topics=reading.topics, doubts=doubts)

    def _put(self, report: Report, entries: dict[str, Report]) -> Change:
        entry_id = report.entry_id or str(next(self._ids))
        before, entry = entries.get(entry_id), replace(report, entry_id=entry_id)
        if before and replace(entry, quote=before.quote) == before:
            return Change(Action.KEPT, before)
        entries[entry_id] = entry
        return Change(Action.CHANGED if before else Action.SAVED, entry, before)

    def _undo(self, entries: dict[str, Report]) -> list[Change]:
        """Takes back the latest turn whose entries still stand as it left them."""
        for outcome in (page.outcome for page in reversed(self._pages)):
            done = [change for change in outcome.changes if change.action in (Action.SAVED, Action.CHANGED)]
            standing = [change for change in done if entries.get(change.entry_id) == change.entry]
            if standing and outcome.intent != Intent.UNDO:
                return [
                    self._put(change.before, entries)
                    if change.before
                    else Change(Action.REMOVED, entries.pop(change.entry_id))
                    for change in standing
                ]
        return []
