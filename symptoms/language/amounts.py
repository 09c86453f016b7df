"""Gives each number and each rating word to the thing that it describes."""

from dataclasses import dataclass
from datetime import datetime

from symptoms.language.mentions import new_draft
from symptoms.language.phrases import data, phrases, word_map, word_set
from symptoms.language.reports import DoubtKind, Kind
from symptoms.language.terms import FELT, FINDINGS, TIMES, Clause, Draft, Stance, Tag, Term, drafts_before, nearby
from symptoms.language.vocabulary import reading_facts

MAX_VALUE = 1_000_000
UNNAMED_MEDICINE = "medicine"


@dataclass(frozen=True)
class Amount:
    value: float
    term: Term
    unit: str = ""
    over: float | None = None  # 58 in "92 over 58"
    out_of: float | None = None
    upper: float | None = None  # 7 in "six or seven"
    counts: Term | None = None  # the word after it, if that may be what is counted


def amounts_in(clause: Clause) -> list[Amount]:
    found = []
    for index, term in enumerate(clause):
        if term.number is None or term.used or clause.at(index - 1).words == "not":
            continue
        if index == 0 and clause.link == "when" and not clause.at(1).has(Tag.UNIT):
            continue  # "from two till five"
        second: dict[str, float] = {}
        while (role := _role(clause.at(index + 1))) and (other := clause.at(index + 2)).number is not None:
            if role == "upper" and clause.at(index - 1).words == "from":
                break  # two readings, and not a rough one
            second[role], other.used, index = other.number, True, index + 2
        if second.get("over") == 10 and term.number <= 10:
            second["out_of"] = second.pop("over")
        if term.number < 1 and clause.at(index + 1).words in ("a", "an", "of a", "of an"):
            index += 1
        after = clause.at(index + 1 + (clause.at(index + 1).words in ("more", "extra")))
        counts = after if after.unknown or after.has(*FINDINGS, Tag.SITE, Tag.OTHER) or after.words == "of" else None
        found.append(Amount(term.number, term, after.get(Tag.UNIT), counts=counts, **second))
    return found


def _role(joint: Term) -> str:
    """What the number after this word is to the number before it."""
    if joint.words in ("or", "to"):
        return "upper"
    return next((tag.value for tag in (Tag.OUT_OF, Tag.OVER) if joint.has(tag)), "")


def attach_amounts(clauses: list[Clause], earlier: list[Draft], now: datetime) -> None:
    for index, clause in enumerate(clauses):
        for amount in amounts_in(clause):
            if max(amount.value, amount.over or 0) > MAX_VALUE:
                continue
            if host := _host(amount, clauses, index, earlier, now) or _implied(amount, clauses, index, now):
                _give(amount, host, clause)
                amount.term.used = True
        _attach_single_units(clause)
        _attach_rating(clauses, index, earlier)


def _host(amount: Amount, clauses: list[Clause], index: int, earlier: list[Draft], now: datetime) -> Draft | None:
    clause = clauses[index]
    own = sorted((d for d in clause.drafts if _fits(amount, d)), key=lambda d: _distance(amount, d, clause))
    if own:
        free = [draft for draft in own if draft.earlier or clause.corrects or _has_room(amount, draft)]
        return free[0] if free else _second_reading(amount, own[0], clause, now)
    if amount.term.stance is Stance.ASIDE or not _can_refer_back(amount, clause):
        return None
    after = [d for c in nearby(clauses, index, 1, reach=1) if c.sentence == clause.sentence for d in c.drafts]
    for draft in [*drafts_before(clauses, index), *earlier, *after]:
        if _fits(amount, draft) and (draft.report.present or draft.earlier):
            replaces = clause.corrects or (draft.earlier and not clause.has(Tag.NOW, Tag.AGAIN, *TIMES))
            return draft if replaces or _has_room(amount, draft) else _second_reading(amount, draft, clause, now)
    return None


def _can_refer_back(amount: Amount, clause: Clause) -> bool:
    """Whether an amount with no host in its clause is about an earlier draft, unlike "the bus took an hour"."""
    if amount.unit:
        return amount.unit in word_set("strengths") or not clause.has_unknown
    position = clause.terms.index(amount.term)
    before = clause.at(position - 1)
    if amount.out_of or amount.over or (before.words == "a" and not amount.counts):
        return True
    if before.words == "from":
        return False
    is_pronoun = amount.value == 1 and before.has(Tag.KNOWN)
    return not (amount.counts or is_pronoun or any(term.unknown for term in clause.terms[:position]))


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
    return draft.report.value is None or _is_count_and_strength(amount, draft)


def _is_count(value: float, unit: str) -> bool:
    return unit not in word_set("strengths") if unit else value < 5


def _is_count_and_strength(amount: Amount, draft: Draft) -> bool:
    said = draft.report
    if draft.kind is not Kind.MEDICATION or said.value is None:
        return False
    return _is_count(said.value, said.unit) != _is_count(amount.value, amount.unit)


