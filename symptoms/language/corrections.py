"""Changing something said a moment ago, in this turn or the last."""

from datetime import datetime

from symptoms.language.body import sites
from symptoms.language.intents import stated_intents
from symptoms.language.phrases import data
from symptoms.language.prompt import Prompt
from symptoms.language.repeats import is_named
from symptoms.language.reports import Intent, Kind
from symptoms.language.revisions import tells_of_change
from symptoms.language.terms import (
    FELT,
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
from symptoms.language.vocabulary import compose


def apply_corrections(clauses: list[Clause], prompt: Prompt, now: datetime) -> None:
    for index, clause in enumerate(clauses):
        before = drafts_before(clauses, index)
        if Intent.UNDO in stated_intents(clause) and (said := clause.drafts[::-1] or before):
            said[0].retracted = True  # the undo is spent on this turn, and must not reach the last one
            clause.terms = [term for term in clause if term.get(Tag.INTENT) != Intent.UNDO]
        elif clause.drafts:
            _correct_name(clauses, index, [d for d in before[:2] if d.report.present] or prompt.earlier, prompt)
        elif candidates := before or [draft for draft in prompt.earlier if draft not in prompt.offered]:
            _correct_place(clause, candidates[0], now)


def _correct_name(clauses: list[Clause], index: int, candidates: list[Draft], prompt: Prompt) -> None:
    """In "ibuprofen, no, paracetamol" the first draft takes the second name, and keeps all else that was said."""
    clause = clauses[index]
    new = clause.drafts[0]
    same = next((d for d in candidates if d.report.entry_id and is_named(d.report, new.report)), None)
    is_news = clause.corrects != "time" and (clause.has(Tag.AGAIN, *TIMES) or tells_of_change(clauses, index))
    split = not clause.has(Tag.NUMBER) and any(c.corrects and not c.link for c in nearby(clauses, index, 1, reach=1))
    if same and (clause.corrects or split) and new.report.present and not is_news:
        same.term, clause.drafts[0] = new.term, same  # "actually the nausea is a five" amends it
        return
    alike = [d for d in candidates if d.report.present and (d.kind is new.kind or {d.kind, new.kind} <= set(FELT))]
    old = next((draft for draft in alike if draft not in (*prompt.offered, *prompt.assumed) and not draft.aside), None)
    if not old or new.term.stance is not Stance.AFFIRMED or clause.has(Tag.AGAIN):
        return
    if old.earlier and (same or clause.has(Tag.NOW) or any(term.words in ("too", "as well") for term in clause)):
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
    lessens = data("words")["near_misses"].get(old.name) == clause.drafts[0].name
    if lessens and "near" in clause.drafts[0].name.split() and (clause.corrects or "only" in clause.words.split()):
        return True  # "well, I only nearly fainted"
    names_it = clause.has(Tag.IT) and not (old.earlier and (clause.has_unknown or "me" in clause.words.split()))
    if clause.corrects == "surely" or (clause.corrects and names_it):  # but not "actually it's making me sick"
        return True
    if old.earlier:  # after a question, "no, just tired" is an answer
        return clause.corrects == "no" and clause.bare and not prompt.asks
    return bool(clause.corrects) and clause.link != "stop" and (clause.bare or old.kind is Kind.MEDICATION)


def _correct_place(clause: Clause, draft: Draft, now: datetime) -> None:
    if clause.has(Tag.RATING, Tag.ENDED):
        return  # "actually my other knee is fine"
    for site in sites(clause)[:1] if clause.corrects and draft.report.site else []:
        sensation = draft.name.removeprefix(f"{draft.report.site} ")
        draft.set(
            name=compose(site.get(Tag.SITE), sensation if sensation != draft.name else "pain"), site=site.get(Tag.SITE)
        )
    for index, term in enumerate(clause):
        pointed = clause.at(index - 1).has(Tag.KNOWN, Tag.MINE, Tag.CORRECTION) and term.stance is Stance.AFFIRMED
        if term.has(Tag.SIDE) and pointed and draft.kind is Kind.SYMPTOM and not clause.has_unknown:
            if draft.report.side in ("", term.get(Tag.SIDE)) or clause.corrects or not _says_also(clause):
                draft.set(side=term.get(Tag.SIDE))
            else:
                clause.drafts.append(new_draft(Kind.SYMPTOM, draft.name, term, now))
                clause.drafts[-1].set(site=draft.report.site, side=term.get(Tag.SIDE))


def _says_also(clause: Clause) -> bool:
    """As in "and the left one" and "now the left one too"."""
    also = clause.has(Tag.AGAIN, Tag.NOW) or any(term.words in ("too", "as well") for term in clause)
    return also or clause.adds or clause.link == "and"
