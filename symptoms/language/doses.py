"""Whether a medicine was taken, or is only taken as a rule."""

from datetime import datetime

from symptoms.language.prompt import Prompt
from symptoms.language.reports import Kind
from symptoms.language.terms import Clause, Draft, Stance, Tag, drafts_before, nearby, new_draft
from symptoms.language.vocabulary import is_event


def mark_doses(clauses: list[Clause], prompt: Prompt, now: datetime) -> None:
    for index, clause in enumerate(clauses):
        for draft in clause.drafts:
            draft.again = clause.has(Tag.AGAIN) and (draft.kind is not Kind.SYMPTOM or is_event(draft.name))
            if draft.kind is Kind.MEDICATION:
                draft.set(habitual=_is_habit(clauses, index, asked="habits" in prompt.wants))
        if _takes_something(clause) or _forgets_something(clause):
            _add_unnamed_dose(clause, [*drafts_before(clauses, index), *prompt.earlier], now)


def _is_habit(clauses: list[Clause], index: int, *, asked: bool) -> bool:
    """The verb at the head of a list speaks for all of it: "I take" tells of a habit, and "I took" of a dose."""
    for clause in [clauses[index], *nearby(clauses, index, -1)]:
        verbs = {term.get(Tag.TAKE) for term in clause.tagged(Tag.TAKE)}
        just_now = any(term.words in ("did", "had", "today", "tonight", "now") for term in clause)
        if "dose" in verbs or just_now or clause.has(Tag.MISSED):
            return False
        if "habit" in verbs or clause.has(Tag.HABIT):
            return True
        if not clause.bare or clause.link == "stop":
            break
    return asked or any(c.bare and c.has(Tag.HABIT) and not c.drafts for c in nearby(clauses, index, 1, reach=2))


def _takes_something(clause: Clause) -> bool:
    took = any(term.get(Tag.TAKE) == "dose" and term.stance is Stance.AFFIRMED for term in clause)
    took |= clause.bare and clause.link == "and" and clause.at(0).words in ("again", "another")  # "…and again at two"
    return took and not clause.drafts and not clause.has_unknown and clause.has(Tag.IT, Tag.NUMBER, Tag.AGAIN)


def _forgets_something(clause: Clause) -> bool:
    forgot = any(term.stance is Stance.AFFIRMED for term in clause.tagged(Tag.MISSED))
    return forgot and not clause.drafts and not clause.has_unknown


def _add_unnamed_dose(clause: Clause, known: list[Draft], now: datetime) -> None:
    """For "I took another", "I usually take ten but I took twenty" and "I meant to take it, but I forgot"."""
    last = next((draft for draft in known if draft.kind is Kind.MEDICATION), None)
    missed = clause.has(Tag.MISSED)
    if last and (
        last.report.habitual or last.aside or (not missed and (clause.has(Tag.AGAIN) or not last.report.present))
    ):
        last.retracted = not last.report.present and not last.earlier and clause.has(Tag.IT)  # late, and not missed
        draft = new_draft(Kind.MEDICATION, last.name, clause.tagged(Tag.TAKE, Tag.MISSED, Tag.AGAIN)[0], now)
        draft.set(present=not missed)
        draft.again = True
        clause.drafts.append(draft)
