"""Changing or taking back something said a moment ago, in this turn or the last."""

from symptoms.language.body import sites
from symptoms.language.intents import stated_intents
from symptoms.language.prompt import Prompt
from symptoms.language.repeats import is_named
from symptoms.language.reports import Context, Intent, Kind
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
)
from symptoms.language.vocabulary import compose


def apply_corrections(clauses: list[Clause], prompt: Prompt) -> None:
    for index, clause in enumerate(clauses):
        before = drafts_before(clauses, index)
        if Intent.UNDO in stated_intents(clause) and (said := clause.drafts[::-1] or before):
            said[0].retracted = True  # the undo is spent on this turn, and must not reach the last one
            clause.terms = [term for term in clause if term.get(Tag.INTENT) != Intent.UNDO]
        elif clause.drafts:
            _correct_name(clauses, index, [d for d in before[:2] if d.report.present] or prompt.earlier, prompt)
        elif candidates := before or [draft for draft in prompt.earlier if draft not in prompt.offered]:
            _correct_place(clause, candidates[0])


def _correct_name(clauses: list[Clause], index: int, candidates: list[Draft], prompt: Prompt) -> None:
    """In "ibuprofen, no, paracetamol" the first draft takes the second name, and keeps all else that was said."""
    clause = clauses[index]
    new = clause.drafts[0]
    same = next((d for d in candidates if d.report.entry_id and is_named(d.report, new.report)), None)
    if same and clause.corrects and new.report.present and not clause.has(Tag.AGAIN, Tag.NOW, *TIMES):
        same.term, clause.drafts[0] = new.term, same  # "actually the nausea is a five" amends it
        return
    alike = [d for d in candidates if d.report.present and (d.kind is new.kind or {d.kind, new.kind} <= set(FELT))]
    old = next((draft for draft in alike if draft not in (*prompt.offered, *prompt.assumed) and not draft.aside), None)
    if not old or new.term.stance is not Stance.AFFIRMED or clause.has(Tag.AGAIN):
        return
    around = [clause, *nearby(clauses, index, 1, reach=1), *nearby(clauses, index, -1, reach=1)]
    denials = [d for other in around for d in other.drafts if d.name == old.name and not d.report.present]
    if (old.earlier and denials and new.kind is Kind.MEDICATION) or _is_renaming(clause, old, prompt):
        old.set(kind=new.kind, name=new.name, site=new.report.site, side=new.report.side or old.report.side)
        old.doubt = new.doubt
        clause.drafts[:1] = [old] if old.earlier else []
        for denial in denials:  # "it was prednisolone, not prednisone"
            denial.retracted = True


def _is_renaming(clause: Clause, old: Draft, prompt: Prompt) -> bool:
    if (
        old.earlier
        and old.kind is Kind.MEDICATION
        and (old.name == UNNAMED_MEDICINE or "medicine_name" in prompt.wants)
    ):
        return True
    if clause.corrects == "surely" or (clause.corrects and clause.has(Tag.IT)):
        return True
    if old.earlier:  # after a question, "no, just tired" is an answer
        return clause.corrects == "no" and clause.bare and not prompt.asks
    return bool(clause.corrects) and clause.link != "stop" and (clause.bare or old.kind is Kind.MEDICATION)


def _correct_place(clause: Clause, draft: Draft) -> None:
    for site in sites(clause)[:1] if clause.corrects and draft.report.site else []:
        sensation = draft.name.removeprefix(f"{draft.report.site} ")
        draft.set(
            name=compose(site.get(Tag.SITE), sensation if sensation != draft.name else "pain"), site=site.get(Tag.SITE)
        )
    for index, term in enumerate(clause):
        pointed = clause.at(index - 1).has(Tag.KNOWN, Tag.MINE, Tag.CORRECTION) and term.stance is Stance.AFFIRMED
        if term.has(Tag.SIDE) and pointed and draft.kind is Kind.SYMPTOM and not clause.has_unknown:
            draft.set(side=term.get(Tag.SIDE))


def take_retractions(clauses: list[Clause], prompt: Prompt, context: Context) -> list[str]:
    """The ids of saved entries that are taken back. The words that name them are not reports."""
    withdrawn: list[Draft] = []
    for index, clause in enumerate(clauses):
        if cue := _retraction_cue(clause):
            known = [*drafts_before(clauses, index), *(d for d in prompt.earlier if d not in prompt.offered)]
            saved = [] if cue == "denial" else [Draft(report) for report in context.recent]
            withdrawn += _named(clause, known + saved, deleting=cue == "delete") or _pointed_at(clause, known, cue)
    for draft in withdrawn:
        draft.retracted = True
    return list(dict.fromkeys(draft.report.entry_id for draft in withdrawn if draft.report.entry_id))


def _retraction_cue(clause: Clause) -> str:
    cues = {term.get(Tag.RETRACT): term for term in clause.tagged(Tag.RETRACT)}
    if "delete" in cues:
        return "delete" if cues["delete"].stance is Stance.AFFIRMED else ""
    if not clause.has(Tag.NOT) or clause.question or clause.has(Tag.ENDED):
        return ""
    not_taken = clause.has(Tag.TAKE) and clause.has(Tag.IT) and not clause.has(*TIMES)
    return "after_all" if cues else "denial" if clause.corrects or not_taken else ""


def _named(clause: Clause, known: list[Draft], *, deleting: bool) -> list[Draft]:
    withdrawn = []
    for draft in clause.drafts:
        if not draft.earlier and (deleting or not draft.report.present):
            meant = [d for d in known if is_named(d.report, draft.report) and (deleting or d.report.present)]
            withdrawn += [draft, *meant[:1]] if meant or deleting else []
    return withdrawn


def _pointed_at(clause: Clause, known: list[Draft], cue: str) -> list[Draft]:
    if clause.has_unknown or clause.has(*FINDINGS, Tag.NUMBER):
        return []
    if clause.has(Tag.TAKE):
        return [draft for draft in known if draft.kind is Kind.MEDICATION][:1]
    return [] if cue == "denial" else known[:1]
