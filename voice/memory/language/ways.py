"""How the patient lives, and what they like."""

from voice.memory.language.clauses import Clause
from voice.memory.language.patterns import find, gist, opens
from voice.memory.language.shapes import FactKind, Statement
from voice.memory.language.statements import stated

LONGEST_LIKING = 12  # words
_ONE_ANSWER_EACH = {
    FactKind.PREFERENCE: ("name", "pronouns", "diet"),
    FactKind.OTHER: (
        "job",
        "hours",
        "workplace",
        "study",
        "household",
        "dwelling",
        "town",
        "age",
        "birthday",
        "marriage",
    ),
}


def ways_in(clause: Clause) -> list[Statement]:
    plain = clause.plain
    for kind, subjects in _ONE_ANSWER_EACH.items():
        if subject := next((subject for subject in subjects if opens(f"<my_{subject}>", plain)), ""):
            return [stated(kind, subject, clause.said())]
    if find("<passing>", plain):
        return []
    if way := opens("<my_way>", plain):
        return [stated(FactKind.OTHER, gist(next(filter(None, way.groups()))), clause.said())]
    if favourite := opens(r"my favou?rite (?P<sort>\w+(?: \w+)?) <be>", plain):
        return [stated(FactKind.PREFERENCE, f"favourite {favourite['sort']}", clause.said())]
    return _liking(clause)


def _liking(clause: Clause) -> list[Statement]:
    """The subject is the thing alone, so that coming to like it replaces hating it."""
    liking = opens("<likes>(?! <not_a_liking>\\b)", clause.plain) or opens("<standing_request>", clause.plain)
    thing = clause.plain[liking.end() :] if liking else ""
    if not gist(thing) or len(thing.split()) > LONGEST_LIKING:
        return []
    return [stated(FactKind.PREFERENCE, gist(thing), clause.said())]
