"""All that the sections may use. The grant and the omissions are applied here, once, so no section can forget them."""

import operator
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from functools import cached_property, reduce
from typing import NamedTuple
from urllib.parse import urlencode
from uuid import UUID

from django.db.models import CharField, Q
from django.db.models.functions import Cast
from django.utils.formats import date_format
from django.utils.text import Truncator

from symptoms.language.reports import Kind, OwnTerm
from symptoms.medicines.selectors import MedicineEvent, events
from symptoms.summary.choices import Choices, Part, Period
from symptoms.summary.page import Figure
from symptoms.summary.topics import Topic
from symptoms.terms import own_terms
from symptoms.timeline.local_day import LocalDay
from symptoms.viewing import Journal

CRASH = "crash"
MOST_QUOTES, LONGEST_QUOTE = 3, 140
DAYS_WITHOUT_YEARS = 300  # in a longer period, "3 Dec" could be either year's


class Logged(NamedTuple):
    """An entry, light enough to read fifty thousand."""

    day: date
    id: str
    kind: str
    name: str
    present: bool
    severity: float | None
    rating: str
    scale: str
    value: float | None
    unit: str


def days_of(entries: Iterable[Logged]) -> set[date]:
    return {entry.day for entry in entries}


class Record:
    def __init__(self, journal: Journal, choices: Choices) -> None:
        self.journal, self.omissions, self.appointment_id = journal, choices.omissions, choices.appointment_id
        self.period = self.shared(choices.period)
        self.previous = self.shared(self.period.before(len(self.period)))

    def shared(self, period: Period) -> Period:
        return Period(*self.journal.clamp(period.since, period.until))

    def hides(self, kind: str, name: str) -> bool:
        return self.omissions.has(kind, name)

    def hides_any(self, names: re.Pattern[str]) -> bool:
        """Whether a symptom of that sort is left out, so that "none logged" might be untrue."""
        return any(map(names.search, self.omissions.names(Part.SYMPTOM)))

    def gives_away(self, text: str) -> bool:
        return bool(self.omissions.keys) and self.omissions.named_in(text, self._own_terms)

    @cached_property
    def _own_terms(self) -> tuple[OwnTerm, ...]:
        return own_terms(self.journal.patient)

    def entries(self, period: Period) -> list[Logged]:
        """Newest first. A habit ("I take…") happened on no day, so it is not among them."""
        rows = self.journal.entries(period.since, period.until).filter(habitual=False).order_by("-at")
        columns = ("kind", "name", "present", "severity", "original_value", "scale", "value", "unit")
        values = rows.values_list(LocalDay("at", self.journal.zone), Cast("id", CharField()), *columns)
        found = (Logged(date.fromordinal(day), *rest) for day, *rest in values)
        return [entry for entry in found if not (self.omissions.keys and self.hides(entry.kind, entry.name))]

    @cached_property
    def now(self) -> "Stretch":
        return Stretch(self.entries(self.period))

    @cached_property
    def before(self) -> "Stretch":
        return Stretch(self.entries(self.previous))

    @cached_property
    def changes(self) -> list[MedicineEvent]:
        """Starts, stops and dose changes, oldest first."""
        if self.omissions.has(Part.SECTION, "medicines"):
            return []
        found = events(self.journal, self.period.since, self.period.until)
        return [event for event in found if not self.hides(Kind.MEDICATION, event.name)]

    def sayings(self, label: str, hints: Sequence[str], pattern: re.Pattern[str]) -> Topic:
        """The patient's own words where they match, newest first. `hints` narrow the search in the database."""
        if not self.journal.words:
            return Topic(label, [], shared=False)
        hinted = reduce(operator.or_, (Q(quote__icontains=hint) | Q(name__icontains=hint) for hint in hints))
        rows = self.journal.entries(self.period.since, self.period.until).filter(hinted)
        hidden: dict[tuple[date, str], bool] = defaultdict(bool)
        for at, kind, name, quote in rows.values_list("at", "kind", "name", "quote"):
            if words := next(filter(pattern.search, (quote, name)), ""):
                hidden[at.astimezone(self.journal.zone).date(), words] |= self.hides(kind, name)
        figures = [
            Figure(f"“{_around(pattern, words)}”", f"({self.when(day)})", url=self.journal.url("day", day=day))
            for (day, words), is_hidden in hidden.items()
            if not is_hidden and not self.gives_away(words)
        ]
        return Topic(
            label,
            figures,
            self.link(),
            MOST_QUOTES,
            shared=self.journal.allows(Kind.NOTE),
            partial=len(figures) < len(hidden),
        )

    def when(self, day: date) -> str:
        return date_format(day, "j M Y" if len(self.period) > DAYS_WITHOUT_YEARS else "j M")

    def dates(self, period: Period) -> str:
        if len(period) > 1 and period.since.replace(day=1) == period.until.replace(day=1):
            return f"{period.since.day}–{self.when(period.until)}"
        return " – ".join(map(self.when, sorted({period.since, period.until})))

    def link(self, period: Period | None = None, *, like: Logged | None = None, kind: Kind | None = None) -> str:
        period = self.period if period is None else period
        query = {"since": period.since, "until": period.until, "like": like and UUID(like.id), "kind": kind}
        return f"{self.journal.url('entries')}?{urlencode({name: value for name, value in query.items() if value})}"


class Stretch:
    """The entries of one period."""

    def __init__(self, entries: list[Logged]) -> None:
        self.days = days_of(entries)
        self._named: dict[tuple[str, bool], dict[str, list[Logged]]] = defaultdict(lambda: defaultdict(list))
        for entry in entries:
            self._named[entry.kind, entry.present][entry.name].append(entry)

    def named(self, kind: Kind, *, present: bool = True) -> dict[str, list[Logged]]:
        return dict(self._named[kind, present])


def _around(pattern: re.Pattern[str], words: str) -> str:
    """Long words are cut to those around the match, and each cut is marked."""
    match = pattern.search(words)
    start = words.rfind(" ", 0, max(0, match.start() - LONGEST_QUOTE // 2)) + 1 if match else 0
    kept = f"…{words[start:]}" if start and len(words) > LONGEST_QUOTE else words
    return Truncator(" ".join(kept.split())).chars(LONGEST_QUOTE)
