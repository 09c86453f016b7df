"""A faculty and a word for how it has changed name a symptom between them: "my memory has become hopeless"."""

from symptoms.language.phrases import data, word_map, word_set
from symptoms.language.terms import Clause, Stance, Tag, Term
from symptoms.language.vocabulary import listed

REACH = 6  # terms between the two


def faculty_in(clause: Clause) -> Term | None:
    """Words that are already part of a symptom's name are left to it."""
    found = (term for term in clause if term.words in word_map("faculties", "faculties"))
    return next((term for term in found if not term.has(Tag.SYMPTOM) or term.has(Tag.AMBIGUOUS)), None)


def tag_faculties(clauses: list[Clause], *, asked: str, listing: bool) -> None:
    """`asked` is the faculty that Juno's question was about, which a short answer need not repeat."""
    for clause in clauses:
        if (term := faculty_in(clause)) and (listing or asked or _is_own(clause, term)):
            _tag(clause, term, word_map("faculties", "faculties")[term.words])
    first = next((clause for clause in clauses[:3] if any(map(_change_of, clause))), None)
    if asked and first and not faculty_in(first) and not first.has(Tag.SITE, Tag.SYMPTOM, Tag.NUMBER):
        _tag(first, next(filter(_change_of, first)), asked)


def _is_own(clause: Clause, term: Term) -> bool:
    place = clause.terms.index(term)
    if term.words in word_set("everyday_faculties") or clause.has(Tag.THING) or clause.at(place + 1).words == "of":
        return False
    unexplained = [other for other in clause if other.unknown and other is not term and not _change_of(other)]
    return clause.at(place - 1).words == "my" or not unexplained


def _change_of(term: Term) -> str:
    changes = word_map("changes", "faculties")
    return changes.get(term.words) or changes.get(term.words.split()[-1], "")


def _tag(clause: Clause, term: Term, faculty: str) -> None:
    """Makes the term a symptom, and spends the word for the change, so that "weaker memory" is not also weakness."""
    place = clause.terms.index(term)
    cues = [other for other in clause.terms[max(0, place - REACH) : place + REACH + 1] if _change_of(other)]
    cue = min(cues, key=lambda cue: (_change_of(cue) == "well", abs(clause.terms.index(cue) - place)), default=None)
    change, stance = _meaning(cue) if cue else ("none" if term.stance is Stance.DENIED else "", Stance.AFFIRMED)
    name = data("faculties")["names"][faculty].get(change)
    if not name or (term.has(Tag.VITAL, Tag.SLEEP) and clause.has(Tag.NUMBER)):
        return
    if cue:
        cue.tags = {Tag.RATING: cue.get(Tag.RATING)} if cue.has(Tag.RATING) else {Tag.PLAIN: ""}
    term.tags = {Tag.MOOD if name in listed(Tag.MOOD) else Tag.SYMPTOM: name}
    term.stance = term.stance if term.stance is Stance.ASIDE else stance


def _meaning(cue: Term) -> tuple[str, Stance]:
    """Both "bad" and "not good" complain, and "not bad" denies the complaint."""
    denied = cue.stance is Stance.DENIED or "not" in cue.words.split()
    if _change_of(cue) == "well":
        return "worse" if denied else "", Stance.AFFIRMED
    return _change_of(cue), Stance.DENIED if denied else Stance.AFFIRMED
