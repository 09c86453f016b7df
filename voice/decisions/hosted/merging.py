"""Joins a model's view of a turn to the local reading, which keeps its intents, retractions and numbers."""

from dataclasses import replace

from symptoms.language.doubts import doubts_about
from symptoms.language.notes import note
from symptoms.language.prompt import read_prompt
from symptoms.language.repeats import is_named
from symptoms.language.reports import DoubtKind, Intent, Kind, Reading, Report
from symptoms.language.terms import UNNAMED_MEDICINE, Draft
from voice.decisions.hosted.client import Proposal
from voice.decisions.hosted.grounding import ground
from voice.decisions.hosted.passage import clauses_of
from voice.decisions.hosted.prompts import Case
from voice.decisions.hosted.verdict import Verdict

LIKELY, RULED_OUT = 0.5, 0.1  # probabilities
_ABOUT_NAMES = (DoubtKind.MEDICINE_NAME, DoubtKind.WHICH_MEDICINE, DoubtKind.SYMPTOM_NAME)


def kinds_to_extract(case: Case, verdict: Verdict) -> set[Kind]:
    """Empty when the local reading already has all that Decisions found."""
    if case.local.intent is Intent.OTHER_LANGUAGE:
        return set()  # nothing could be checked, and the words are already a note
    found = {kind for kind, probability in verdict.kinds.items() if probability >= LIKELY}
    return found if verdict.left_out >= LIKELY else found - {report.kind for report in case.local.reports}


def merge(case: Case, verdict: Verdict, proposals: list[Proposal]) -> Reading:
    local, wanted = case.local, kinds_to_extract(case, verdict)
    name_doubts = {d.report: (d.kind, d.heard, d.suggestion) for d in local.doubts if d.kind in _ABOUT_NAMES}
    drafts = [Draft(report, doubt=name_doubts.get(index)) for index, report in enumerate(local.reports)]
    twins, added = dict(zip(case.draft, drafts, strict=False)), list[Draft]()
    for proposal in (proposal for proposal in proposals if proposal.kind in wanted):
        if found := ground(proposal, case, [draft.report for draft in drafts + added]):
            if twin := twins.get(proposal.same_as or "") or _twin(found, drafts + added):
                _fill(twin, found)
            elif _is_news(found.report, case):
                added.append(found)

    _, dictated = clauses_of(case.text, case.context)
    doubted = [draft for draft in drafts if _is_ruled_out(draft.report, verdict) and not _was_asked_about(draft, case)]
    notes = [Draft(note(draft.report.quote, case.context.now)) for draft in doubted]
    kept = [draft for draft in drafts if draft not in doubted]
    if dictated:
        kept += _without_spare_notes(added + notes, besides=kept)
    else:
        kept = _without_spare_notes(kept + added + notes, besides=[])
    return replace(local, reports=tuple(draft.report for draft in kept), doubts=doubts_about(kept))


def _twin(found: Draft, drafts: list[Draft]) -> Draft | None:
    """The same thing, though the model didn't say so. The local reader may have mended a misheard name."""
    said = found.report
    for draft in drafts:
        same_entry = said.entry_id and said.entry_id == draft.report.entry_id
        heard_so = draft.doubt and draft.doubt[1] == said.name
        unnamed = draft.name == UNNAMED_MEDICINE and said.kind is Kind.MEDICATION
        if same_entry or heard_so or unnamed or is_named(draft.report, said):
            return draft
    return None


def _fill(twin: Draft, found: Draft) -> None:
    known, said = twin.report, found.report
    if known.name == UNNAMED_MEDICINE != said.name:
        twin.set(name=said.name)
        twin.doubt = found.doubt
    if known.present and known.severity is None and not known.scale:
        twin.set(severity=said.severity)
    if known.value is None and said.value is not None:
        twin.set(value=said.value, unit=said.unit, diastolic=said.diastolic)


def _is_news(report: Report, case: Case) -> bool:
    if report.entry_id:
        changed = all(replace(report, quote=saved.quote) != saved for saved in case.just_saved.values())
        return changed and report.entry_id not in case.local.retracted and case.local.intent is not Intent.UNDO
    taken_back = [saved.name for saved in case.context.recent if saved.entry_id in case.local.retracted]
    unmeasured = report.kind is Kind.VITAL and report.value is None
    return not unmeasured and report.name not in (*case.local.topics, *taken_back)


def _is_ruled_out(report: Report, verdict: Verdict) -> bool:
    """A medicine, a number, a denial or a change to a saved entry is too plainly meant to be a figure of speech."""
    plain = report.kind in (Kind.MEDICATION, Kind.NOTE) or report.entry_id or not report.present
    measured = report.severity is not None or report.value is not None or report.scale
    return verdict.kinds.get(report.kind, 1) <= RULED_OUT and not plain and not measured


def _was_asked_about(draft: Draft, case: Case) -> bool:
    return any(asked.name == draft.name for asked in read_prompt(case.context).earlier)


def _without_spare_notes(drafts: list[Draft], *, besides: list[Draft]) -> list[Draft]:
    """A note is spare when another entry quotes all of its words."""
    kept = [draft for draft in drafts if draft.kind is not Kind.NOTE]
    for draft in (draft for draft in drafts if draft.kind is Kind.NOTE):
        if not any(draft.report.quote.strip(" .!") in other.report.quote for other in kept + besides):
            kept.append(draft)
    return [draft for draft in drafts if draft in kept]
