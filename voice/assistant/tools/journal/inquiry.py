"""A question's subject and period, made exact for one journal, with what every answer says about them."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, cast

from django.db.models import Count, QuerySet
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from symptoms.language.reports import Kind
from symptoms.models import Entry
from symptoms.taps.offers import CRASHED
from symptoms.terms import own_terms
from symptoms.timeline.selection import MOST_NAMES, Selection
from symptoms.timeline.series import logged_days
from symptoms.viewing import Journal
from voice.assistant.results import Answer, Link, Scope
from voice.assistant.steps import Days, Query, Step, Subject
from voice.assistant.tools.journal import wording
from voice.assistant.tools.journal.names import Named, find_name, kept_apart
from voice.assistant.tools.journal.spans import Span, span_of
from voice.assistant.tools.journal.unanswerable import which
from voice.engines.dialogue.describe import number

MOST_IDS = 50  # past this, only the link holds them
MOST_NAMED = 3
WHOLE_KINDS = {
    None: "entries",
    Kind.SYMPTOM: "symptoms",
    Kind.MEDICATION: "doses",
    Kind.VITAL: "readings",
    Kind.SLEEP: "sleep",
    Kind.ACTIVITY: "activity",
    Kind.FOOD: "food or drink",
    Kind.MOOD: "moods",
    Kind.NOTE: "notes",
}


@dataclass(frozen=True)
class Inquiry:
    step: Query
    journal: Journal
    now: datetime
    named: Named
    span: Span
    selection: Selection

    @property
    def kind(self) -> Kind | None:
        return self.named.kind

    @property
    def entries(self) -> QuerySet[Entry]:
        return self.selection.entries(self.journal)

    @property
    def name(self) -> str:
        return (
            "crash" if self.selection.crash and not self.named.name else f"{self.named.side} {self.named.name}".strip()
        )

    @property
    def what(self) -> str:
        """Such as "headache at 7 or more", or "missed doses of midodrine"."""
        what = self.name or WHOLE_KINDS[self.kind]
        if self.selection.present is False and self.kind == Kind.MEDICATION:
            return f"missed doses of {self.name}" if self.name else "missed doses"
        if self.selection.present is False:
            return f"being without {self.name}" if self.name else "things that were absent or missed"
        return what + self.limits

    @property
    def limits(self) -> str:
        """Such as " at 7 or more"."""
        least, most = self.selection.at_least, self.selection.at_most
        crash = " in a crash" if self.selection.crash and self.named.name else ""
        if least is not None and most is not None:
            return crash + (f" at {number(least)}" if least == most else f" between {number(least)} and {number(most)}")
        if least is not None:
            return f"{crash} at {number(least)} or more"
        return crash + ("" if most is None else f" at {number(most)} or less")

    def narrowed(self, **changes: Any) -> "Inquiry":
        return replace(self, selection=replace(self.selection, **changes))

    def during(self, span: Span) -> "Inquiry":
        return replace(self.narrowed(since=span.since, until=span.until), span=span)

    def names(self) -> list[tuple[str, int]]:
        """With their numbers of entries, most logged first."""
        return sorted(self.entries.values_list("name").annotate(Count("kind")), key=lambda row: (-row[1], row[0]))

    def includes(self) -> str:
        """Says so when the name stood for others, or might be thought to."""
        apart = [name for name in kept_apart(self.named.name) if self.narrowed(names=(name,)).entries.exists()]
        return wording.sentences(self._members(), f"That doesn't include {wording.joined(apart)}." if apart else "")

    def _members(self) -> str:
        if set(self.named.covers) <= {self.named.name}:
            return ""
        names = [name for name, _ in self.names()]
        return f"That covers {wording.some_of(names, MOST_NAMED)}." if set(names) - {self.named.name} else ""

    def gaps(self) -> str:
        """A day without entries is unknown, not good."""
        since, length = self.span.since, self.span.length
        if not (since and length) or not (empty := length - len(logged_days(self.journal, since, self.span.until))):
            return ""
        if empty == length:
            return "The journal has nothing at all for then, so I can't tell."
        return f"{empty:,} of those {length:,} days {'has' if empty == 1 else 'have'} no entries at all."

    def unrated(self) -> str:
        """Entries that a limit on the rating could neither keep nor rule out."""
        if self.selection.at_least is None and self.selection.at_most is None:
            return ""
        count = self.narrowed(at_least=None, at_most=None).entries.filter(severity=None).count()
        return f"I left out {wording.entries(count)} with no rating out of 10." if count else ""

    def link(self, count: int, *, label: str = "") -> Link:
        label = label or ngettext("See the entry", "See the %(count)s entries", count) % {"count": f"{count:,}"}
        return Link(label, self.selection.address(self.journal))

    def resolved(self, **changes: Any) -> Step:
        whole = self.span.since is None and self.span.until == self.now.date()
        period = Days() if whole else Days(since=self.span.since, until=self.span.until)
        subject = self.step.subject.model_copy(update={"kind": self.kind})
        return cast(Step, self.step.model_copy(update={"period": period, "subject": subject, **changes}))

    def answer(self, *said: str, count: int, names_said: bool = False) -> Answer:
        """One that rests on all `count` of the entries."""
        ids = self.entries.order_by("-at").values_list("pk", flat=True) if 0 < count <= MOST_IDS else ()
        return Answer(
            text=wording.sentences(*said, "" if names_said else self.includes(), self.unrated(), self.span.aside),
            links=(self.link(count),) if count else (),
            entry_ids=tuple(ids),
            resolved=self.resolved(),
        )

    def answer_with(self, found: list[Entry], *said: str, among: int = 0) -> Answer:
        """One that names particular entries, chosen from `among` that many."""
        links = [link_to(found[0])] if len(found) == 1 else []
        return Answer(
            text=wording.sentences(*said, self.span.aside),
            links=(*links, *([self.link(among)] if among > len(links) else [])),
            entry_ids=tuple(entry.pk for entry in found),
            resolved=self.resolved(),
        )

    def nothing(self) -> Answer:
        """Says that none is logged, which is not to say that none happened."""
        if self.selection.present is False and self.kind != Kind.MEDICATION:
            said = f"You haven't logged {self.what} {self.span.words}."
        else:
            said = f"I have no {self.what} logged {self.span.words}."
        return self.answer(said, self.opposite() or self.gaps(), count=0)

    def opposite(self) -> str:
        """What was said to be missed or absent. A dose that isn't logged may still have been taken."""
        if not (self.name and self.selection.present) or self.limits:
            return ""
        if not (count := self.narrowed(present=False).entries.count()):
            return "I only know about the doses you've told me." if self.kind == Kind.MEDICATION else ""
        if self.kind == Kind.MEDICATION:
            return f"You logged {wording.counted(count, 'missed dose')}."
        return f"You said {wording.times(count)} that you had none."


