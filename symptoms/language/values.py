"""Writes an amount into the draft that it describes: as a severity, a reading, a count or a strength."""

from symptoms.language.phrases import word_set
from symptoms.language.quantities import Amount
from symptoms.language.reports import Kind
from symptoms.language.terms import FELT, Clause, Draft
from symptoms.language.vocabulary import reading_facts


def give(amount: Amount, draft: Draft, clause: Clause) -> None:
    if draft.kind in FELT or amount.out_of:
        give_severity(amount, draft)
    elif draft.report.diastolic and not amount.over and clause.at(clause.terms.index(amount.term) - 1).words == "over":
        draft.set(diastolic=amount.value)  # "sorry, over ninety"
    elif draft.kind is Kind.VITAL:
        _give_reading(amount, draft)
    elif is_count_and_strength(amount, draft) and _counts_its_strength(amount, draft, clause):
        _give_each(amount, draft)
    elif is_count_and_strength(amount, draft) and not (clause.corrects or draft.earlier):
        _give_count_and_strength(amount, draft)
    else:
        assumed = {"sleep": "h", "nap": "h", "steps": "steps"}.get(draft.name, "")
        draft.set(value=amount.value, unit=amount.unit or draft.report.unit or assumed)


def give_severity(amount: Amount, draft: Draft) -> None:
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


def _counts_its_strength(amount: Amount, draft: Draft, clause: Clause) -> bool:
    """True of the 500 in "two 500 mg tablets" and "two tablets, 500 mg each"."""
    if _is_count(amount.value, amount.unit) or draft.report.value == 1:
        return False
    lead = [term for term in clause if term.start < amount.term.start and term.words not in word_set("between_counts")]
    return (bool(lead) and lead[-1].number == draft.report.value) or any(term.words == "each" for term in clause)


def _give_each(amount: Amount, draft: Draft) -> None:
    """The count is the dose, because the strength alone would understate it, and their product was never said."""
    draft.strength = (amount.value, amount.unit)
    draft.set(unit=draft.report.unit or "tablets", original_value=f"{amount.value:g} {amount.unit}".strip() + " each")


def _give_count_and_strength(amount: Amount, draft: Draft) -> None:
    """Both are kept as said, since "two tablets, 500 mg" may be 500 in all or in each."""
    said = [(draft.report.value or 0, draft.report.unit), (amount.value, amount.unit)]
    (strength, unit), (count, form) = sorted(said, key=lambda pair: _is_count(*pair))
    draft.set(value=strength, unit=unit, original_value="" if count == 1 else f"{count:g} {form or 'tablets'}")


def is_count_and_strength(amount: Amount, draft: Draft) -> bool:
    said = draft.report
    if draft.kind is not Kind.MEDICATION or said.value is None:
        return False
    return _is_count(said.value, said.unit) != _is_count(amount.value, amount.unit)


def _is_count(value: float, unit: str) -> bool:
    return unit not in word_set("strengths") if unit else value < 5
