"""Gives each rating in words, such as "mild" or "slept badly", to the thing that it describes."""

from symptoms.language.reports import Kind
from symptoms.language.terms import FELT, Clause, Draft, Stance, Tag, drafts_before


def attach_rating(clauses: list[Clause], index: int, earlier: list[Draft]) -> None:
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