def inquire(step: Query, scope: Scope, *, usual_kind: Kind | None = None) -> Inquiry:
    """Raises Unanswerable. `usual_kind` is for a question that names nothing, such as "my worst day"."""
    subject, journal = step.subject, Journal(scope.owner)
    named = _named(subject, scope, usual_kind)
    if named.near:
        raise which(cast(Step, step), "subject.name", named.near, because=f"I have nothing logged as {named.name}.")
    span = span_of(step.period, cast(Step, step), scope)
    is_crash = (named.kind, named.name) == (CRASHED.kind, CRASHED.name) and subject.present
    asks_for_everything = named == Named(None, "") and subject == Subject(name=subject.name)
    if is_crash:
        named = Named(None, "")  # a crash can be a mark on an entry of any name
    selection = Selection(
        since=span.since,
        until=span.until,
        kind=named.kind or "",
        names=named.covers[:MOST_NAMES] if named.name else None,
        side=named.side,
        present=None if asks_for_everything else subject.present,
        crash=subject.crash or is_crash,
        at_least=subject.at_least,
        at_most=subject.at_most,
    )
    return Inquiry(step, journal, scope.now, named, span, selection)


def link_to(entry: Entry) -> Link:
    return Link(_("See the entry"), reverse("show_entry", args=[entry.pk]))


def names_in(scope: Scope) -> list[tuple[str, str]]:
    """Each kind and name, most logged first, and then the medicines that are only on the list."""
    counts = Selection().entries(Journal(scope.owner)).values_list("kind", "name").annotate(Count("kind"))
    logged = [(kind, name) for kind, name, _ in sorted(counts, key=lambda row: (-row[2], row[1]))]
    listed = [(Kind.MEDICATION.value, name) for name in scope.owner.courses.values_list("name", flat=True)]
    return list(dict.fromkeys([*logged, *listed]))


def _named(subject: Subject, scope: Scope, usual_kind: Kind | None) -> Named:
    if not subject.name.strip():
        return Named(None if subject.crash else subject.kind or usual_kind, "")
    if subject.name.casefold() in ("crash", "crashes") and subject.present:
        return Named(CRASHED.kind, CRASHED.name)
    return find_name(subject.name, subject.kind, in_use=names_in(scope), terms=own_terms(scope.owner))