def _second_reading(amount: Amount, first: Draft, clause: Clause, now: datetime) -> Draft | None:
    """For "pulse 70 lying and 120 standing" and "it was a four, now it's a seven"."""
    if first.kind is Kind.SLEEP and first.report.unit == "h" and amount.unit == "min":
        first.set(value=round((first.report.value or 0) + amount.value / 60, 2))
        return None
    if first.name == "temperature" and amount.value < 10:  # "thirty seven five"
        first.set(value=round((first.report.value or 0) + amount.value / 10, 2))
        return None
    is_later = clause.has(Tag.NOW, Tag.AGAIN, *TIMES) and first not in clause.drafts
    if first.kind is not Kind.VITAL and not (first.kind in (*FELT, Kind.MEDICATION) and is_later):
        return None
    draft = new_draft(first.kind, first.name, amount.term, now)
    draft.set(site=first.report.site, side=first.report.side)
    draft.again = True
    clause.drafts.append(draft)
    return draft


def _implied(amount: Amount, clauses: list[Clause], index: int, now: datetime) -> Draft | None:
    """Some amounts say what they measure: "120 over 80", "a fever of 39", "I took ten milligrams"."""
    clause = clauses[index]
    if vital := _implied_vital(amount, clause, [*clause.drafts, *drafts_before(clauses, index)[:1]]):
        draft = new_draft(Kind.VITAL, vital, amount.term, now)
    elif amount.unit in word_set("doses") and clause.has(Tag.TAKE) and amount.term.personal:
        draft = new_draft(Kind.MEDICATION, UNNAMED_MEDICINE, amount.term, now)
        draft.doubt = (DoubtKind.WHICH_MEDICINE, "", "")
    else:
        return None
    clause.drafts.append(draft)
    return draft


def _implied_vital(amount: Amount, clause: Clause, around: list[Draft]) -> str:
    if amount.over:
        return "blood pressure" if 300 > amount.value > amount.over >= 30 and not clause.has_unknown else ""
    if amount.unit == "bpm":
        return "heart rate" if amount.term.personal else ""
    vitals = (word_map("measured_by").get(draft.name, "") for draft in around)
    return next(
        (v for v in vitals if v and 35 <= amount.value <= 250 and not amount.counts and _is_reading_of(amount, v)), ""
    )


def _give(amount: Amount, draft: Draft, clause: Clause) -> None:
    if draft.kind in FELT or amount.out_of:
        _give_severity(amount, draft)
    elif draft.kind is Kind.VITAL:
        _give_reading(amount, draft)
    elif _is_count_and_strength(amount, draft) and not (clause.corrects or draft.earlier):
        _give_count_and_strength(amount, draft)
    else:
        assumed = {"sleep": "h", "nap": "h", "steps": "steps"}.get(draft.name, "")
        draft.set(value=amount.value, unit=amount.unit or draft.report.unit or assumed)


def _give_severity(amount: Amount, draft: Draft) -> None:
    if amount.out_of not in (None, 10) or amount.value > 10:
        draft.set(severity=None, original_value=f"{amount.value:g}", scale=f"out of {amount.out_of or 10:g}")
    elif amount.upper is not None and amount.upper <= 10:
        draft.set(severity=amount.upper, original_value=f"{amount.value:g} to {amount.upper:g}", scale="", present=True)
    else:
        present = amount.value > 0 or draft.kind is not Kind.SYMPTOM
        draft.set(severity=amount.value, original_value="", scale="", present=present)


def _give_reading(amount: Amount, draft: Draft) -> None:
    # A recogniser writes "one thirty two" as 1.32.
    in_hundreds = draft.name in ("heart rate", "blood pressure") and amount.value < 3 and len(amount.term.words) == 4
    unit = reading_facts(draft.name).get("assumed", "") if amount.unit in ("", "degrees") else amount.unit
    draft.set(value=round(amount.value * 100) if in_hundreds else amount.value, unit=unit, diastolic=amount.over)


def _give_count_and_strength(amount: Amount, draft: Draft) -> None:
    """Both are kept as said, since "two tablets, 500 mg" may be 500 in all or in each."""
    said = [(draft.report.value or 0, draft.report.unit), (amount.value, amount.unit)]
    (strength, unit), (count, form) = sorted(said, key=lambda pair: _is_count(*pair))
    draft.set(value=strength, unit=unit, original_value=f"{count:g} {form or 'taken'}")


def _attach_single_units(clause: Clause) -> None:
    """For "a glass of water" and "walked for an hour"."""
    for index, term in enumerate(clause):
        is_one = clause.at(index - 1).words in ("a", "an") and not clause.at(index - 2).has(Tag.NUMBER)
        if term.has(Tag.UNIT) and is_one and not clause.at(index + 1).has(Tag.AGO):
            amount = Amount(1, term, term.get(Tag.UNIT))
            empty = [draft for draft in clause.drafts if draft.kind is not Kind.VITAL and draft.report.value is None]
            if hosts := [draft for draft in empty if _fits(amount, draft)]:
                _give(amount, min(hosts, key=lambda draft: _distance(amount, draft, clause)), clause)


def _attach_rating(clauses: list[Clause], index: int, earlier: list[Draft]) -> None:
    clause = clauses[index]
    before = drafts_before(clauses, index)
    for position, term in enumerate(clause):
        if not term.has(Tag.RATING) or term.stance is not Stance.AFFIRMED or clause.at(position + 1).unknown:
            continue
        near = sorted(clause.drafts, key=lambda draft: abs(draft.term.start - term.end))
        for draft in near or ([] if clause.has_unknown or clause.has(Tag.SELF) else [*before, *earlier][:1]):
            kinds = (Kind.SLEEP,) if term.get(Tag.RATING) == "quality" else (*FELT, Kind.SLEEP)
            if draft.kind in kinds and draft.report.present and not draft.report.original_value:
                draft.set(original_value=term.words)
                break
