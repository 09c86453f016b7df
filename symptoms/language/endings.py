"""What has stopped closes its open entry. With none to close, it is logged as absent, or as a finished spell."""

from datetime import timedelta

from symptoms.language.body import sites
from symptoms.language.prompt import Prompt
from symptoms.language.repeats import is_named
from symptoms.language.reports import Context, Kind, Report
from symptoms.language.terms import FELT, TIMES, Clause, Draft, Stance, Tag, drafts_before

STILL_OPEN = timedelta(days=14)


def apply_endings(clauses: list[Clause], prompt: Prompt, context: Context) -> None:
    for index, clause in enumerate(clauses):
        clause.ends = any(_says_ended(clause, position) for position in range(len(clause.terms)))
        if not clause.ends:
            continue
        felt = [draft for draft in clause.drafts if draft.kind in FELT]
        for draft in felt:
            _end_named(draft, clause, drafts_before(clauses, index), context)
        for draft in clause.drafts:
            if draft.kind is Kind.MEDICATION and not felt and not clause.has(Tag.IT) and _is_given_up(clause):
                draft.set(present=False, habitual=True)
        if not felt and not clause.has_unknown and (clause.has(Tag.IT) or not clause.drafts):
            places = {site.get(Tag.SITE) for site in sites(clause)}  # "my knee is fine now"
            known = [d for d in drafts_before(clauses, index) or prompt.earlier if d.kind in FELT]
            known = [d for d in known if not (d.earlier and (d.report.ended_at or not d.report.present))]
            for draft in [d for d in known if not places or places & {d.report.site, d.name.removesuffix("ache")}][:1]:
                draft.set(**{"present": False} if draft in prompt.offered else {"ended_at": context.now})


def _says_ended(clause: Clause, position: int) -> bool:
    term, after = clause.at(position), clause.at(position + 1)
    if term.get(Tag.ENDED) == "after_not":
        return term.stance is Stance.DENIED
    if not term.has(Tag.ENDED) or term.stance is not Stance.AFFIRMED:
        return False
    if term.get(Tag.ENDED) == "after_symptom" and not clause.at(position - 1).has(Tag.SYMPTOM, Tag.SENSATION):
        return False
    if after.words == "around":  # "gone around nine", but not "gone around to my back"
        stands_last = clause.at(position + 2).has(Tag.NUMBER, *TIMES)
    else:
        stands_last = after.has(Tag.STOP, Tag.NOW, *TIMES) or after.words in ("at", "about", "completely", "after")
    return stands_last or not term.has(Tag.AMBIGUOUS) or (clause.has(Tag.MEDICATION) and _is_given_up(clause))


def _is_given_up(clause: Clause) -> bool:
    """The cue comes first in "stopped my sertraline", unlike in "the ibuprofen wore off"."""
    return clause.tagged(Tag.ENDED, Tag.NOT, Tag.MEDICATION)[0].has(Tag.ENDED, Tag.NOT)


def _end_named(draft: Draft, clause: Clause, before: list[Draft], context: Context) -> None:
    if said := next((other for other in before if other.report.present and is_named(other.report, draft.report)), None):
        said.set(ended_at=context.now)
        clause.drafts.remove(draft)
    elif saved := _open_entry(draft.report, context):
        draft.report, draft.earlier = saved, True
        draft.set(ended_at=context.now)
    else:
        draft.set(present=False)


def _open_entry(said: Report, context: Context) -> Report | None:
    lasting = (saved for saved in context.recent if saved.present and not saved.ended_at)
    return next((saved for saved in lasting if context.now - saved.at < STILL_OPEN and is_named(saved, said)), None)
