"""What the journal can say for each beat, in a sentence or two. Each is empty when the journal has nothing."""

from datetime import date, timedelta

from django.db.models import Max, Sum
from django.db.models.functions import Coalesce
from django.utils import timezone

from accounts.models import User
from symptoms.language.reports import Kind
from symptoms.medicines.selectors import current, usage
from symptoms.taps.offers import CRASHED
from symptoms.timeline.crashes import crashes, days_within
from symptoms.timeline.periods import Period
from symptoms.timeline.selection import Selection
from symptoms.viewing import Journal
from voice.assistant.results import Scope
from voice.assistant.steps import Count, Days, Subject
from voice.assistant.tools.journal import figures, wording
from voice.assistant.tools.journal.inquiry import Inquiry, inquire

LATELY = 30  # days
UNRATED = 4.0  # what an entry with no rating weighs, in choosing the main problem
MOST_PROBLEMS = 3
MOST_NAMED = 3
DAYS_IN = {"year": 365.25, "month": 30.44, "week": 7}


class Evidence:
    def __init__(self, patient: User) -> None:
        self.scope = Scope(owner=patient, now=timezone.now().astimezone(patient.zone), key="rehearsal")
        self._journal, self._today = Journal(patient), self.scope.now.date()
        self._since = self._today - timedelta(LATELY - 1)

    def problems(self) -> tuple[str, ...]:
        """The heaviest first, by their ratings added up: lately, or else ever. A crash counts as an effect."""
        for since in (self._since, None):
            felt = Selection(since=since, until=self._today, kind=Kind.SYMPTOM, present=True).entries(self._journal)
            weighed = felt.exclude(name=CRASHED.name).values("name").annotate(load=Sum(Coalesce("severity", UNRATED)))
            if names := tuple(weighed.order_by("-load", "name").values_list("name", flat=True)[:MOST_PROBLEMS]):
                return names
        return ()

    def burden(self, problem: str) -> str:
        lately = self._inquire(problem, since=self._since)
        if not (days := len(figures.days_with(lately))):
            return f"You've logged {problem}, though not in the last {LATELY} days."
        worst = lately.entries.aggregate(worst=Max("severity"))["worst"]
        rated = "" if worst is None else f", at up to {wording.rating(worst)}"
        return f"You logged {problem} on {days} of the last {LATELY} days{rated}."

    def onset(self, problem: str) -> str:
        first = self._inquire(problem).entries.order_by("at").first()
        if first is None:
            return ""
        day = first.at.astimezone(self._journal.zone).date()
        when = wording.on_day(day, self._today) + _roughly_ago((self._today - day).days)
        return f"You first logged {problem} {when}. It may have begun before that."

    def effect(self) -> str:
        days = len(days_within(Period(self._since, self._today), crashes(self._journal)))
        return f"You logged a crash on {days} of the last {LATELY} days." if days else ""

    def medicines(self) -> tuple[tuple[str, ...], str]:
        """Their names, and what to say of them."""
        taking = list(dict.fromkeys(course.name for course in current(self._journal, self._today)))
        ended = self._journal.patient.courses.exclude(stopped_on=None).exclude(name__in=taking)
        stopped = list(dict.fromkeys(ended.order_by("-stopped_on", "name").values_list("name", flat=True)))
        used = usage(self._journal, self._since, self._today)
        others = [each.name for each in used if each.doses and each.name not in (*taking, *stopped)]
        groups = {"Your list has {}.": taking, "You stopped {}.": stopped, "You've logged {} lately.": others}
        said = (form.format(wording.some_of(names, MOST_NAMED)) for form, names in groups.items() if names)
        return (*taking, *stopped, *others), " ".join(said)

    def _inquire(self, problem: str, since: date | None = None) -> Inquiry:
        """That name alone, since the sentence names no other."""
        step = Count(subject=Subject(kind=Kind.SYMPTOM), period=Days(since=since, until=self._today))
        return inquire(step, self.scope).narrowed(names=(problem,))


def _roughly_ago(days: int) -> str:
    """In the unit that a doctor would want."""
    for unit, length in DAYS_IN.items():
        if days >= 2 * length:
            return f", about {round(days / length)} {unit}s ago"
    return ""
