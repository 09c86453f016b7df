"""Gives each number to the thing that it describes."""

from datetime import datetime

from symptoms.language.phrases import data, phrases, word_map, word_set
from symptoms.language.quantities import Amount, amounts_in
from symptoms.language.ratings import attach_rating, is_rating
from symptoms.language.reports import DoubtKind, Kind
from symptoms.language.revisions import replaces_amount
from symptoms.language.terms import (
    FELT,
    FINDINGS,
    TIMES,
    UNNAMED_MEDICINE,
    Clause,
    Draft,
    Stance,
    Tag,
    drafts_before,
    nearby,
    new_draft,
)
from symptoms.language.values import give, give_severity, is_count_and_strength
from symptoms.language.vocabulary import reading_facts

MAX_VALUE = 1_000_000


def attach_amounts(clauses: list[Clause], earlier: list[Draft], now: datetime, *, invited: bool = False) -> None:
    """`invited` says that Juno has asked whether it heard an amount right."""
    for index, clause in enumerate(clauses):
        for amount in amounts_in(clause):
            if max(amount.value, amount.over or 0) > MAX_VALUE:
                continue
            if host := _host(amount, clauses, index, earlier, now, invited) or _implied(amount, clauses, index, now):
                give(amount, host, clause)
                amount.term.used = True
                for other in _rated_together(host, clause, drafts_before(clauses, index) or earlier):
                    give_severity(amount, other)
        _attach_single_units(clause, [] if clause.has_unknown or clause.has(*TIMES) else earlier)
        attach_rating(clauses, index, earlier)


def _rated_together(host: Draft, clause: Clause, known: list[Draft]) -> list[Draft]:
    """For "sick and dizzy, both about a five"."""
    together = host.kind in FELT and not clause.drafts and any(term.words == "both" for term in clause)
    return [d for d in known[:2] if together and d.kind in FELT and d.report.present and d.report.severity is None]


def _host(
    amount: Amount, clauses: list[Clause], index: int, earlier: list[Draft], now: datetime, invited: bool
) -> Draft | None:
    clause = clauses[index]
    own = sorted((d for d in clause.drafts if _fits(amount, d)), key=lambda d: _distance(amount, d, clause))
    if own:
        free = [draft for draft in own if draft.earlier or clause.corrects or _has_room(amount, draft)]
        return free[0] if free else _second_reading(amount, own[0], clause, now)
    as_a_rule = clause.has(Tag.HABIT) and not drafts_before(clauses, index)  # "it's usually a three"
    if amount.term.stance is Stance.ASIDE or as_a_rule or not _can_refer_back(amount, clause):
        return None
    after = [d for c in _ahead(clauses, index) if c.sentence == clause.sentence for d in c.drafts]
    for draft in [*drafts_before(clauses, index), *earlier, *after]:
        if is_rating(amount, clause) and draft.kind not in (*FELT, Kind.SLEEP) and not clause.corrects:
            continue
        if _fits(amount, draft) and (draft.report.present or draft.earlier):
            if draft.earlier:
                takes = _fills(amount, draft, clause, now) or replaces_amount(clauses, index, draft, invited=invited)
            else:
                takes = bool(clause.corrects) or _has_room(amount, draft)
            return draft if takes else _second_reading(amount, draft, clause, now)
    return None


def _fills(amount: Amount, saved: Draft, clause: Clause, now: datetime) -> bool:
    """Yesterday's migraine has a gap, but "it's a three today" is not what goes in it."""
    is_today = any(term.get(Tag.DAY) == "0" for term in clause) and saved.report.at.date() < now.date()
    is_more = clause.has(Tag.AGAIN) and saved.kind not in FELT
    return _has_room(amount, saved) and not is_today and not is_more


def _ahead(clauses: list[Clause], index: int) -> list[Clause]:
    """The next clause, and the one past a "sorry": "20 mg, sorry, 40 mg of propranolol"."""
    return [clause for step, clause in enumerate(nearby(clauses, index, 1, reach=2)) if not step or clause.corrects]


