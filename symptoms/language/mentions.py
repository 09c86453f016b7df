"""Drafts for the things that the vocabulary names, with sites and sensations put together."""

from datetime import datetime

from symptoms.language.phrases import word_set
from symptoms.language.reports import Kind, Report
from symptoms.language.terms import FINDINGS, KINDS, Clause, Draft, Stance, Tag, Term, nearby
from symptoms.language.vocabulary import compose


def new_draft(kind: Kind, name: str, term: Term, now: datetime) -> Draft:
    return Draft(Report(kind=kind, name=name, at=now, present=term.stance is not Stance.DENIED), term)


def find_mentions(
    clauses: list[Clause], now: datetime, *, asked_site: str = "", listing: bool = False, in_prompt: bool = False
) -> None:
    """`listing` says that Juno asked for symptoms, so that an ambiguous word is likely to be one."""
    placed: set[Term] = set()
    for index in range(len(clauses)):
        placed |= _compose_sites(clauses, index, now)
    for index, clause in enumerate(clauses):
        for position, term in enumerate(clause):
            kind = next(
                (
                    kind
                    for tag, kind in KINDS.items()
                    if term.has(tag)
                    and ((in_prompt and kind is Kind.FOOD) or _counts(kind, clauses, index, position, listing))
                ),
                None,
            )
            if kind:
                clause.drafts.append(new_draft(kind, term.get(Tag(kind)), term, now))
            elif (
                term.has(Tag.SENSATION)
                and term not in placed
                and _stands_alone(clause, position, listing or bool(asked_site))
            ):
                clause.drafts.append(new_draft(Kind.SYMPTOM, compose(asked_site, term.get(Tag.SENSATION)), term, now))
                clause.drafts[-1].set(site=asked_site)
        clause.drafts.sort(key=lambda draft: draft.term.start)


def _counts(kind: Kind, clauses: list[Clause], index: int, position: int, listing: bool) -> bool:
    clause = clauses[index]
    term = clause.at(position)
    if kind is Kind.FOOD:
        return _is_consumed(clauses, index, position)
    if not term.has(Tag.AMBIGUOUS):
        return kind is not Kind.ACTIVITY or term.personal or clause.has(Tag.DID)
    measured = clause.has(Tag.NUMBER)
    match kind:
        case Kind.MEDICATION:
            return _is_governed(clauses, index, Tag.TAKE, Tag.MISSED) or any(
                t.get(Tag.UNIT) in word_set("doses") for t in clause
            )
        case Kind.VITAL:
            return measured and term.personal
        case Kind.SLEEP:
            return term.personal and (clause.has(Tag.RATING) or (measured and clause.has(Tag.UNIT)))
        case Kind.ACTIVITY:
            if clause.at(position - 1).words in ("a", "my") and clause.at(position - 2).words in ("had", "took"):
                return term.personal
            if term.words == "steps":
                return clause.at(position - 1).has(Tag.NUMBER) and (clause.at(position - 1).number or 0) >= 100
            measured &= len(clause.tagged(*FINDINGS)) == 1
            return term.personal and (
                clause.has(Tag.DID, Tag.LOG) or (measured and clause.has(Tag.UNIT) and clause.bare)
            )
    return _is_about_patient(clause, position, listing)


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


def sites(clause: Clause) -> list[Term]:
    found = []
    for position, term in enumerate(clause):
        before, after = clause.at(position - 1), clause.at(position + 1)
        if term.has(Tag.SITE) and not (after.words == "of" and _site_follows(clause, position)):
            marked = before.has(Tag.MINE, Tag.KNOWN, Tag.SIDE, Tag.SENSATION) or before.words in (
                "in",
                "of",
                "your",
                "",
            )
            if marked or after.has(Tag.SENSATION, Tag.SITE) or not term.has(Tag.AMBIGUOUS):
                found.append(term)
    return [term for term in found if term.get(Tag.SITE) not in word_set("tissues")] or found


def _site_name(clause: Clause, site: Term) -> str:
    name = site.get(Tag.SITE)
    in_muscle = name not in word_set("tissues") and any(term.get(Tag.SITE) == "muscle" for term in clause)
    return f"{name} muscle" if in_muscle else name


def _site_follows(clause: Clause, position: int) -> bool:
    return any(term.has(Tag.SITE) for term in clause.terms[position + 2 : position + 5])


def _compose_sites(clauses: list[Clause], index: int, now: datetime) -> set[Term]:
    """Adds a draft for each site that has a sensation, and gives the sensations so used."""
    clause, placed = clauses[index], set()
    for site in sites(clause):
        for sensation in _own_sensations(clause, site) or _borrowed_sensations(clauses, index, site):
            stance = site.stance if site.stance is not Stance.AFFIRMED else sensation.stance
            anchor = Term(site.words, site.start, site.end, site.tags, stance=stance)
            draft = new_draft(
                Kind.SYMPTOM, compose(_site_name(clause, site), sensation.get(Tag.SENSATION)), anchor, now
            )
            draft.set(site=site.get(Tag.SITE), side=side_of(clause, site))
            clause.drafts.append(draft)
            placed.add(sensation)
        placed |= set(_run_on_sensations(clauses, index, site, now))
    return placed


