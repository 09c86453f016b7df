"""Drafts for the things that the vocabulary names, where the words around them bear that out."""

from collections.abc import Set
from datetime import datetime

from symptoms.language.body import compose_sites
from symptoms.language.phrases import word_set
from symptoms.language.reports import Kind
from symptoms.language.terms import FELT, FINDINGS, KINDS, UNNAMED_MEDICINE, Clause, Tag, Term, nearby, new_draft
from symptoms.language.vocabulary import compose

_MEASURED = (Kind.FOOD, Kind.VITAL, Kind.SLEEP)  # Juno asks about these with no number or verb to bear them out


def find_mentions(
    clauses: list[Clause],
    now: datetime,
    *,
    asked_site: str = "",
    wants: Set[str] = frozenset(),
    in_prompt: bool = False,
) -> None:
    """`wants` is what Juno asked for. After a question about symptoms, an ambiguous word is likely to be one."""
    placed = {term for index in range(len(clauses)) for term in compose_sites(clauses, index, now)}
    for index, clause in enumerate(clauses):
        for position, term in enumerate(clause):
            kinds = [kind for tag, kind in KINDS.items() if term.has(tag) and not (term in placed and kind in FELT)]
            asked = [
                kind for kind in kinds if in_prompt and kind in _MEASURED and not term.has(Tag.SITE, Tag.SENSATION)
            ]
            if kind := next((k for k in kinds if k in asked or _counts(k, clauses, index, position, wants)), None):
                clause.drafts.append(new_draft(kind, term.get(Tag(kind)), term, now))
            elif (
                term.has(Tag.SENSATION)
                and term not in placed
                and _stands_alone(clause, position, _is_listing(clause, wants) or bool(asked_site))
            ):
                clause.drafts.append(new_draft(Kind.SYMPTOM, compose(asked_site, term.get(Tag.SENSATION)), term, now))
                clause.drafts[-1].set(site=asked_site)
        clause.drafts.sort(key=lambda draft: draft.term.start)


def _is_listing(clause: Clause, wants: Set[str]) -> bool:
    """Anything may follow "How are you?", so there only a plain list of complaints counts as one."""
    return "symptoms" in wants or ("wellbeing" in wants and not clause.has_unknown)


def _counts(kind: Kind, clauses: list[Clause], index: int, position: int, wants: Set[str]) -> bool:
    clause = clauses[index]
    term = clause.at(position)
    plain, measured = not term.has(Tag.AMBIGUOUS), clause.has(Tag.NUMBER)
    match kind:
        case Kind.FOOD:
            return _is_consumed(clauses, index, position)
        case Kind.MEDICATION:
            return _is_medicine_used(clauses, index, term, wants)
        case Kind.ACTIVITY:
            return _is_done(clause, position)
        case Kind.VITAL:
            return plain or (measured and term.personal)
        case Kind.SLEEP:
            return plain or (term.personal and (clause.has(Tag.RATING) or (measured and clause.has(Tag.UNIT))))
    if kind is Kind.MOOD and _is_a_remark(clause, position):
        return False
    return plain or _is_about_patient(clause, position, _is_listing(clause, wants))


def _is_medicine_used(clauses: list[Clause], index: int, term: Term, wants: Set[str]) -> bool:
    """False of a medicine that is only talked about: "I keep my inhaler in my bag"."""
    clause = clauses[index]
    named = [other for other in clause.tagged(Tag.MEDICATION) if other.get(Tag.MEDICATION) != UNNAMED_MEDICINE]
    if term not in named and named and term.has(Tag.UNIT):
        return False  # "two tablets of paracetamol"
    if clause.terms[-1].words == "left" and not clause.has(Tag.TAKE):
        return False  # what remains in the box
    if _is_governed(clauses, index, Tag.TAKE, Tag.MISSED) or any(
        t.get(Tag.UNIT) in word_set("doses") for t in clause if t is not term
    ):
        return True
    if term.has(Tag.AMBIGUOUS):
        return "medicines" in wants and term in named
    if "allergies" in wants:
        return False
    in_use = clause.has(Tag.CONSUME, Tag.LOG, Tag.HABIT, Tag.ENDED, Tag.SYMPTOM, Tag.SENSATION, Tag.RETRACT)
    talked_about = clause.has(Tag.THING) or (clause.has_unknown and not clause.bare)
    return in_use or not talked_about or bool(wants & {"medicines", "medicine_name"}) or clause.question


