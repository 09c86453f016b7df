"""Puts sites and sensations together, so that "my left knee is throbbing" needs no row of its own."""

from datetime import datetime

from symptoms.language.phrases import word_set
from symptoms.language.reports import Kind
from symptoms.language.terms import FINDINGS, KINDS, Clause, Stance, Tag, Term, nearby, new_draft
from symptoms.language.vocabulary import compose


def sites(clause: Clause) -> list[Term]:
    found = []
    for position, term in enumerate(clause):
        before, after = clause.at(position - 1), clause.at(position + 1)
        if term.has(Tag.SITE) and not (after.words == "of" and _site_follows(clause, position)):
            marked = before.has(Tag.MINE, Tag.KNOWN, Tag.SIDE, Tag.SENSATION) or before.words in (
                "in",
                "of",
                "your",
                "me",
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


def compose_sites(clauses: list[Clause], index: int, now: datetime) -> set[Term]:
    """Adds a draft for each site that has a sensation, and gives the sensations so used."""
    clause, placed = clauses[index], set()
    for site in sites(clause):
        for sensation in _own_sensations(clause, site) or _borrowed_sensations(clauses, index, site):
            anchor = Term(site.words, site.start, site.end, site.tags, stance=_stance(clause, site, sensation))
            draft = new_draft(
                Kind.SYMPTOM, compose(_site_name(clause, site), sensation.get(Tag.SENSATION)), anchor, now
            )
            draft.set(site=site.get(Tag.SITE), side=side_of(clause, site))
            clause.drafts.append(draft)
            placed.add(sensation)
        placed |= set(_run_on_sensations(clauses, index, site, now))
    return placed


def _stance(clause: Clause, site: Term, sensation: Term) -> Stance:
    if clause.link == "but" and sensation not in clause.terms:
        return site.stance  # "no pain, except in my jaw"
    own = clause.at(clause.terms.index(site) - 1).words == "my" and sensation.stance is Stance.AFFIRMED
    if site.stance is Stance.ASIDE and own and (sensation not in clause.terms or sensation.start < site.start):
        return Stance.AFFIRMED  # "I'd like my ankle seen, it's been hurting"
    return site.stance if site.stance is not Stance.AFFIRMED else sensation.stance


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
    """Those that it can lend. An ambiguous one needs a site of its own, or to be plainly the patient's."""
    felt = clause.tagged(Tag.SENSATION)
    if not felt or sites(clause):
        return felt
    if clause.at(0).has(Tag.IT) and not clause.has_unknown:
        return felt
    own = (clause.has(Tag.SELF, Tag.FEEL) or clause.at(0).words == "there") and not clause.has_unknown
    return [term for term in felt if not term.has(Tag.AMBIGUOUS) or (own and term.words not in word_set("needs_site"))]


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
        shares_site = clause.link == "and" and site.get(Tag.SITE) in word_set("tissues")  # "muscle pain and weakness"
        if clause.bare and ((clauses[index].bare and not shares_site) or clause.has(Tag.NUMBER)):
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
