"""Words that bear on something already said: answers, corrections, endings and retractions."""

from dataclasses import replace
from datetime import datetime, timedelta

from symptoms.language.amounts import UNNAMED_MEDICINE
from symptoms.language.intents import opening_answer, stated_intents
from symptoms.language.prompt import Prompt
from symptoms.language.reports import Context, Intent, Kind, Precision, Report
from symptoms.language.terms import FELT, FINDINGS, TIMES, Clause, Draft, Stance, Tag, nearby
from symptoms.language.vocabulary import compose, listed

SAME_DOSE = timedelta(minutes=45)
STILL_OPEN = timedelta(days=14)
Drafts = list[Draft]


def _before(clauses: list[Clause], index: int) -> Drafts:
    return [draft for clause in nearby(clauses, index, -1) for draft in reversed(clause.drafts) if not draft.retracted]


def apply_corrections(clauses: list[Clause], prompt: Prompt) -> None:
    """ "Ibuprofen, no, paracetamol" keeps one draft, with the second name and all else that was said of the first."""
    for index, clause in enumerate(clauses):
        before = _before(clauses, index)
        if Intent.UNDO in stated_intents(clause) and (clause.drafts or before):
            (clause.drafts or before)[-1 if clause.drafts else 0].retracted = True
            clause.terms = [term for term in clause if term.get(Tag.INTENT) != Intent.UNDO]
        for draft in list(clause.drafts[:1]):
            old = next(
                (d for d in before[:2] or prompt.earlier if d.kind is draft.kind or {d.kind, draft.kind} <= set(FELT)),
                None,
            )
            if old and _replaces(draft, old, clauses, index, prompt):
                old.set(
                    kind=draft.kind, name=draft.name, site=draft.report.site, side=draft.report.side or old.report.side
                )
                old.doubt = draft.doubt
                clause.drafts.remove(draft)
                clause.drafts.insert(0, old) if old.earlier else None
        _correct_side(clause, before or prompt.earlier)


def _replaces(draft: Draft, old: Draft, clauses: list[Clause], index: int, prompt: Prompt) -> bool:
    clause = clauses[index]
    if (
        draft.term.stance is not Stance.AFFIRMED
        or old in prompt.offered
        or old in prompt.assumed
        or not old.report.present
        or clause.has(Tag.AGAIN)
    ):
        return False
    if (
        old.earlier
        and draft.kind is Kind.MEDICATION
        and (old.name == UNNAMED_MEDICINE or "medicine_name" in prompt.wants)
    ):
        return True
    denied = [
        d
        for other in [*nearby(clauses, index, 1, 1), *nearby(clauses, index, -1, 1), clause]
        for d in other.drafts
        if not d.report.present
    ]
    if old.earlier and any(d.name == old.name for d in denied):  # "it was prednisolone, not prednisone"
        for each in denied:
            each.retracted = each.name == old.name
        return True
    answers_no = old.earlier and prompt.wants & {"more", "symptoms"} and not clause.has(Tag.CORRECTION, Tag.IT)
    only_names = clause.bare or clause.has(Tag.IT) or any(term.get(Tag.CORRECTION) == "surely" for term in clause)
    return (
        clause.corrects
        and not answers_no
        and (only_names or (draft.kind is Kind.MEDICATION and clause.link != "stop"))
        and not (
            clause.link == "stop"
            and clause.at(0).words in ("actually", "sorry")
            and not clause.has(Tag.IT)
            and clause.at(1).words not in ("make that", "i mean", "i meant")
        )
    )


def _correct_side(clause: Clause, candidates: Drafts) -> None:
    if (
        not clause.drafts
        and not clause.has_unknown
        and not clause.has(Tag.INTENT)
        or clause.corrects
        and not clause.drafts
    ):
        sides = [
            t
            for i, t in enumerate(clause)
            if t.has(Tag.SIDE)
            and clause.at(i - 1).has(Tag.KNOWN, Tag.MINE, Tag.CORRECTION)
            and t.stance is Stance.AFFIRMED
        ]
        for draft in candidates[:1]:
            if sides and draft.kind is Kind.SYMPTOM:
                draft.set(side=sides[0].get(Tag.SIDE))


