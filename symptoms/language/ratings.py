"""Gives each rating that is no plain amount, such as "mild" or "it's a four now", to the thing that it describes."""

from datetime import timedelta

from symptoms.language.quantities import Amount, amounts_in
from symptoms.language.reports import Context, Kind
from symptoms.language.terms import FELT, TIMES, Clause, Draft, Stance, Tag, drafts_before, new_draft
from symptoms.language.vocabulary import is_rateable

STILL_IN_MIND = timedelta(hours=16)


def attach_rating(clauses: list[Clause], index: int, earlier: list[Draft]) -> None:
    clause = clauses[index]
    before = drafts_before(clauses, index)
    of_the_day = clause.has(*TIMES, Tag.UNIT, Tag.HEALTH) and not clause.has(Tag.IT)  # "terrible morning"
    unrated = [draft for draft in earlier[:1] if draft.report.severity is None and not of_the_day]
    for position, term in enumerate(clause):
        if not term.has(Tag.RATING) or term.stance is not Stance.AFFIRMED or clause.at(position + 1).unknown:
            continue
        near = sorted(clause.drafts, key=lambda draft: abs(draft.term.start - term.end))
        for draft in near or ([] if clause.has_unknown or clause.has(Tag.SELF) else [*before, *unrated][:1]):
            kinds = (Kind.SLEEP,) if term.get(Tag.RATING) == "quality" else (*FELT, Kind.SLEEP)
            if draft.kind in kinds and draft.report.present and not draft.report.original_value:
                draft.set(original_value=term.words)
                break


def is_rating(amount: Amount, clause: Clause) -> bool:
    """People say "a four" of a severity, and never of a dose."""
    article = clause.at(clause.terms.index(amount.term) - 1).words in ("a", "an")
    return amount.out_of == 10 or (article and amount.value <= 10 and not (amount.unit or amount.counts or amount.over))


def rate_again(clauses: list[Clause], context: Context) -> None:
    """After talk of tablets, "it's down to a four" is a new rating of the one symptom that is going on."""
    felt = [saved for saved in context.recent if saved.kind is Kind.SYMPTOM and saved.present and not saved.ended_at]
    felt = [saved for saved in felt if context.now - saved.at < STILL_IN_MIND and is_rateable(saved.name)]
    if len({saved.name for saved in felt}) != 1 or any(clause.drafts for clause in clauses):
        return
    for clause in clauses:
        for amount in [] if clause.has_unknown or clause.has(Tag.HABIT) else amounts_in(clause):
            if is_rating(amount, clause) and amount.value <= 10 and amount.term.stance is Stance.AFFIRMED:
                clause.drafts.append(new_draft(Kind.SYMPTOM, felt[0].name, amount.term, context.now))
                clause.drafts[-1].set(severity=amount.value, site=felt[0].site, side=felt[0].side)
                return
