"""Drafts for medicines and symptoms that no list holds, found by the words around them or by their meaning."""

import re
from datetime import datetime
from itertools import groupby, islice

from symptoms.language.mentions import new_draft, sites
from symptoms.language.paraphrase import nearest
from symptoms.language.phrases import word_set
from symptoms.language.reports import DoubtKind, Kind
from symptoms.language.spelling import is_word, similar_medicine
from symptoms.language.terms import FINDINGS, TIMES, Clause, Draft, Stance, Tag, Term, nearby

MOST_GUESSES = 12  # in one turn, because each costs a few milliseconds
LONGEST_NAME = 4  # words
SAME, ALIKE, ALIKE_WHEN_ASKED, RELATED = 0.78, 0.66, 0.5, 0.45  # cosines
_MEDICAL_ENDING = re.compile(
    r"\w{3,}(?:itis|algia|osis|esthesia|opathy|rrhea|rrhoea|pnea|emia|dynia|phagia|uria|plegia)$"
)


def find_unlisted_medicines(clauses: list[Clause], now: datetime, *, asked: bool) -> None:
    """`asked` says that a medicine is being talked about, so that a lone odd word may be its name."""
    runs = ((index, run) for index, clause in enumerate(clauses) for run in _unknown_runs(clause))
    candidates = (
        (index, run) for index, run in runs if _is_dosed(clauses[index], run) or not all(is_word(t.words) for t in run)
    )
    for index, run in islice(candidates, MOST_GUESSES):
        clause = clauses[index]
        listed_on = clause.bare and any(
            d.kind is Kind.MEDICATION for c in nearby(clauses, index, -1, 1) for d in c.drafts
        )
        if draft := _medicine(clause, run, now, expected=(asked or listed_on) and not clause.has(Tag.OTHER)):
            clause.drafts.append(draft)
            clause.drafts.sort(key=lambda each: each.term.start)
            for term in run:
                term.tags = {Tag.MEDICATION: draft.name}


def _unknown_runs(clause: Clause) -> list[list[Term]]:
    def inside(index: int) -> bool:  # an article may be a misheard syllable, as in "mid a dream"
        return not clause.at(index).tags or (
            clause.at(index).words == "a" and not clause.at(index - 1).tags and not clause.at(index + 1).tags
        )

    runs = [
        [clause.at(index) for index in group] for within, group in groupby(range(len(clause.terms)), inside) if within
    ]
    return [run for run in runs if len(run) <= LONGEST_NAME]


def _is_dosed(clause: Clause, run: list[Term]) -> bool:
    """ "10 mg of X", "two X tablets" or "took X 10 mg", where no listed medicine claims the dose."""
    first, last = clause.terms.index(run[0]), clause.terms.index(run[-1])
    lead = first - 1 - (clause.at(first - 1).has(Tag.MINE))
    lead -= clause.at(lead).words == "of"
    follows = clause.at(lead).get(Tag.UNIT) in word_set("doses") and (
        lead < first - 1 or clause.at(lead).get(Tag.UNIT) in word_set("strengths")
    )
    unit = clause.at(last + 1 + clause.at(last + 1).has(Tag.NUMBER)).get(Tag.UNIT)
    precedes = unit in word_set("doses") and (clause.has(Tag.TAKE) or unit in ("mg", "mcg"))
    return (follows or precedes) and not clause.has(Tag.MEDICATION, Tag.FOOD)


def _medicine(clause: Clause, run: list[Term], now: datetime, *, expected: bool) -> Draft | None:
    dosed = _is_dosed(clause, run)
    odd = [term for term in run if not is_word(term.words)]
    heard = " ".join(term.words for term in run)
    suggestion, sure = similar_medicine(heard)
    if odd and not sure and len(odd) < len(run):
        heard = " ".join(term.words for term in odd)
        suggestion, sure = similar_medicine(heard)
    before = [
        term
        for term in clause.terms[: clause.terms.index(run[0])]
        if not term.has(Tag.MINE, Tag.NUMBER, Tag.PLAIN, Tag.PART, Tag.KNOWN, Tag.AGAIN)
    ]
    taken = bool(before) and before[-1].has(Tag.TAKE, Tag.MISSED) and len(odd) == len(run)
    alone = expected and sum(term.unknown for term in clause) == len(odd) and not clause.drafts
    if not (
        dosed or taken or alone or (sure and (expected or clause.has(Tag.TAKE, Tag.MISSED, Tag.CONSUME) or clause.bare))
    ):
        return None
    anchor = Term(heard, run[0].start, run[-1].end, {Tag.MEDICATION: ""}, stance=run[0].stance)
    draft = new_draft(Kind.MEDICATION, suggestion if sure else heard, anchor, now)
    draft.doubt = (DoubtKind.MEDICINE_NAME, heard, suggestion) if suggestion else None
    return draft