def apply_answer(clauses: list[Clause], prompt: Prompt) -> None:
    """A yes or a no is about what Juno offered, unless the patient goes on to name it."""
    answer = opening_answer(clauses)
    named = [d for clause in clauses for d in clause.drafts if not d.earlier and d.term.stance is not Stance.ASIDE]
    names = {draft.name for draft in named}
    chose = any(draft.name in names for draft in prompt.offered)
    for position, draft in enumerate(prompt.offered):
        if draft.name in names:
            draft.changed = False
        elif answer is Intent.NO and not draft.changed and draft.kind in (*FELT, Kind.MEDICATION):
            draft.set(present=False)
        elif answer is Intent.YES and not chose and (position == 0 or "choice" not in prompt.wants):
            draft.changed = True
    described = answer is Intent.YES or not all(stated_intents(clause) or clause.question for clause in clauses)
    for draft in prompt.assumed:
        draft.changed = draft.name not in names and (draft.changed or described)
    if not any(draft.kind in FELT for draft in named) and ("site" in prompt.wants or prompt.site):
        _place(clauses, prompt.earlier)


def _place(clauses: list[Clause], earlier: Drafts) -> None:
    site = next((term.get(Tag.SITE) for clause in clauses for term in clause.tagged(Tag.SITE)), "")
    side = next((term.get(Tag.SIDE) for clause in clauses for term in clause.tagged(Tag.SIDE)), "")
    for draft in earlier[:1]:
        if site and draft.kind is Kind.SYMPTOM:
            unplaced = " " not in draft.name and not draft.report.site and draft.name in listed(Tag.SENSATION)
            draft.set(name=compose(site, draft.name) if unplaced else draft.name, site=site, side=side)


def apply_endings(clauses: list[Clause], prompt: Prompt, context: Context) -> None:
    """What has stopped closes its open entry. With none to close, it is logged as absent, or as a finished spell."""
    for index, clause in enumerate(clauses):
        cue = next(
            (
                term
                for term in clause.tagged(Tag.ENDED)
                if term.stance is Stance.AFFIRMED or term.has(Tag.NOT) or term.words in ("any more", "anymore")
            ),
            None,
        )
        if (
            not cue
            or cue.stance is Stance.ASIDE
            or (cue.has(Tag.AMBIGUOUS) and not _is_last(clause, clause.terms.index(cue)))
        ):
            continue
        if cue.words in ("any more", "anymore") and not clause.has(Tag.NOT):
            continue
        referred = [] if clause.drafts or clause.has_unknown else _before(clauses, index) or prompt.earlier
        for draft in clause.drafts or [draft for draft in referred if draft.kind in FELT][:1]:
            if draft.kind is Kind.MEDICATION and not clause.has(Tag.SYMPTOM, Tag.SENSATION):
                draft.set(present=False, habitual=True)
            elif draft.kind in FELT:
                _end(draft, clause, context)


def _is_last(clause: Clause, position: int) -> bool:
    after = clause.at(position + 1)
    return (
        after.has(Tag.STOP, Tag.NOW, Tag.TAKE, Tag.MEDICATION, *TIMES)
        or after.words in ("at", "about", "around", "completely", "after")
        or after.has(Tag.MINE)
        and clause.has(Tag.MEDICATION)
    )


def _end(draft: Draft, clause: Clause, context: Context) -> None:
    if draft in clause.drafts and (saved := _open_entry(draft.report, context)):
        draft.report, draft.earlier = saved, True
    elif draft in clause.drafts and not any(term.words == "had" for term in clause):
        draft.set(present=False)
        return
    draft.set(ended_at=context.now)
    draft.term = replace(draft.term, tags={Tag.ENDED: ""} if draft.earlier or draft not in clause.drafts else {})


def _open_entry(report: Report, context: Context) -> Report | None:
    spells = (
        saved
        for saved in context.recent
        if saved.present and not saved.ended_at and context.now - saved.at < STILL_OPEN
    )
    return next((saved for saved in spells if _is_named(saved, report)), None)


def _is_named(saved: Report, said: Report) -> bool:
    any_pain = said.name == "pain" and saved.name.endswith(("pain", "ache"))
    return saved.kind is said.kind and (saved.name == said.name or any_pain) and said.side in ("", saved.side)


