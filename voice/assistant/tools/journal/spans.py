"""From the period in a question to days, and to the words that say which days they are."""

from dataclasses import dataclass
from datetime import date, timedelta

from django.urls import reverse
from django.utils.translation import gettext as _

from symptoms.language.reports import Kind
from symptoms.medicines.selectors import MedicineEvent, events
from symptoms.terms import own_terms
from symptoms.timeline.selection import Selection
from symptoms.validators import EARLIEST
from symptoms.viewing import Journal
from voice.assistant.results import Answer, Link, Scope
from voice.assistant.steps import AroundMedicine, Days, Period, Step
from voice.assistant.tools.journal import wording
from voice.assistant.tools.journal.names import MOST_OFFERED, find_name
from voice.assistant.tools.journal.unanswerable import Unanswerable, which

EQUALLY_NEW = timedelta(days=14)  # two changes this close could each be "the new tablet"
EVENTS = {"start": ("started",), "stop": ("stopped",), "dose": ("changed",), "any": ("started", "stopped", "changed")}
DEEDS = {"started": "you started {}", "stopped": "you stopped {}", "changed": "your {} dose changed"}
CHANGES = {"start": "start date", "stop": "stop date", "dose": "change of dose", "any": "dated change"}


@dataclass(frozen=True)
class Span:
    since: date | None  # None from the beginning of the journal
    until: date
    words: str  # "in the last 7 days"
    aside: str = ""  # a sentence, when the days may not be what the patient thinks

    @property
    def length(self) -> int | None:
        return (self.until - self.since).days + 1 if self.since else None

    def overlaps(self, other: "Span") -> bool:
        return max(self.since or date.min, other.since or date.min) <= min(self.until, other.until)


@dataclass(frozen=True)
class Turning:
    day: date
    deed: str  # "you started midodrine"
    aside: str = ""


def span_of(period: Period, step: Step, scope: Scope, *, field: str = "period") -> Span:
    today = scope.now.date()
    if isinstance(period, Days):
        return between(period.since, period.until, today)
    turning = _turning(period, step, scope, field)
    event = f"{turning.deed} {wording.on_day(turning.day, today)}"
    some_days = "in the day" if period.days == 1 else f"in the {period.days} days"
    if period.side == "before":
        since = turning.day - timedelta(period.days) if period.days else None
        return Span(since, turning.day - timedelta(1), f"{some_days} before {event}" if since else f"before {event}")
    if period.days and (until := turning.day + timedelta(period.days - 1)) < today:
        return Span(turning.day, until, f"{some_days} after {event}")
    return Span(turning.day, today, f"since {event}", turning.aside)


def between(since: date | None, until: date | None, today: date) -> Span:
    if since and until and since > until:
        since, until = until, since
    if since and since > today:
        raise Unanswerable(Answer(text="That's still to come, so there's nothing in the journal for it."))
    since = since and max(since, EARLIEST.date())
    until = max(min(until or today, today), EARLIEST.date())
    return Span(since, until, wording.days(since, until, today))


def medicine_names(words: str, step: Step, scope: Scope, field: str) -> tuple[str, tuple[str, ...]]:
    """What to call a medicine, and the one name that it has on the list or in entries, if any."""
    owner = scope.owner
    taken = Selection(kind=Kind.MEDICATION).entries(Journal(owner)).values_list("name", flat=True).distinct()
    in_use = [
        (Kind.MEDICATION, name) for name in dict.fromkeys([*owner.courses.values_list("name", flat=True), *taken])
    ]
    named = find_name(words, Kind.MEDICATION, in_use=in_use, terms=own_terms(owner))
    if named.near:
        raise which(step, field, named.near, because=f"I have no medicine called {named.name}.")
    if len(named.covers) > 1 and named.name not in named.covers:
        raise which(step, field, named.covers[:MOST_OFFERED])
    return (named.name, (named.name,)) if named.name in named.covers else (named.name, named.covers)


def medicine_list() -> Link:
    return Link(_("Medicine list"), reverse("medicines"))


def _turning(period: AroundMedicine, step: Step, scope: Scope, field: str) -> Turning:
    today, field = scope.now.date(), f"{field}.medicine"
    called, names = medicine_names(period.medicine, step, scope, field) if period.medicine.strip() else ("", ())
    history = [each for each in events(Journal(scope.owner), date.min, today) if not called or each.name in names]
    fitting = [each for each in history if each.what in EVENTS[period.change]]
    if not fitting:
        return _first_dose(period, called, names, scope)
    latest = fitting[-1]
    rivals = list(dict.fromkeys(each.name for each in reversed(fitting) if latest.day - each.day <= EQUALLY_NEW))
    if len(rivals) > 1:
        raise which(step, field, rivals[:MOST_OFFERED])
    return Turning(latest.day, DEEDS[latest.what].format(latest.name), _since_then(latest, history, today))


def _since_then(event: MedicineEvent, history: list[MedicineEvent], today: date) -> str:
    last = next(each for each in reversed(history) if each.name == event.name)
    if (last.what == "stopped") == (event.what == "stopped"):
        return ""
    return f"You {'stopped it' if last.what == 'stopped' else 'went back on it'} {wording.on_day(last.day, today)}."


def _first_dose(period: AroundMedicine, called: str, names: tuple[str, ...], scope: Scope) -> Turning:
    """With no start on the list, the first dose in the journal stands in for it, and is called what it is."""
    doses = Selection(kind=Kind.MEDICATION, names=names, present=True).entries(Journal(scope.owner))
    if period.change in ("start", "any") and (first := doses.order_by("at").values_list("at", flat=True).first()):
        day = first.astimezone(scope.owner.zone).date()
        return Turning(day, f"you first logged {names[0]}", "Your medicine list has no start date for it.")
    text = f"Your medicine list has no {CHANGES[period.change]} for {called or 'any medicine'}."
    raise Unanswerable(Answer(text=f"{text} You can add it there, or ask me with a date.", links=(medicine_list(),)))
