"""The one question that a reply may ask."""

from collections.abc import Collection, Iterator
from datetime import datetime

from symptoms.language.reports import Intent, Kind, Report
from symptoms.language.vocabulary import is_plural, is_rateable
from voice.engines.dialogue import describe
from voice.engines.dialogue.phrasebook import Phrasebook
from voice.thread.call_settings import FollowUps
from voice.thread.outcomes import Action, Outcome, Question, Topic
from voice.thread.picture import Picture

MOST_PASSED_OVER = 2  # after this many optional questions in a row go unanswered, the patient has had enough
_OPTIONAL = (Topic.SEVERITY, Topic.DOSE)
_FOR_A_GAP = (*_OPTIONAL, Topic.READING)


class Questioner:
    """Keeps what it has asked in the picture of the call, so that nothing is asked twice, even after a reconnect."""

    def __init__(self, book: Phrasebook, picture: Picture) -> None:
        self.follow_ups = FollowUps.USUAL
        self._book, self._picture = book, picture
        self._waiting: list[tuple[Question, Report]] = []  # doubts that had to give way to another

    @property
    def spares_the_patient(self) -> bool:
        tired = self._picture.crashed or self._picture.passed_over >= MOST_PASSED_OVER
        return tired or self._book.brief or self.follow_ups == FollowUps.NONE

    @property
    def has_doubts(self) -> bool:
        return any(not self._picture.has_asked(doubt) for doubt, _ in self._waiting)

    def notice(self, outcome: Outcome) -> None:
        self._picture.crashed |= any(change.entry.crash and change.entry.present for change in outcome.changes)
        entries = {change.entry_id: change.entry for change in outcome.changes}
        self._waiting = [(doubt, entry) for doubt, entry in self._waiting if not _dealt_with(doubt, outcome)]
        self._waiting += [(doubt, entries[doubt.entry_id]) for doubt in outcome.doubts if doubt.entry_id in entries]
        if (
            outcome.answers
            and outcome.answers.topic in _OPTIONAL
            and outcome.intent not in (Intent.WAIT, Intent.REPEAT)
        ):
            self._picture.passed_over = 0 if outcome.answers.entry_id in entries else self._picture.passed_over + 1
        if outcome.intent == Intent.SKIP:
            self._picture.passed_over = MOST_PASSED_OVER

    def drop_doubts(self, entry_ids: Collection[str]) -> None:
        self._waiting = [(doubt, entry) for doubt, entry in self._waiting if doubt.entry_id not in entry_ids]

    def interrupted(self, question: Question) -> None:
        """The patient never heard it, so it may be asked afresh."""
        self._picture.unask(question)

    def ask(self, outcome: Outcome, now: datetime) -> tuple[Question, str] | None:
        enough = self.follow_ups == FollowUps.FEWER and self._picture.asked_about(_FOR_A_GAP)
        optional = [] if self.spares_the_patient or enough else list(_gaps(outcome))
        for question, entry in [*self._waiting, *optional]:
            if not self._picture.has_asked(question):
                self._picture.ask(question)
                self._waiting = [pair for pair in self._waiting if pair[0] != question]
                return question, wording(question, entry, self._book, now)
        return None


def wording(question: Question, entry: Report, book: Phrasebook, now: datetime) -> str:
    over = question.topic == Topic.SEVERITY and (entry.ended_at or entry.at.date() < now.date())
    key = "ask_severity_past" if over else f"ask_{question.topic}"
    verbs = {"is": "are", "was": "were"} if is_plural(entry.name) else {"is": "is", "was": "was"}
    return book.say(key, name=describe.name(entry), what=describe.thing(entry), suggestion=question.suggestion, **verbs)


def _dealt_with(doubt: Question, outcome: Outcome) -> bool:
    """An answer to one doubt about an entry leaves the others standing; any other change to it settles them."""
    changes = [change for change in outcome.changes if change.entry_id == doubt.entry_id]
    return any(not change.leaves_entry or outcome.intent != Intent.YES for change in changes)


def _gaps(outcome: Outcome) -> Iterator[tuple[Question, Report]]:
    """What is missing from the new entries, most useful first."""
    entries = [change.entry for change in outcome.changes if change.action == Action.SAVED]
    entries = [entry for entry in entries if entry.entry_id not in outcome.errands.from_list]
    entries = [entry for entry in entries if entry.present and not entry.habitual]
    entries = [entry for entry in entries if entry.kind != Kind.SYMPTOM or is_rateable(entry.name)]
    for kind, topic in ((Kind.VITAL, Topic.READING), (Kind.MEDICATION, Topic.DOSE), (Kind.SYMPTOM, Topic.SEVERITY)):
        for entry in entries:
            if entry.kind == kind and entry.value is None and entry.severity is None and not entry.original_value:
                yield Question(topic, entry.entry_id or ""), entry
