"""Taking back an entry: "delete the coffee", "I didn't take it after all"."""

from datetime import date

from symptoms.language.prompt import Prompt
from symptoms.language.repeats import is_named
from symptoms.language.reports import Context, Kind
from symptoms.language.terms import FINDINGS, KINDS, TIMES, Clause, Draft, Stance, Tag, drafts_before
from symptoms.language.times import When, find_times, resolve


def take_retractions(clauses: list[Clause], prompt: Prompt, context: Context) -> list[str]:
    """The ids of saved entries that are taken back. The words that name them are not reports."""
    withdrawn: list[Draft] = []
    for index, clause in enumerate(clauses):
        if cue := _retraction_cue(clause):
            known = [*drafts_before(clauses, index), *(d for d in prompt.earlier if d not in prompt.offered)]
            saved = [] if cue == "denial" else [Draft(report) for report in context.recent]
            if cue == "delete" and (day := _day_named(clause, context)):
                known, saved = _on(day, known, context), _on(day, saved, context)
            named = _named(clause, known + saved, deleting=cue == "delete")
            if cue == "delete" and all(draft in clause.drafts for draft in named):
                named += _called(clause, known + saved)
            withdrawn += named or _pointed_at(clause, known, cue)
    for draft in withdrawn:
        draft.retracted = True
    return list(dict.fromkeys(draft.report.entry_id for draft in withdrawn if draft.report.entry_id))


def _day_named(clause: Clause, context: Context) -> date | None:
    [when] = find_times([clause], context.now) if clause.has(*TIMES) else [When()]
    return None if when.days_back is None else resolve(when, context.now)[0].date()


def _on(day: date, drafts: list[Draft], context: Context) -> list[Draft]:
    return [draft for draft in drafts if draft.report.at.astimezone(context.now.tzinfo).date() == day]


def _retraction_cue(clause: Clause) -> str:
    cues = {term.get(Tag.RETRACT): term for term in clause.tagged(Tag.RETRACT)}
    if "delete" in cues:
        lead = clause.terms[: clause.terms.index(cues["delete"])]
        told = any(term.has(Tag.VERB, Tag.DID) for term in lead)  # "I had to cancel yoga" is no order
        return "delete" if cues["delete"].stance is Stance.AFFIRMED and not told else ""
    if not clause.has(Tag.NOT) or clause.question or clause.has(Tag.ENDED, Tag.NOW):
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


def _called(clause: Clause, known: list[Draft]) -> list[Draft]:
    """By a name that is no report without its verb ("the walk"), or by words of a name that no list holds."""
    names = {term.get(tag) for term in clause for tag in KINDS} | {"note" for _ in clause.tagged(Tag.NOTE)}
    content = [term for term in clause if term.unknown or term.has(*FINDINGS, Tag.SITE)]
    words = {word for term in content for word in term.words.split()} - {"entry", "log", "journal"}
    strange = any(term.unknown and term.words in words for term in content)  # "remove dairy from my diet"
    sides = {"", *(term.get(Tag.SIDE) for term in clause)}
    known = [draft for draft in known if len(sides) == 1 or draft.report.side in sides]
    by_name = [draft for draft in known if draft.name in names and not strange]
    return (by_name or [draft for draft in known if words and words <= set(draft.name.casefold().split())])[:1]


def _pointed_at(clause: Clause, known: list[Draft], cue: str) -> list[Draft]:
    if clause.has_unknown or clause.has(*FINDINGS, Tag.NUMBER, Tag.SITE, Tag.NOTE):
        return []
    if clause.has(Tag.TAKE):
        return [draft for draft in known if draft.kind is Kind.MEDICATION][:1]
    return [] if cue == "denial" else known[: 2 if "both" in clause.words.split() else 1]
