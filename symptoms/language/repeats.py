"""One thing said twice is one entry, in the same turn or across two."""

from collections import defaultdict
from dataclasses import replace
from datetime import timedelta

from symptoms.language.prompt import Prompt
from symptoms.language.reports import Context, Kind, Precision, Report
from symptoms.language.terms import Draft

SAME_DOSE = timedelta(minutes=45)
SAME_DOSE_ROUGHLY = timedelta(hours=4)  # when either time is only a part of the day
_DETAILS = ("severity", "value", "diastolic", "side", "site", "ended_at")


def is_named(known: Report, said: Report) -> bool:
    """Whether `said` can stand for `known`, as "the pain" can for a headache."""
    loosely = known.name.endswith(f" {said.name}") or (said.name == "pain" and known.name.endswith("ache"))
    same = known.name == said.name or (loosely and known.kind is Kind.SYMPTOM and not said.site)
    return known.kind is said.kind and same and (said.side == known.side or "" in (said.side, known.side))


def merge_repeats(drafts: list[Draft], prompt: Prompt, context: Context) -> list[Draft]:
    kept: defaultdict[tuple[Kind, bool], list[Draft]] = defaultdict(list)
    merged = set()
    # Those with a site go first, so that "the pain" finds its knee wherever that was said.
    for draft in sorted(drafts, key=lambda each: not (each.report.site or each.earlier)):
        group = kept[draft.kind, draft.report.present]
        if twin := next((other for other in group[-12:] if _repeats(draft, other)), None):
            twin.report = _filled(twin.report, draft.report)
            merged.add(draft)
        else:
            group.append(draft)
            if saved := _saved_twin(draft, prompt, context):
                draft.report = _filled(saved, draft.report)
    return [draft for draft in drafts if draft not in merged]


def _repeats(draft: Draft, other: Draft) -> bool:
    at_other_time = draft.timed and other.timed and draft.report.at != other.report.at
    return not draft.again and not at_other_time and _agrees(other.report, draft.report)


def _saved_twin(draft: Draft, prompt: Prompt, context: Context) -> Report | None:
    if draft.earlier or draft.again or not draft.report.present or draft.kind in (Kind.FOOD, Kind.NOTE):
        return None
    doses = [saved for saved in context.recent if saved.kind is Kind.MEDICATION and _is_same_dose(saved, draft)]
    in_focus = [known.report for known in prompt.earlier if known.report.entry_id and not draft.timed]
    in_focus = [saved for saved in in_focus if saved.kind is not Kind.MEDICATION or saved.value is None]
    answers = "number" in prompt.wants and (draft.report.severity is not None or draft.report.value is not None)
    in_focus = [saved for saved in in_focus if answers or saved.at.date() == context.now.date()]
    twins = (saved for saved in (*doses, *in_focus) if saved.present and not saved.ended_at)
    return next((saved for saved in twins if _agrees(saved, draft.report)), None)


def _is_same_dose(saved: Report, draft: Draft) -> bool:
    said = draft.report
    if said.habitual:
        return True
    if said.precision is Precision.MINUTE and (saved.precision is Precision.MINUTE or not draft.timed):
        return abs(saved.at - said.at) <= SAME_DOSE
    return abs(saved.at - said.at) <= SAME_DOSE_ROUGHLY


def _agrees(known: Report, said: Report) -> bool:
    pairs = [(getattr(known, name), getattr(said, name)) for name in (*_DETAILS, "unit")]
    no_conflict = all(old == new or old in (None, "") or new in (None, "") for old, new in pairs)
    return no_conflict and is_named(known, said) and known.habitual == said.habitual


def _filled(report: Report, more: Report) -> Report:
    names = (*_DETAILS, "unit", "original_value", "scale")
    return replace(report, **{name: getattr(more, name) for name in names if getattr(report, name) in (None, "")})
