"""Holds each of a model's proposals against the patient's words, and drops what they don't support."""

from dataclasses import replace

from symptoms.language.amounts import MAX_VALUE
from symptoms.language.doses import mark_doses
from symptoms.language.notes import note
from symptoms.language.phrases import data, phrases
from symptoms.language.prompt import Prompt
from symptoms.language.quantities import Amount, amounts_in
from symptoms.language.reports import Kind, Report
from symptoms.language.terms import FELT, FINDINGS, UNNAMED_MEDICINE, Draft, Stance, Tag
from symptoms.language.times import attach_times, find_times
from symptoms.language.vocabulary import reading_facts
from voice.decisions.hosted.client import Proposal
from voice.decisions.hosted.naming import named_draft
from voice.decisions.hosted.passage import Passage, find_passage
from voice.decisions.hosted.prompts import Case


def ground(proposal: Proposal, case: Case, taken: list[Report]) -> Draft | None:
    """What the words say of the proposed thing. `taken` are the turn's reports so far, whose amounts are spoken for."""
    passage = find_passage(case.text, case.context, quote=proposal.quote, said=proposal.said)
    if passage is None or passage.is_aside:
        return None
    if proposal.kind is Kind.NOTE:
        return Draft(note(passage.quote, case.context.now))
    draft = _draft(proposal, passage, case)
    if draft is None or not _is_borne_out(proposal, passage, is_new=not draft.earlier):
        return None
    draft.set(quote=passage.quote, present=proposal.present)
    _read_time_and_habit(draft, passage, case)
    amounts = [amount for clause in passage.clauses for amount in amounts_in(clause) if amount.term in passage.terms]
    # New things may share a rating, but one that belongs to this turn's nausea never changes a saved headache.
    _give_severity(draft, proposal.severity, amounts, taken if draft.report.entry_id else [])
    _give_value(draft, proposal.value, amounts, taken)
    return draft


def _draft(proposal: Proposal, passage: Passage, case: Case) -> Draft | None:
    """It is `earlier` when it adds to something that the model was shown."""
    named = named_draft(proposal, passage, case.context)
    if proposal.same_as is None:
        return named
    known = (case.draft | case.just_saved).get(proposal.same_as)
    if known is None or known.kind is not proposal.kind or known.present != proposal.present:
        return None
    if named and known.name == UNNAMED_MEDICINE:
        return replace(named, report=replace(known, name=named.name), earlier=True)
    if named and named.name != known.name and (known.kind is Kind.MEDICATION or passage.anchor.has(Tag(known.kind))):
        return None  # the words name something else
    return Draft(known, passage.anchor, earlier=True)


def _is_borne_out(proposal: Proposal, passage: Passage, *, is_new: bool) -> bool:
    """Whether the words say that it is there, or that it is not. A known thing keeps the presence that it has."""
    denied = passage.anchor.stance is Stance.DENIED
    if not is_new:
        return not (denied and passage.anchor.has(*FINDINGS) and proposal.present)
    if proposal.present:
        return not denied
    return proposal.kind in (*FELT, Kind.MEDICATION) and (denied or passage.has(Tag.NOT, Tag.MISSED, Tag.ENDED))


def _read_time_and_habit(draft: Draft, passage: Passage, case: Case) -> None:
    """The local reader does this. It also claims the numbers that are times, which can't then be amounts."""
    now = case.context.now
    next(clause for clause in passage.clauses if passage.anchor in clause.terms).drafts.append(draft)
    if not draft.earlier:
        mark_doses(passage.clauses, Prompt(), now)
    attach_times(passage.clauses, find_times(passage.clauses, now), [], now)


def _give_severity(draft: Draft, severity: float | None, amounts: list[Amount], taken: list[Report]) -> None:
    if severity is None or severity > 10 or draft.kind not in (*FELT, Kind.SLEEP) or not draft.report.present:
        return
    ratings = [amount for amount in amounts if not amount.unit and not amount.over and amount.out_of in (None, 10)]
    said = sum(severity in (amount.value, amount.upper) for amount in ratings)
    if said > sum(report.severity == severity for report in taken):
        draft.set(severity=severity, original_value="", scale="")


def _give_value(draft: Draft, value: float | None, amounts: list[Amount], taken: list[Report]) -> None:
    said = [amount for amount in amounts if amount.value == value and _measures(amount, draft.report)]
    claimed = sum(report.value == value for report in taken)
    for amount in said[claimed : claimed + 1]:
        assumed = "h" if draft.kind is Kind.SLEEP else reading_facts(draft.name).get("assumed", "")
        draft.set(value=value, unit=amount.unit or draft.report.unit or assumed, diastolic=amount.over)


def _measures(amount: Amount, report: Report) -> bool:
    if report.kind in FELT or amount.out_of or max(amount.value, amount.over or 0) > MAX_VALUE:
        return False
    if report.kind is Kind.VITAL:
        units = reading_facts(report.name).get("units")
        return not amount.unit or not units or amount.unit in phrases(units)
    return not amount.over and (not amount.unit or amount.unit in phrases(data("daily_life")["units"][report.kind]))
