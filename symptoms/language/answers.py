"""Short answers, which mean nothing without Juno's question."""

from datetime import datetime

from symptoms.language.body import side_of, sites
from symptoms.language.intents import opening_answer, stated_intents
from symptoms.language.phrases import word_set
from symptoms.language.prompt import Prompt
from symptoms.language.reports import Intent, Kind
from symptoms.language.terms import FELT, Clause, Draft, Tag
from symptoms.language.vocabulary import compose, listed


def apply_answer(clauses: list[Clause], prompt: Prompt, now: datetime) -> None:
    """The answer is about what Juno asked, unless the patient goes on to name that themselves."""
    answer = opening_answer(clauses)
    if answer is Intent.NONE:
        answer = _late_answer(clauses)
    named = [draft for clause in clauses for draft in clause.drafts if not draft.earlier and not draft.aside]
    names = {draft.name for draft in named}
    _answer_offers(answer, names, prompt)
    for draft in prompt.guessed:
        if (
            answer is Intent.NO and not draft.changed
        ):  # the name was wrong, and the patient's words are all that is left
            draft.set(kind=Kind.NOTE, name="note", severity=None)
    described = answer is Intent.YES or not all(stated_intents(clause) or clause.question for clause in clauses)
    for draft in prompt.assumed:
        draft.changed = draft.name not in names and (draft.changed or described)
    for draft in prompt.earlier[:1]:
        if draft.changed and draft.kind is Kind.MEDICATION and draft.report.value and not draft.report.unit:
            draft.set(unit=prompt.unit)
        if "still" in prompt.wants and answer is Intent.NO and draft.kind in FELT and draft.report.entry_id:
            draft.set(ended_at=now)
    # "Where would you put it, from zero to ten?" asks for no place.
    asks_where = ("site" in prompt.wants or prompt.site) and "number" not in prompt.wants
    if asks_where and prompt.earlier and not any(draft.kind in FELT for draft in named):
        _place(prompt.earlier[0], clauses)


def _late_answer(clauses: list[Clause]) -> Intent:
    """The yes of "now you mention it, yes", and the one implied by "only on the stairs" or "twice this morning"."""
    for clause in clauses[:3]:
        if clause.drafts:
            break
        if len(clause.terms) <= 2 and (answer := opening_answer([clause])) is not Intent.NONE:
            return answer
    qualified = bool(clauses) and clauses[0].at(0).words in word_set("qualified_yes")
    return Intent.YES if qualified and not clauses[0].drafts and not clauses[0].has(Tag.NOT) else Intent.NONE


def _answer_offers(answer: Intent, names: set[str], prompt: Prompt) -> None:
    chose = any(draft.name in names for draft in prompt.offered)
    for position, draft in enumerate(prompt.offered):
        if draft.name in names:
            draft.changed = False
        elif answer is Intent.NO and not draft.changed and draft.kind in (*FELT, Kind.MEDICATION):
            draft.set(present=False)
        elif answer is Intent.YES and not chose and (position == 0 or "choice" not in prompt.wants):
            draft.changed = True


def _place(draft: Draft, clauses: list[Clause]) -> None:
    clause, site = next(((clause, site) for clause in clauses for site in sites(clause)), (None, None))
    if clause and site and draft.kind is Kind.SYMPTOM:
        name = compose(site.get(Tag.SITE), draft.name) if draft.name in listed(Tag.SENSATION) else draft.name
        draft.set(name=name, site=site.get(Tag.SITE), side=side_of(clause, site))
