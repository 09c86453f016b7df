"""What to call something that a model found. The name is the patient's own, or one that Juno knows it to mean."""

from symptoms.language.body import side_of, sites
from symptoms.language.paraphrase import nearest
from symptoms.language.reports import Context, DoubtKind, Kind
from symptoms.language.spelling import similar_medicine
from symptoms.language.terms import FELT, FINDINGS, Draft, Tag, new_draft
from symptoms.language.vocabulary import canonical_name
from symptoms.terms import journal_name
from voice.decisions.hosted.client import Proposal
from voice.decisions.hosted.passage import Passage

LONGEST_NAME = 60  # characters


def named_draft(proposal: Proposal, passage: Passage, context: Context) -> Draft | None:
    """None if the words can't be the name of such a thing."""
    kind = proposal.kind
    name = _known_name(kind, passage) or _own_words(kind, passage)
    if not name:
        return None
    draft = new_draft(kind, name, passage.anchor, context.now)
    if not _known_name(kind, passage):
        _suggest(draft, proposal)
    draft.set(name=journal_name(kind=kind, words=draft.name, terms=context.own_terms))
    draft.set(crash=draft.name == "crash" and proposal.present)
    if kind is Kind.SYMPTOM:
        _place(draft, passage)
    return draft


def _known_name(kind: Kind, passage: Passage) -> str:
    listed = {term.get(Tag(kind)) for term in passage.naming} - {""}
    # "Vitamin K" is not the "vitamin" in it, so any further word leaves a medicine as it was said.
    in_part = kind is Kind.MEDICATION and any(term.unknown for term in passage.naming)
    return canonical_name(kind, passage.said) or (listed.pop() if len(listed) == 1 and not in_part else "")


def _own_words(kind: Kind, passage: Passage) -> str:
    felt = (Tag.SENSATION,) if kind is Kind.SYMPTOM else ()
    has_content = any(term.unknown or term.has(*felt) for term in passage.naming)
    names_another = kind is Kind.MEDICATION and any(
        term.has(Tag.NUMBER, Tag.TAKE, *FINDINGS) and not term.has(Tag.MEDICATION) for term in passage.naming
    )
    if not has_content or names_another or len(passage.said) > LONGEST_NAME:
        return ""
    return "sleep" if kind is Kind.SLEEP else passage.said


def _suggest(draft: Draft, proposal: Proposal) -> None:
    """The model's name is used if Juno's own embedder agrees. Otherwise the patient is asked, and has the last word."""
    heard = draft.name
    if draft.kind is Kind.MEDICATION:
        suggestion, _ = similar_medicine(heard)
        draft.doubt = (DoubtKind.MEDICINE_NAME, heard, suggestion) if suggestion else None
    elif draft.kind in (*FELT, Kind.VITAL) and (
        usual := canonical_name(draft.kind, proposal.usual_name[:LONGEST_NAME])
    ):
        near = nearest(heard)
        if near.name == usual and near.lead > 0:
            draft.set(name=usual)
        else:
            draft.doubt = (DoubtKind.SYMPTOM_NAME, heard, usual)


def _place(draft: Draft, passage: Passage) -> None:
    for clause in passage.clauses:
        for site in sites(clause):
            if site in passage.naming:
                draft.set(site=site.get(Tag.SITE), side=side_of(clause, site))