def _can_refer_back(amount: Amount, clause: Clause) -> bool:
    """Whether an amount with no host in its clause is about an earlier draft, unlike "the bus took an hour"."""
    if amount.unit:
        return amount.unit in word_set("strengths") or not clause.has_unknown
    position = clause.terms.index(amount.term)
    before = clause.at(position - 1)
    if amount.out_of or amount.over or (before.words == "a" and not amount.counts):
        return True
    if before.words == "from" or (amount.value == 1 and before.words in ("had", "have", "got", "getting")):
        return False
    is_pronoun = amount.value == 1 and before.has(Tag.KNOWN) and clause.at(position - 2).words not in ("just", "only")
    strange = any(term.unknown and term.words not in word_set("changes") for term in clause.terms[:position])
    return not (amount.counts or is_pronoun or strange)


def _distance(amount: Amount, draft: Draft, clause: Clause) -> tuple[int, int]:
    """An amount belongs to what came before it, unless it leads straight into something: "10 mg of propranolol"."""
    gap = abs(amount.term.start - draft.term.start)
    if draft.term.start < amount.term.start:
        return 1, gap
    between = [term.words for term in clause if amount.term.end <= term.start < draft.term.start]
    return (0 if "of" in between[:2] and draft.kind not in (*FELT, Kind.VITAL) else 2), gap


def _fits(amount: Amount, draft: Draft) -> bool:
    if draft.kind is Kind.VITAL:
        return _is_reading_of(amount, draft.name)
    if amount.over is not None:
        return False
    if amount.out_of:
        return draft.kind in (*FELT, Kind.SLEEP)
    if amount.unit:
        return amount.unit in phrases(data("daily_life")["units"].get(draft.kind, ""))
    if draft.kind in FELT:
        return _is_severity_of(amount, draft)
    if draft.kind is Kind.SLEEP:
        return amount.value <= 24 and draft.earlier
    if draft.earlier and draft.report.value is not None and draft.report.unit and not amount.counts:
        return True  # "sorry, thirty" keeps the unit
    counts_other = amount.counts.unknown and draft.term.start < amount.term.start if amount.counts else False
    return not counts_other and (draft.kind is Kind.MEDICATION or amount.counts is draft.term or draft.name == "steps")


def _is_reading_of(amount: Amount, vital: str) -> bool:
    if amount.out_of or (amount.over is not None and vital != "blood pressure"):
        return False
    if amount.unit:
        return amount.unit in phrases(reading_facts(vital).get("units", ""))
    return not (amount.counts and amount.counts.unknown and amount.value < 30)


def _is_severity_of(amount: Amount, draft: Draft) -> bool:
    """True in "headache six" and "zero pain", but not in "three migraines" or "sick on two flights"."""
    if amount.value > 10 or amount.term.words == "half":
        return False
    if not amount.counts or amount.value == 0:
        return True
    return draft.term.start < amount.term.start and amount.counts.has(*FINDINGS)


def _has_room(amount: Amount, draft: Draft) -> bool:
    if draft.kind in FELT or amount.out_of:
        return draft.report.severity is None and not draft.report.scale
    return draft.report.value is None or is_count_and_strength(amount, draft)


def _parts_in_one(amount: Amount, first: Draft) -> int:
    """For the end of "six hours twenty minutes", "eleven stone four" and "thirty seven five"."""
    if first.report.unit == "h" and amount.unit == "min":
        return 60
    if first.report.unit == "st" and amount.unit in ("", "lb") and amount.value < 14:
        return 14
    return 10 if first.name == "temperature" and amount.value < 10 else 0