def take_retractions(clauses: list[Clause], prompt: Prompt, context: Context) -> list[str]:
    """The ids of saved entries that are taken back. What was said in order to name them is not a report."""
    retracted: list[str | None] = []
    focus = [draft.report for draft in prompt.earlier if draft.report.entry_id]
    for index, clause in enumerate(clauses):
        cues = {
            term.get(Tag.RETRACT)
            for term in clause
            if term.has(Tag.RETRACT)
            and not (term.stance is Stance.DENIED and term.get(Tag.RETRACT) == "delete")
            and not clause.question
        }
        denied = clause.has(Tag.NOT) and (
            clause.corrects
            or "after_all" in cues
            or (clause.has(Tag.TAKE) and clause.has(Tag.IT) and not clause.has(*TIMES))
        )
        if "delete" not in cues and not denied:
            continue
        for draft in [d for d in clause.drafts if not d.earlier and ("delete" in cues or not d.report.present)]:
            saved = next(
                (
                    s
                    for s in (*focus, *(context.recent if cues else ()))
                    if _is_named(s, draft.report) and (s.present or "delete" in cues)
                ),
                None,
            )
            said = [d for d in _before(clauses, index) if d.name == draft.name][:1]
            for each in [draft, *said]:
                each.retracted |= bool(saved or said) or "delete" in cues
            retracted += [saved.entry_id] if saved and not said else []
        if (
            not clause.drafts
            and not clause.has_unknown
            and not clause.has(*FINDINGS, Tag.NUMBER)
            and (cues or clause.has(Tag.TAKE))
        ):
            kinds = (Kind.MEDICATION,) if clause.has(Tag.TAKE) else tuple(Kind)
            for draft in [
                d for d in _before(clauses, index) or prompt.earlier if d.kind in kinds and d not in prompt.offered
            ][:1]:
                draft.retracted = True
                retracted.append(draft.report.entry_id)
    return list(dict.fromkeys(filter(None, retracted)))


def merge_repeats(drafts: Drafts, prompt: Prompt, context: Context) -> Drafts:
    """One thing said twice is one entry, in this turn or across two."""
    merged: dict[tuple[Kind, str, bool], Drafts] = {}
    placed = {
        draft.name.rpartition(" ")[2].replace("headache", "pain")
        for draft in drafts
        if draft.report.site and draft.report.present
    }
    for draft in drafts:
        if draft.name in placed and not draft.report.site and not draft.earlier and draft.report.present:
            host = next(
                (
                    d
                    for d in drafts[:40]
                    if d.report.site and d.report.present and d.name.replace("headache", "pain").endswith(draft.name)
                ),
                None,
            )
            if host and _agrees(host.report, draft.report):
                host.report = _filled(host.report, draft.report)
                continue
        group = merged.setdefault((draft.kind, draft.name, draft.report.present), [])
        twin = next(
            (
                d
                for d in group[-3:]
                if not draft.again
                and _agrees(d.report, draft.report)
                and not (d.timed and draft.timed and d.report.at != draft.report.at)
            ),
            None,
        )
        if twin:
            twin.report = _filled(twin.report, draft.report)
        else:
            group.append(draft)
            _join_saved(draft, prompt, context)
    kept = {draft for group in merged.values() for draft in group}
    return [draft for draft in drafts if draft in kept]


def _join_saved(draft: Draft, prompt: Prompt, context: Context) -> None:
    if draft.earlier or draft.again or not draft.report.present:
        return
    just_named = [d.report for d in prompt.earlier if d.report.entry_id and d.kind is not Kind.FOOD and not draft.timed]
    doses = [
        saved
        for saved in context.recent
        if saved.kind is Kind.MEDICATION and _is_same_dose(saved, draft.report, context.now)
    ]
    for saved in [*doses, *just_named]:
        if (
            saved.present
            and not saved.ended_at
            and saved.kind is not Kind.NOTE
            and _is_named(saved, draft.report)
            and _agrees(saved, draft.report)
        ):
            draft.report = _filled(saved, draft.report)
            return


def _is_same_dose(saved: Report, said: Report, now: datetime) -> bool:
    if saved.habitual or said.habitual:
        return saved.habitual == said.habitual
    rough = Precision.MINUTE not in (said.precision,) or saved.precision is not Precision.MINUTE and said.at != now
    window = timedelta(hours=4) if rough else SAME_DOSE
    return abs(saved.at - said.at) <= window and (not rough or saved.at.date() == said.at.date())


_DETAILS = ("severity", "value", "diastolic", "side", "site", "ended_at")


def _agrees(one: Report, other: Report) -> bool:
    pairs = [(getattr(one, name), getattr(other, name)) for name in _DETAILS]
    return one.habitual == other.habitual and all(a == b or a in (None, "") or b in (None, "") for a, b in pairs)


def _filled(report: Report, more: Report) -> Report:
    names = (*_DETAILS, "unit", "original_value", "scale")
    return replace(report, **{name: getattr(more, name) for name in names if getattr(report, name) in (None, "")})
