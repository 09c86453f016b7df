"""Sleep that is told by its two ends: "slept from eleven to seven", "dropped off at one and woke at half six"."""

from datetime import datetime

from symptoms.language.clocks import clock_at
from symptoms.language.reports import Kind
from symptoms.language.terms import Clause, Stance, Tag, Term, nearby, new_draft

DAY, HALF_DAY = 24 * 60, 12 * 60
End = tuple[int, bool, list[Term]]  # minutes after midnight, whether its half of the day is known, and its numbers


def find_sleep_spans(clauses: list[Clause], now: datetime) -> None:
    for index, clause in enumerate(clauses):
        for term in clause.tagged(Tag.SLEEP, Tag.BEDTIME)[:1]:
            ends = _ends(clause, term)
            if len(ends) > 1 and not any(other.words in ("to", "woke", "woke up") for other in clause):
                continue
            for later in nearby(clauses, index, 1, reach=1):
                if len(ends) == 1 and _tells_of_waking(later):
                    ends += _ends(later, later.terms[0])
            if len(ends) == 2 and term.stance is Stance.AFFIRMED and not clause.has(Tag.OUT_OF, Tag.HABIT):
                _record(clause, term, ends, now)


def _tells_of_waking(clause: Clause) -> bool:
    woke = any(term.words.startswith("woke") or term.words in ("up", "awake") for term in clause)
    return not clause.has(Tag.SYMPTOM) and (woke or (clause.link == "when" and clause.bare))


def _ends(clause: Clause, start: Term) -> list[End]:
    """The clock times from a term on. There are none if the numbers have a unit, as in "six to seven hours"."""
    ends: list[End] = []
    for index, term in enumerate(clause):
        if term.start < start.start or any(term in numbers for *_, numbers in ends):
            continue
        if term.has(Tag.UNIT) or term.words == "or":
            return []
        if term.get(Tag.CLOCK).isdigit():
            ends.append((int(term.get(Tag.CLOCK)) * 60, True, []))
        elif found := clock_at(clause, index):
            (hour, minute), numbers = found
            half = clause.at(clause.terms.index(numbers[-1]) + 1).words
            hour = {"a.m.": hour % 12, "pm": hour % 12 + 12}.get(half, hour)
            ends.append((hour * 60 + minute, half in ("a.m.", "pm") or hour > 12, numbers))
    return ends


def _record(clause: Clause, term: Term, ends: list[End], now: datetime) -> None:
    (began, began_known, first), (ended, ended_known, last) = ends
    name = term.get(Tag.SLEEP) or "sleep"
    minutes = (ended - began) % (DAY if began_known and ended_known else HALF_DAY)
    if name == "sleep" and minutes <= 120 and 8 * 60 <= began % HALF_DAY <= ended % HALF_DAY and not ended_known:
        minutes += HALF_DAY  # "from nine till ten" is a long night
    draft = next((draft for draft in clause.drafts if draft.term is term), None) or new_draft(
        Kind.SLEEP, name, term, now
    )
    draft.set(value=round(minutes / 60, 2), unit="h", original_value=f"{_shown(began)} to {_shown(ended)}")
    clause.drafts = [*(other for other in clause.drafts if other is not draft), draft]
    for number in (*first, *last):
        number.used = True
    for hour in clause.tagged(Tag.CLOCK):
        hour.tags = {Tag.PLAIN: ""}  # "midnight" is an end of the span, and not the entry's time


def _shown(minutes: int) -> str:
    return f"{minutes // 60 % 12 or 12}:{minutes % 60:02}"