def _second_reading(amount: Amount, first: Draft, clause: Clause, now: datetime) -> Draft | None:
    """For "pulse 70 lying and 120 standing" and "it was a four, now it's a seven"."""
    if not first.earlier and (parts := _parts_in_one(amount, first)):
        first.set(value=round((first.report.value or 0) + amount.value / parts, 2))
        return None
    if first.report.diastolic and not amount.over:
        return None  # half a blood pressure is some other number
    is_later = clause.has(Tag.NOW, Tag.AGAIN, *TIMES) and first not in clause.drafts
    if first.earlier:
        is_later |= first.kind in FELT or clause.adds or any(term.words == "more" for term in clause)
    if first.kind is not Kind.VITAL and not (is_later and (first.earlier or first.kind in (*FELT, Kind.MEDICATION))):
        return None
    draft = new_draft(first.kind, first.name, amount.term, now)
    draft.set(
        site=first.report.site,
        side=first.report.side,
        unit=first.report.unit if first.kind in (Kind.FOOD, Kind.ACTIVITY) else "",
    )
    draft.set(habitual=first.report.habitual and _continues_a_habit(clause))
    draft.again = True
    clause.drafts.append(draft)
    return draft


def _continues_a_habit(clause: Clause) -> bool:
    """Of a further amount after a habit: "…and 20 mg at night" does, and "…and 20 mg last night" doesn't."""
    took = any(term.get(Tag.TAKE) == "dose" or term.get(Tag.VERB) == "past" for term in clause)
    dated = clause.has(Tag.DAY, Tag.AGO, Tag.NOW) or any(
        term.words in ("did", "had", "this", "last") for term in clause
    )
    return not took and not dated


def _implied(amount: Amount, clauses: list[Clause], index: int, now: datetime) -> Draft | None:
    """Some amounts say what they measure: "120 over 80", "a fever of 39", "I took ten milligrams"."""
    clause = clauses[index]
    if vital := _implied_vital(amount, clause, [*clause.drafts, *drafts_before(clauses, index)[:1]]):
        draft = new_draft(Kind.VITAL, vital, amount.term, now)
    elif _is_hours_slept(amount, clause, drafts_before(clauses, index)):
        draft = new_draft(Kind.SLEEP, "sleep", amount.term, now)
    elif amount.unit in word_set("doses") and clause.has(Tag.TAKE) and amount.term.personal:
        draft = new_draft(Kind.MEDICATION, UNNAMED_MEDICINE, amount.term, now)
        draft.doubt = (DoubtKind.WHICH_MEDICINE, "", "")
    else:
        return None
    clause.drafts.append(draft)
    return draft


def _is_hours_slept(amount: Amount, clause: Clause, before: list[Draft]) -> bool:
    """True in "didn't sleep much, maybe four hours", but not in "couldn't sleep, awake for four hours"."""
    if amount.unit != "h" or clause.drafts or not before or before[0].name != "insomnia":
        return False
    words = {word for term in clause if not term.has(Tag.NUMBER, Tag.UNIT) for word in term.words.split()}
    is_amount = bool({*words, *before[0].term.words.split()} & word_set("little_sleep"))
    return is_amount and words <= word_set("with_hours_slept")


def _implied_vital(amount: Amount, clause: Clause, around: list[Draft]) -> str:
    if amount.over:
        return "blood pressure" if 300 > amount.value > amount.over >= 30 and not clause.has_unknown else ""
    if amount.unit == "bpm":
        return "heart rate" if amount.term.personal else ""
    vitals = (word_map("measured_by").get(draft.name, "") for draft in around)
    return next(
        (v for v in vitals if v and 35 <= amount.value <= 250 and not amount.counts and _is_reading_of(amount, v)), ""
    )


def _attach_single_units(clause: Clause, earlier: list[Draft]) -> None:
    """For "a glass of water" and "walked for an hour"."""
    for index, term in enumerate(clause):
        is_one = clause.at(index - 1).words in ("a", "an") and not clause.at(index - 2).has(Tag.NUMBER)
        if term.has(Tag.UNIT) and is_one and not clause.at(index + 1).has(Tag.AGO):
            amount = Amount(1, term, term.get(Tag.UNIT))
            empty = [d for d in clause.drafts or earlier if d.kind is not Kind.VITAL and d.report.value is None]
            if hosts := [draft for draft in empty if _fits(amount, draft)]:
                give(amount, min(hosts, key=lambda draft: _distance(amount, draft, clause)), clause)
