"""Gives each number and each rating word to the thing that it describes."""

from dataclasses import dataclass
from datetime import datetime

from symptoms.language.mentions import new_draft
from symptoms.language.phrases import data, word_set
from symptoms.language.reports import DoubtKind, Kind
from symptoms.language.terms import FELT, FINDINGS, TIMES, Clause, Draft, Stance, Tag, Term, drafts_before, nearby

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
        second: dict[str, float] = {}
        while (role := _role(clause.at(index + 1))) and (other := clause.at(index + 2)).number is not None:
            second[role], other.used, index = other.number, True, index + 2
        if second.get("over") == 10 and term.number <= 10:
            second["out_of"] = second.pop("over")
        if term.number < 1 and clause.at(index + 1).words in ("a", "an", "of a", "of an"):
            index += 1
        after = clause.at(index + 1 + (clause.at(index + 1).words in ("more", "extra")))
        counts = after if after.unknown or after.has(*FINDINGS, Tag.SITE, Tag.OTHER) or after.words == "of" else None
        found.append(Amount(term.number, term, after.get(Tag.UNIT), counts=counts, **second))
    return found


def _role(term: Term) -> str:
    return (
        "out_of"
        if term.has(Tag.OUT_OF)
        else "over"
        if term.has(Tag.OVER)
        else "upper"
        if term.words in ("or", "to")
        else ""
    )


def attach_amounts(clauses: list[Clause], earlier: list[Draft], now: datetime) -> None:
    for index, clause in enumerate(clauses):
        for amount in amounts_in(clause):
            if amount.value > MAX_VALUE or (amount.over or 0) > MAX_VALUE:
                continue
            if host := _host(amount, clauses, index, earlier, now) or _implied(amount, clause, now):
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
    if amount.unit or amount.out_of or amount.over:
        return not clause.has_unknown or amount.unit in word_set("strengths") or not amount.unit
    position = clause.terms.index(amount.term)
    rated = clause.at(position - 1).words == "a" and not amount.counts
    return rated or not (
        amount.counts
        or any(term.unknown for term in clause.terms[:position])
        or (amount.value == 1 and clause.at(position - 1).has(Tag.KNOWN))
    )


def _distance(amount: Amount, draft: Draft, clause: Clause) -> int:
    """An amount belongs to what came before it, unless it leads straight into something: "10 mg of propranolol"."""
    if draft.term.start < amount.term.start:
        return amount.term.start - draft.term.end + 3
    between = [term for term in clause if amount.term.end <= term.start < draft.term.start]
    return (
        0
        if draft.kind not in (*FELT, Kind.VITAL) and any(term.words == "of" for term in between[:2])
        else 1000 + len(between)
    )


def _fits(amount: Amount, draft: Draft) -> bool:
    if draft.kind is Kind.VITAL:
        units = data("daily_life")["readings"].get(draft.name, {}).get("units", "").split(", ")
        paired = (amount.over is not None) <= (draft.name == "blood pressure")
        return (
            paired
            and not amount.out_of
            and (amount.unit in units or not amount.unit)
            and not (amount.counts and amount.counts.unknown and amount.value < 30)
        )
    if amount.over is not None:
        return False
    if amount.out_of:
        return draft.kind in (*FELT, Kind.SLEEP)
    if amount.unit:
        return amount.unit in data("daily_life")["units"].get(draft.kind, "").split(", ")
    if draft.kind in FELT and amount.value == 0:
        return True
    if draft.kind in FELT:
        counted = amount.counts and (
            amount.counts.unknown
            or amount.counts is draft.term
            or amount.counts.words == "of"
            or amount.counts.has(Tag.SITE, Tag.OTHER)
        )
        return (
            amount.value <= 10
            and not counted
            and (draft.term.start < amount.term.start or not amount.counts)
            and amount.term.words != "half"
        )
    if draft.kind is Kind.SLEEP:
        return amount.value <= 24 and draft.earlier
    counted = amount.counts and amount.counts.unknown and draft.term.start < amount.term.start
    return not counted and (draft.kind is Kind.MEDICATION or amount.counts is draft.term or draft.name == "steps")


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
    is_later = clause.has(Tag.NOW, Tag.AGAIN, *TIMES) and first not in clause.drafts
    if first.kind is not Kind.VITAL and not (first.kind in (*FELT, Kind.MEDICATION) and is_later):
        return None
    draft = new_draft(first.kind, first.name, amount.term, now)
    draft.set(site=first.report.site, side=first.report.side)
    draft.again = True
    clause.drafts.append(draft)
    return draft