def _own_sensations(clause: Clause, site: Term) -> list[Term]:
    place, others = clause.terms.index(site), sites(clause)

    def gap(term: Term, to: Term) -> list[Term]:
        low, high = sorted((clause.terms.index(term), clause.terms.index(to)))
        return clause.terms[low + 1 : high]

    def fits(term: Term) -> bool:
        unknown = sum(between.unknown for between in gap(term, site))
        if term.has(Tag.AMBIGUOUS):
            describes = clause.at(clause.terms.index(term) + 1)
            return (
                not unknown
                and not describes.has(Tag.SYMPTOM, Tag.SENSATION, Tag.FOOD)
                and not clause.at(place + 1).has(Tag.THING)
            )
        return unknown <= 3

    sensations = [term for term in clause.tagged(Tag.SENSATION) if term is not site and fits(term)]
    nearest = [term for term in sensations if min(others, key=lambda other: len(gap(term, other))) is site]
    return nearest or sorted(sensations, key=lambda term: len(gap(term, site)))[:1]


def _borrowed_sensations(clauses: list[Clause], index: int, site: Term) -> list[Term]:
    """For "pain in my neck and shoulders", "my neck and shoulders ache" and "It hurts. It's my knee"."""
    clause = clauses[index]
    if clause.has(*FINDINGS) or _is_described(clause, site):
        return []
    before, after = (_next_with_sensation(nearby(clauses, index, step)) for step in (-1, 1))
    if after and after.sentence == clause.sentence and clause.bare and not _leads(after):
        before = before if before and _leads(before) and before.sentence == clause.sentence else None
    lender = before if before and (_leads(before) or before.sentence == clause.sentence) else after
    if lender and (not sites(lender) or lender.sentence == clause.sentence or _leads(lender)):
        return _sensations(lender)[-1:]
    rated = clause.has(Tag.NUMBER) and not clause.has_unknown and not clause.has(Tag.UNIT)
    return [Term("", site.start, site.end, {Tag.SENSATION: "pain"})] if rated else []  # "my back is a six"


def _is_described(clause: Clause, site: Term) -> bool:
    """It has a predicate of its own, as in "my knee is fine", or is a mere object, as in "I washed my face"."""
    place = clause.terms.index(site)
    is_object = any(term.unknown for term in clause.terms[max(0, place - 2) : place]) and clause.has(Tag.SELF)
    return is_object or (
        any(term.has(Tag.RATING) or term.unknown for term in clause.terms[place:][:4]) and not clause.bare
    )


def _sensations(clause: Clause) -> list[Term]:
    return [term for term in clause.tagged(Tag.SENSATION) if sites(clause) or not term.has(Tag.AMBIGUOUS)]


def _next_with_sensation(clauses: list[Clause]) -> Clause | None:
    first = next((c for c in clauses if _sensations(c) or c.has(*KINDS)), None)
    return first if first and _sensations(first) else None


def _leads(clause: Clause) -> bool:
    """Its sensation comes before any site, and so may go on to more of them."""
    return not sites(clause) or _sensations(clause)[0].start < sites(clause)[0].start


def _run_on_sensations(clauses: list[Clause], index: int, site: Term, now: datetime) -> list[Term]:
    """For "my knee is swollen and stiff, and it hurts"."""
    found = []
    for clause in nearby(clauses, index, 1, reach=3):
        felt = clause.tagged(Tag.SENSATION)
        if (
            not felt
            or sites(clause)
            or not (clause.bare or clause.has(Tag.IT))
            or clause.has(Tag.SELF)
            or not clauses[index].drafts
        ):
            break
        if clause.bare and (clauses[index].bare or clause.has(Tag.NUMBER)):
            break  # a list of separate things: "back pain, numbness"
        for sensation in felt:
            name = compose(site.get(Tag.SITE), sensation.get(Tag.SENSATION))
            clause.drafts.append(new_draft(Kind.SYMPTOM, name, sensation, now))
            clause.drafts[-1].set(site=site.get(Tag.SITE), side=side_of(clauses[index], site))
        found += felt
    return found


def side_of(clause: Clause, site: Term) -> str:
    place = clause.terms.index(site)
    for position in (place - 1, place - 2, place - 3, place + 2, place + 3):
        term = clause.at(position)
        if term.has(Tag.SIDE) and (
            position == place - 1 or term.words.endswith(("side", "sides")) or term.words == "both" or position > place
        ):
            return term.get(Tag.SIDE)
    return ""
