"""Drafts for medicines and symptoms that no list holds, found by the words around them or by their meaning."""

import re
from datetime import datetime
from itertools import groupby, islice, pairwise

from symptoms.language.body import sites
from symptoms.language.paraphrase import Neighbour, nearest
from symptoms.language.phrases import word_set
from symptoms.language.reports import DoubtKind, Kind
from symptoms.language.spelling import is_word, similar_medicine
from symptoms.language.terms import FINDINGS, TIMES, Clause, Draft, Stance, Tag, Term, nearby, new_draft

MOST_GUESSES = 12  # in one turn, because each costs a few milliseconds
LONGEST_NAME = 4  # words
LONGEST_PARAPHRASE = 6  # words of substance
CLEAR_LEAD = 0.05  # over everyday talk
_INCIDENTAL = (Tag.SELF, Tag.NUMBER, Tag.UNIT, Tag.OUT_OF, Tag.LOG, Tag.RATING, Tag.PLAIN, Tag.NOW, *TIMES)
SAME, ALIKE, ALIKE_WHEN_ASKED, RELATED = 0.78, 0.66, 0.5, 0.45  # cosines
_MEDICAL_ENDING = re.compile(
    r"\w{3,}(?:itis|algia|osis|esthesia|opathy|rrhea|rrhoea|pnea|emia|dynia|phagia|uria|plegia)$"
)


def find_unlisted_medicines(clauses: list[Clause], now: datetime, *, asked: bool) -> None:
    """`asked` says that a medicine is being talked about, so that a lone odd word may be its name."""
    runs = ((index, run) for index, clause in enumerate(clauses) for run in _unknown_runs(clause))
    candidates = ((index, run) for index, run in runs if _odd(run) or _is_dosed(clauses[index], run))
    for index, run in islice(candidates, MOST_GUESSES):
        clause = clauses[index]
        in_list = clause.bare and any(other.has(Tag.MEDICATION) for other in nearby(clauses, index, -1, reach=1))
        whole = _with_first_syllable(clause, run)
        if draft := _medicine(clause, whole, now, expected=(asked or in_list) and not clause.has(Tag.OTHER)):
            others = [other for other in clause.drafts if other.term not in whole]
            clause.drafts = sorted([*others, draft], key=lambda each: each.term.start)
            for term in whole:
                term.tags = {Tag.MEDICATION: draft.name}


def _with_first_syllable(clause: Clause, run: list[Term]) -> list[Term]:
    """The "flu" of "flu drocortizone" is no symptom."""
    first = clause.at(clause.terms.index(run[0]) - 1)
    if not first.has(Tag.SYMPTOM, Tag.SITE, Tag.FOOD):
        return run
    name, sure = similar_medicine(_words([first, *run]))
    return [first, *run] if sure and name.startswith(first.words) else run


def _odd(terms: list[Term]) -> list[Term]:
    return [term for term in terms if not is_word(term.words) and not term.tags]


def _words(terms: list[Term]) -> str:
    return " ".join(term.words for term in terms)


def _unknown_runs(clause: Clause) -> list[list[Term]]:
    def is_inside(index: int) -> bool:  # an article may be a misheard syllable, as in "mid a dream"
        before, term, after = (clause.at(index + step) for step in (-1, 0, 1))
        return not term.tags or (term.words == "a" and not before.tags and not after.tags)

    groups = groupby(range(len(clause.terms)), is_inside)
    runs = [[clause.at(index) for index in group] for inside, group in groups if inside]
    return [run for run in runs if len(run) <= LONGEST_NAME]


def _is_dosed(clause: Clause, run: list[Term]) -> bool:
    """As in "10 mg of X", "took two X tablets" and "X 10 mg", where no listed medicine claims the dose."""
    before = [term for term in clause if term.end <= run[0].start and not term.has(Tag.MINE) and term.words != "of"]
    after = [term for term in clause if term.start >= run[-1].end and not term.has(Tag.NUMBER)]
    units = {term.get(Tag.UNIT) for term in (*before[-1:], *after[:1])}
    dosed = units & ({"mg", "mcg"} | (word_set("doses") if clause.has(Tag.TAKE) else set()))
    return bool(dosed) and clause.has(Tag.NUMBER, Tag.TAKE) and not clause.has(Tag.MEDICATION, Tag.FOOD)


def _medicine(clause: Clause, run: list[Term], now: datetime, *, expected: bool) -> Draft | None:
    odd, heard = _odd(run), _words(run)
    suggestion, sure = similar_medicine(heard)
    if odd and odd != run and not sure:
        heard = _words(odd)
        suggestion, sure = similar_medicine(heard)
    alone = expected and sum(term.unknown for term in clause) == len(odd) and not clause.drafts
    plausible = expected or clause.bare or clause.has(Tag.TAKE, Tag.MISSED, Tag.CONSUME)
    if not (_is_dosed(clause, run) or (odd == run and _is_taken(clause, run[0])) or alone or (sure and plausible)):
        return None
    anchor = Term(heard, run[0].start, run[-1].end, {Tag.MEDICATION: ""}, stance=run[0].stance)
    draft = new_draft(Kind.MEDICATION, suggestion if sure else heard, anchor, now)
    draft.doubt = (DoubtKind.MEDICINE_NAME, heard, suggestion) if suggestion else None
    return draft


