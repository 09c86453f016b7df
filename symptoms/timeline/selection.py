"""Which entries a figure rests on. The figure and the page that it links to use this one filter, so they agree."""

from dataclasses import dataclass
from datetime import date
from urllib.parse import urlencode

from django.db.models import Q, QuerySet

from symptoms.language.reports import Kind
from symptoms.models import Entry, Side
from symptoms.taps.offers import CRASHED
from symptoms.viewing import Journal

MOST_NAMES = 60


@dataclass(frozen=True, kw_only=True)
class Selection:
    since: date | None = None
    until: date | None = None
    kind: str = ""
    names: tuple[str, ...] | None = None  # None for any name
    side: str = ""
    present: bool | None = None  # either value leaves out habits, which happened on no day in particular
    crash: bool = False
    at_least: float | None = None
    at_most: float | None = None

    def entries(self, journal: Journal) -> QuerySet[Entry]:
        found = journal.entries(self.since or date.min, self.until or date.max).order_by()
        # Naming every kind lets the index by measure answer, without the rows.
        found = found.filter(kind__in=[self.kind] if self.kind else list(Kind))
        if self.names is not None:
            found = found.filter(name__in=self.names)
        if self.side:
            found = found.filter(Q(side__in=[self.side, Side.BOTH]) | Q(name__icontains=self.side))
        if self.present is not None:
            found = found.filter(present=self.present, habitual=False)
        if self.crash:
            found = found.filter(Q(crash=True) | Q(kind=CRASHED.kind, name=CRASHED.name))
        if self.at_least is not None:
            found = found.filter(severity__gte=self.at_least)
        if self.at_most is not None:
            found = found.filter(severity__lte=self.at_most)
        return found

    def address(self, journal: Journal) -> str:
        """One entry of each name stands for it, so that no words are in the address."""
        of_kind = Selection(kind=self.kind).entries(journal).order_by("at").values_list("pk", flat=True)
        examples = (of_kind.filter(name=name).first() for name in self.names or ())
        query = {
            "since": self.since,
            "until": self.until,
            "kind": self.kind if self.names is None else "",
            "like": [str(pk) for pk in examples if pk],
            "side": self.side,
            "present": None if self.present is None else str(self.present).lower(),
            "crash": "true" if self.crash else "",
            "at_least": self.at_least,
            "at_most": self.at_most,
        }
        given = {key: value for key, value in query.items() if value not in (None, "")}
        return f"{journal.url('entries')}?{urlencode(given, doseq=True)}"