def _implied(amount: Amount, clause: Clause, now: datetime) -> Draft | None:
    """Some amounts say what they measure: "120 over 80", "90 bpm", "I took ten milligrams"."""
    if amount.over and amount.value > amount.over >= 30 and amount.value < 300 and not clause.has_unknown:
        draft = new_draft(Kind.VITAL, "blood pressure", amount.term, now)
    elif amount.unit == "bpm" and amount.term.personal:
        draft = new_draft(Kind.VITAL, "heart rate", amount.term, now)
    elif (
        amount.unit in ("°F", "°C", "degrees", "")
        and any(d.name == "fever" for d in clause.drafts)
        and 35 <= amount.value <= 110
    ):
        draft = new_draft(Kind.VITAL, "temperature", amount.term, now)
    elif amount.unit in word_set("doses") and clause.has(Tag.TAKE) and amount.term.personal:
        draft = new_draft(Kind.MEDICATION, UNNAMED_MEDICINE, amount.term, now)
        draft.doubt = (DoubtKind.WHICH_MEDICINE, "", "")
    else:
        return None
    clause.drafts.append(draft)
    return draft


def _give(amount: Amount, draft: Draft, clause: Clause) -> None:
    if amount.out_of not in (None, 10) or (amount.out_of and amount.value > 10):
        draft.set(severity=None, original_value=f"{amount.value:g}", scale=f"out of {amount.out_of:g}")
    elif draft.kind in FELT or amount.out_of:
        upper = amount.upper if amount.upper is not None and amount.upper <= 10 else None
        draft.set(
            severity=amount.value if upper is None else upper,
            original_value="" if upper is None else f"{amount.value:g} to {upper:g}",
        )
        draft.set(present=bool(draft.report.severity) or draft.kind is not Kind.SYMPTOM)
    elif draft.kind is Kind.VITAL:
        unit = (
            amount.unit
            if amount.unit not in ("", "degrees")
            else data("daily_life")["readings"].get(draft.name, {}).get("assumed", "")
        )
        draft.set(value=_as_reading(amount, draft.name), unit=unit, diastolic=amount.over)
    elif _is_count_and_strength(amount, draft) and not (clause.corrects or draft.earlier):
        _give_count_and_strength(amount, draft)
    else:
        corrected = draft.report.unit if draft.report.value is not None else ""
        assumed = "h" if draft.kind is Kind.SLEEP else "steps" if draft.name == "steps" else corrected
        draft.set(value=amount.value, unit=amount.unit or assumed)


def _as_reading(amount: Amount, name: str) -> float:
    """A recogniser writes "one thirty two" as 1.32."""
    in_hundreds = name in ("heart rate", "blood pressure") and amount.value < 3 and len(amount.term.words) == 4
    return round(amount.value * 100) if in_hundreds else amount.value


def _give_count_and_strength(amount: Amount, draft: Draft) -> None:
    """ "Two tablets, 500 mg" may be 500 in all or in each, so both are kept as said and nothing is multiplied."""
    said = [(draft.report.value or 0, draft.report.unit), (amount.value, amount.unit)]
    (strength, unit), (count, form) = sorted(said, key=lambda pair: _is_count(*pair))
    draft.set(value=strength, unit=unit, original_value=f"{count:g} {form or 'taken'}")


def _attach_single_units(clause: Clause) -> None:
    """ "A glass of water", "walked for an hour"."""
    for index, term in enumerate(clause):
        if (
            term.has(Tag.UNIT)
            and clause.at(index - 1).words in ("a", "an")
            and not clause.at(index + 1).has(Tag.AGO)
            and not clause.at(index - 2).has(Tag.NUMBER)
        ):
            amount = Amount(1, term, term.get(Tag.UNIT))
            hosts = [
                d for d in clause.drafts if d.kind is not Kind.VITAL and _fits(amount, d) and d.report.value is None
            ]
            if hosts:
                _give(amount, min(hosts, key=lambda d: _distance(amount, d, clause)), clause)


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