def _is_done(clause: Clause, position: int) -> bool:
    term, before = clause.at(position), clause.at(position - 1)
    if term.get(Tag.ACTIVITY) == "overexertion":  # "overdid it at the shops" is shopping
        return not any(other.has(Tag.ACTIVITY, Tag.FOOD, Tag.MEDICATION) for other in clause if other is not term)
    if not term.has(Tag.AMBIGUOUS):
        return term.personal or clause.has(Tag.DID)
    if before.words in ("a", "my") and clause.at(position - 2).words in ("had", "took"):
        return term.personal
    if term.words == "steps":
        return (before.number or 0) >= 100
    timed = clause.has(Tag.NUMBER) and clause.has(Tag.UNIT) and clause.bare and len(clause.tagged(*FINDINGS)) == 1
    return term.personal and (clause.has(Tag.DID, Tag.LOG) or timed)


def _is_a_remark(clause: Clause, position: int) -> bool:
    """A feeling about something, and not how the patient is: "it feels great to help", "blue makes me feel calm"."""
    term, lead = clause.at(position), clause.terms[:position]
    if term.get(Tag.MOOD) not in word_set("welcome_moods"):
        return False
    of_a_thing = term.words.startswith("feels") or any(other.has(Tag.IT, Tag.OTHER) for other in lead)
    of_a_thing |= clause.bare and clause.link == "but"
    return of_a_thing or clause.has_unknown or clause.at(position + 1).words in ("to", "about", "being", "for")


def _is_about_patient(clause: Clause, position: int, listing: bool) -> bool:
    """True of "I'm cold" and "I crashed", but not of "it's cold", "cold pizza" or "I crashed the car"."""
    term, after = clause.at(position), clause.at(position + 1)
    if listing and clause.bare:
        return not after.has(*FINDINGS)
    if not clause.has(Tag.SELF, Tag.MINE, Tag.FEEL) and (clause.has_unknown or clause.has(Tag.FOOD)):
        return False
    if any(other.words == "we" for other in clause):
        return False
    takes_object = after.words in ("the", "my", "to") and " " not in term.words
    describes = after.unknown or after.has(Tag.FOOD, Tag.OTHER, Tag.ACTIVITY) or (after.has(*FINDINGS) and clause.bare)
    return term.personal and not takes_object and not describes


def _is_governed(clauses: list[Clause], index: int, *verbs: Tag) -> bool:
    """By a verb in this clause, or at the head of the list that it is in."""
    for clause in [clauses[index], *nearby(clauses, index, -1)]:
        if clause.has(*verbs):
            return True
        if not clause.bare or clause.link not in ("comma", "and", "or"):
            break
    return False


def _is_consumed(clauses: list[Clause], index: int, position: int) -> bool:
    clause = clauses[index]
    if clause.at(position + 1).unknown and not clause.has(Tag.CONSUME):
        return False
    if clause.corrects and clause.has(Tag.IT) and not clause.has_unknown:
        return True  # "actually it was decaf"
    if _is_governed(clauses, index, Tag.CONSUME, Tag.MISSED, Tag.LOG):
        return (
            clause.at(position).personal
            or any(term.get(Tag.CONSUME) == "surely" for term in clause)
            or clause.at(position - 1).unknown
        )
    meals = [term for term in clause if term.get(Tag.FOOD) in word_set("meals")]
    return (
        not clause.has_unknown
        and not clause.has(Tag.MEDICATION)
        and not any(term.words in ("made", "cooked", "baked") for term in clause)
        and (clause.has(Tag.NUMBER, Tag.UNIT) or len(clause.tagged(Tag.FOOD)) > len(meals) > 0)
        and clause.at(position) not in meals
    )


def _stands_alone(clause: Clause, position: int, listing: bool) -> bool:
    """A sensation with no site is a symptom, unless it only describes another: "a throbbing headache"."""
    term = clause.at(position)
    described = [t for t in clause if t.has(Tag.SYMPTOM) or (t.has(Tag.SENSATION) and not t.has(Tag.AMBIGUOUS))]
    if term.has(Tag.AMBIGUOUS):
        return (
            not described and term.words not in word_set("needs_site") and _is_about_patient(clause, position, listing)
        )
    return not (term.get(Tag.SENSATION) == "pain" and any(t.get(Tag.SYMPTOM) in word_set("pains") for t in described))
