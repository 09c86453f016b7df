"""Which figure a question wants: a count, a list, the worst, the average, the last, or a comparison."""

from typing import Any

from symptoms.language.reports import Kind
from voice.assistant.language.patterns import Unclear
from voice.assistant.language.phrase import Phrase
from voice.assistant.steps import Subject

Measure = dict[str, Any]  # a step's fields, but for its subject and period
LIST: Measure = {"tool": "list"}
AVERAGE: Measure = {"tool": "average"}
LAST: Measure = {"tool": "last"}
COMPARE: Measure = {"tool": "compare"}
BY_THE_DAY = (Kind.SLEEP, Kind.ACTIVITY, Kind.FOOD)  # their averages and extremes are of days, not of entries


def is_felt(subject: Subject) -> bool:
    return subject.crash or subject.kind in (Kind.SYMPTOM, Kind.MOOD)


def _check_subject(phrase: Phrase, subject: Subject) -> None:
    if is_felt(subject) and phrase.find("<implies_medication>|<implies_food>"):
        raise Unclear  # "what did I take for my headache?"
    if subject.kind not in BY_THE_DAY and phrase.find("how long (?:did|does|do|was)"):
        raise Unclear  # how long a symptom lasted is seldom logged


def take_measures(phrase: Phrase, subject: Subject) -> list[Measure]:
    """Those that are asked for in so many words."""
    _check_subject(phrase, subject)
    if subject.kind is Kind.SLEEP:
        phrase.take_all("<of_sleep>")
    if phrase.take_all("<compares>") or phrase.find("<against>"):
        phrase.take_all("<goes_with_comparing>")
        return [COMPARE]
    if phrase.take("<first_one>"):
        phrase.take("<how_long_ago>")
        return [LAST | {"first": True}]
    if phrase.take_all("<last_one>|<how_long_ago>"):
        phrase.take("how (?:much|many|bad|high|low|long)")
        return [LAST]
    measures = _take_extremes(phrase, subject)
    if phrase.take_all("<average>"):
        if is_felt(subject) and phrase.find("<how_many>") and not phrase.find("and"):
            raise Unclear  # how many in an average week, not how bad
        if not phrase.find("and"):
            phrase.take("<how_much>|<how_many>")
        measures.append(AVERAGE)
    if subject.kind in BY_THE_DAY and phrase.take("in (?:a|1|one) day|<each_day>") and not measures:
        measures.append(AVERAGE)
    if measures and not phrase.find("and"):
        phrase.take("<how_much>|<how_many>" if subject.kind in BY_THE_DAY else "<how_much>")
        return measures
    return [*_take_count(phrase, subject), *measures]


def _take_extremes(phrase: Phrase, subject: Subject) -> list[Measure]:
    ends = [end for end in ("worst", "best", "highest", "lowest") if phrase.take_all(f"<{end}>")]
    is_a_dose = subject.kind is Kind.MEDICATION and not phrase.find("day|days")
    if (subject.kind in BY_THE_DAY or is_a_dose) and not ends:
        ends = [end for end in ("highest", "lowest") if phrase.take(f"<{end}_amount>")]
    if subject.kind is Kind.VITAL and phrase.take("range"):
        ends = ["highest", "lowest"]
    return [{"tool": "worst", "end": end} for end in ends]


def _take_count(phrase: Phrase, subject: Subject) -> list[Measure]:
    count: Measure = {"tool": "count"}
    if phrase.take("<how_many_days>"):
        return [count | {"of": "days"}]
    if phrase.take("<how_often>"):
        return [count]
    is_measured = subject.kind in (Kind.MEDICATION, Kind.SLEEP, Kind.ACTIVITY, Kind.FOOD)
    if (is_measured and phrase.take("<how_much>")) or (subject.name == "steps" and phrase.take("<how_many>")):
        is_usual = subject.kind is Kind.SLEEP and (not phrase.find("did|total|altogether") or phrase.find("usually"))
        return [AVERAGE if is_usual else count | {"of": "amount"}]
    if phrase.take("<how_many>"):
        return [count]
    if phrase.take("<total>"):
        return [count | {"of": "amount" if is_measured else "entries"}]
    if subject.kind is Kind.VITAL and phrase.opens("was|is|has"):
        phrase.take("high|low")  # Juno doesn't judge readings, so it lists them
    if subject.name == "weight":
        if phrase.take("how much|how heavy") and phrase.opens("do|am") and not phrase.find("◷"):
            return [LAST]
    elif is_felt(subject):
        return [AVERAGE] if phrase.take("how much") else []
    return []


def implied_measure(phrase: Phrase, subject: Subject, *, dated: bool, one_day: bool) -> Measure:
    """For "how's my sleep been?" or "what was my pulse?", which name no figure."""
    if not dated and phrase.opens("when|(?:what|which) (?:day|date|time)"):
        return LAST
    has_a_level = subject.kind in (Kind.VITAL, Kind.SLEEP) or is_felt(subject)
    if phrase.opens("how") and has_a_level and not one_day and (subject.name or phrase.find("<how_bad>")):
        return AVERAGE
    if not dated and subject.kind is Kind.VITAL and phrase.opens("what (?:is|was|do|did)") and subject.name:
        return LAST
    return LIST