def _is_taken(clause: Clause, name: Term) -> bool:
    small = (Tag.MINE, Tag.KNOWN, Tag.NUMBER, Tag.PLAIN, Tag.PART, Tag.AGAIN)
    before = [term for term in clause if term.end <= name.start and not term.has(*small)]
    return bool(before) and before[-1].has(Tag.TAKE, Tag.MISSED)


def find_unlisted_symptoms(clauses: list[Clause], now: datetime, *, listing: bool) -> None:
    # What follows "when" is the occasion of a symptom, and not another one.
    occasions = {after for before, after in pairwise(clauses) if before.drafts and after.link == "when"}
    unread = (
        clause
        for clause in clauses
        if not clause.drafts and clause not in occasions and _may_be_symptom(clause, listing)
    )
    for clause in islice(unread, MOST_GUESSES):
        if draft := _symptom(clause, now, listing):
            clause.drafts.append(draft)


def _content(clause: Clause) -> list[Term]:
    return [term for term in clause if term.unknown or term.has(Tag.SITE, *FINDINGS)]


def _may_be_symptom(clause: Clause, listing: bool) -> bool:
    content = _content(clause)
    if all(term.has(Tag.SITE) for term in content) or len(content) > LONGEST_PARAPHRASE:
        return False
    if clause.has(Tag.IDIOM) or content[-1].stance is Stance.ASIDE:
        return False
    about_a_thing = clause.has(Tag.THING, Tag.INTENT, Tag.AMBIGUOUS) or not content[0].personal
    told = clause.has(Tag.SELF, Tag.MINE) or (clause.bare and not clause.question_mark)
    return listing or _is_framed(clause) or (told and not about_a_thing)


def _own_sites(clause: Clause) -> list[Term]:
    return [site for site in sites(clause) if clause.at(clause.terms.index(site) - 1).has(Tag.MINE, Tag.SIDE)]


def _is_framed(clause: Clause) -> bool:
    """Its words say that it is about the patient's body, whatever the rest may mean."""
    felt = any(term.has(Tag.FEEL, Tag.UNABLE, Tag.LOG) and term.personal for term in clause)
    return felt or bool(_own_sites(clause) or _medical_words(clause))


def _medical_words(clause: Clause) -> list[str]:
    return [term.words for term in clause if term.unknown and _MEDICAL_ENDING.match(term.words)]


def _symptom(clause: Clause, now: datetime, listing: bool) -> Draft | None:
    content, framed = _content(clause), _is_framed(clause)
    near = nearest(_words([term for term in clause if term in content or not term.has(*_INCIDENTAL)]))
    anchor = Term("", content[0].start, content[-1].end, stance=content[-1].stance)
    if own_words := _own_words(clause, content, near):
        draft = new_draft(Kind.SYMPTOM, own_words, anchor, now)
        draft.doubt = (DoubtKind.SYMPTOM_NAME, own_words, near.name) if near.likeness >= ALIKE else None
        return draft
    enough = ALIKE_WHEN_ASKED if listing and clause.bare else ALIKE if framed or listing else SAME
    if near.kind is Kind.MOOD and not listing:  # all talk of feelings is alike to the model
        enough = SAME
    if near.name in word_set("welcome_moods"):
        return None
    # The model is blind to negation: "no drive left" is as near to being well as to being ill.
    complains = listing and clause.has(Tag.NOT, Tag.UNABLE)
    if near.likeness >= enough and near.lead > (-CLEAR_LEAD if complains else 0 if listing else CLEAR_LEAD):
        anchor.stance = Stance.AFFIRMED if listing else anchor.stance  # "no spark left" is a complaint
        draft = new_draft(near.kind, near.name, anchor, now)
        draft.doubt = (DoubtKind.SYMPTOM_NAME, clause.words, near.name) if near.likeness < SAME else None
        return draft if anchor.stance is Stance.AFFIRMED else None
    return new_draft(Kind.NOTE, "note", anchor, now) if framed and near.likeness >= RELATED and near.lead > 0 else None


def _own_words(clause: Clause, content: list[Term], near: Neighbour) -> str:
    """The patient's own name for it, if they plainly gave one: "I have costalgia", "my knee is wonky"."""
    if medical := _medical_words(clause):
        return " ".join([*(site.get(Tag.SITE) for site in sites(clause)[:1]), medical[0]])
    if len(content) > 3 or near.likeness >= SAME or near.lead <= 0:
        return ""
    logged = any(term.get(Tag.LOG) == "surely" for term in clause) and not clause.has(Tag.THING)
    has_verb = clause.has(Tag.VERB, Tag.FEEL)
    is_noun = not content[-1].words.endswith("ed")
    odd = (
        has_verb
        and is_noun
        and (clause.has(Tag.SELF) or not clause.has(Tag.FEEL))
        and _odd(content) == content
        and content[0].personal
        and ALIKE_WHEN_ASKED < near.likeness < ALIKE
    )
    described = has_verb and len(content) == 2 and content[0] in _own_sites(clause) and near.lead > CLEAR_LEAD
    named = near.likeness >= RELATED and (odd or described or clause.has(Tag.OUT_OF))
    return _words(content) if logged or named else ""