def find_unlisted_symptoms(clauses: list[Clause], now: datetime, *, listing: bool) -> None:
    unread = (clause for clause in clauses if not clause.drafts and _may_be_symptom(clause, listing))
    for clause in islice(unread, MOST_GUESSES):
        if draft := _symptom(clause, now, listing):
            clause.drafts.append(draft)


def _content(clause: Clause) -> list[Term]:
    return [term for term in clause if term.unknown or term.has(Tag.SITE, *FINDINGS)]


def _may_be_symptom(clause: Clause, listing: bool) -> bool:
    content = _content(clause)
    if (
        all(term.has(Tag.SITE) for term in content)
        or clause.has(Tag.IDIOM)
        or content[-1].stance is Stance.ASIDE
        or len(content) > 6
    ):
        return False
    return (
        listing or _is_framed(clause) or (content[0].personal and not clause.has(Tag.THING, Tag.INTENT, Tag.AMBIGUOUS))
    )


def _is_framed(clause: Clause) -> bool:
    """Its words say that it is about the patient's body, whatever the rest may mean."""
    own_site = any(clause.at(clause.terms.index(site) - 1).has(Tag.MINE, Tag.SIDE) for site in sites(clause))
    felt = any(term.has(Tag.FEEL, Tag.UNABLE, Tag.LOG) and term.personal for term in clause)
    return own_site or felt or any(_MEDICAL_ENDING.match(term.words) for term in clause if term.unknown)


def _symptom(clause: Clause, now: datetime, listing: bool) -> Draft | None:
    content = _content(clause)
    said = [
        t
        for t in clause
        if not t.has(Tag.SELF, Tag.NUMBER, Tag.UNIT, Tag.OUT_OF, Tag.LOG, Tag.RATING, Tag.PLAIN, Tag.NOW, *TIMES)
        or t in content
    ]
    near = nearest(" ".join(term.words for term in said))
    anchor = Term("", content[0].start, content[-1].end, stance=content[-1].stance)
    framed = _is_framed(clause)
    enough = ALIKE_WHEN_ASKED if listing and clause.bare else ALIKE if framed or listing else SAME
    if own_words := _own_words(clause, content, near.likeness, near.lead):
        draft = new_draft(Kind.SYMPTOM, own_words, anchor, now)
        draft.doubt = (DoubtKind.SYMPTOM_NAME, own_words, near.name) if near.likeness >= ALIKE else None
        return draft
    if near.likeness >= enough and near.lead > 0.05:
        anchor.stance = Stance.AFFIRMED if listing else anchor.stance  # "no spark left" is a complaint
        return new_draft(near.kind, near.name, anchor, now) if anchor.stance is Stance.AFFIRMED else None
    return new_draft(Kind.NOTE, "note", anchor, now) if framed and near.likeness >= RELATED and near.lead > 0 else None


def _own_words(clause: Clause, content: list[Term], likeness: float, lead: float) -> str:
    """The patient's own name for it, if they plainly gave one: "I have costalgia", "my knee is wonky"."""
    medical = [term.words for term in content if term.unknown and _MEDICAL_ENDING.match(term.words)]
    if medical:
        return " ".join([*(site.get(Tag.SITE) for site in sites(clause)[:1]), medical[0]])
    if len(content) > 3 or likeness >= SAME or lead <= 0:
        return ""
    rated = any(term.has(Tag.OUT_OF) for term in clause) and likeness >= RELATED
    odd = (
        all(not is_word(term.words) for term in content)
        and likeness < ALIKE
        and clause.has(Tag.FEEL, Tag.VERB)
        and content[0].personal
    )
    described = (
        len(content) == 2
        and content[0] in sites(clause)
        and clause.at(clause.terms.index(content[0]) - 1).has(Tag.MINE, Tag.SIDE)
        and clause.has(Tag.VERB, Tag.FEEL)
        and likeness >= RELATED
    )
    logged = any(term.get(Tag.LOG) == "surely" for term in clause) and not clause.has(Tag.THING)
    return (
        " ".join(term.words for term in content)
        if rated or (odd and likeness >= RELATED) or described or logged
        else ""
    )
