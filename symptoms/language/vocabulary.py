"""The names that Juno knows, and the ways of saying them."""

import re
from collections.abc import Iterator
from functools import cache

from symptoms.language.lexicon import Lexicon
from symptoms.language.numerals import join_numbers
from symptoms.language.phrases import AMBIGUOUS, data, phrases, word_set
from symptoms.language.reports import Kind
from symptoms.language.terms import Tag
from symptoms.language.tokens import MARKS, tokenize


def listed(tag: Tag) -> dict[str, str]:
    """Each value of a tag, with its list of phrases."""
    match tag:
        case Tag.SYMPTOM:
            return data("symptoms")
        case Tag.MEDICATION:
            return {name: row.partition("|")[0] for name, row in data("medicines").items()}
        case Tag.SITE | Tag.SENSATION:
            return data("body")[tag]
    lists = data("daily_life").get(tag) or data("grammar").get(tag, {})
    return {"": lists} if isinstance(lists, str) else lists


def sayings(tag: Tag, *, inflect: bool = True) -> Iterator[tuple[str, str]]:
    """Each phrase with its value. A name says itself, unless it is marked ambiguous or is a symptom's."""
    for value, ways in listed(tag).items():
        said = list(phrases(ways, inflect=inflect))
        if tag not in (*data("grammar"), Tag.SYMPTOM) and AMBIGUOUS + value not in said:
            said.append(plain_words(value))
        yield from ((phrase, value) for phrase in said)


def plain_words(text: str) -> str:
    return " ".join(token.word for token in join_numbers(tokenize(text)) if token.word not in MARKS)


@cache
def lexicon() -> Lexicon:
    tree = Lexicon()
    for tag in Tag:
        for phrase, value in sayings(tag):
            tree.add(phrase, tag, value)
    # A name such as "back pain" stays two terms, so that "neck and back pain" can share the second.
    for name in [name for name in (*listed(Tag.SYMPTOM), *data("body")["names"]) if _composed(tree, name) != name]:
        if AMBIGUOUS + name not in phrases(listed(Tag.SYMPTOM).get(name, "")):
            tree.add(plain_words(name), Tag.SYMPTOM, name)
    return tree


def compose(site: str, sensation: str) -> str:
    """The name of a sensation at a site: "knee pain", but "headache"."""
    name = f"{site} {sensation}".strip()
    return _special_names().get(name, name)


@cache
def _special_names() -> dict[str, str]:
    return {phrase: name for name, ways in data("body")["names"].items() for phrase in phrases(ways)}


def canonical_name(kind: Kind, words: str) -> str | None:
    """The usual name for exactly these words. It never guesses."""
    if kind is Kind.NOTE:
        return None
    if (name := words.strip().casefold()) in listed(Tag(kind)):
        return name
    tags = _whole_phrase(lexicon(), words)
    return tags.get(Tag(kind)) or (_composed(lexicon(), words) if kind is Kind.SYMPTOM else None)


def _whole_phrase(tree: Lexicon, text: str) -> dict[Tag, str]:
    words = plain_words(text).split()
    match = tree.longest(words, 0)
    return match.tags if match and match.length == len(words) and "not" not in match.skipped else {}


def _composed(tree: Lexicon, text: str) -> str | None:
    words, index = plain_words(text).split(), 0
    found: dict[Tag, set[str]] = {Tag.SITE: set(), Tag.SENSATION: set()}
    while index < len(words):
        match = tree.longest(words, index)
        if not match or not match.tags.keys() & {*found, Tag.SIDE, Tag.MINE, Tag.PREPOSITION, Tag.VERB, Tag.PLAIN}:
            return None
        for tag in found.keys() & match.tags.keys():
            found[tag].add(match.tags[tag])
        index += match.length
    sites, sensations = found.values()
    return compose("".join(sites), sensations.pop()) if len(sites) <= 1 and len(sensations) == 1 else None


def known_names(kind: Kind) -> list[str]:
    if kind is Kind.NOTE:
        return []
    names = set(listed(Tag(kind)))
    if kind is Kind.SYMPTOM:
        names |= {*data("body")["names"], *listed(Tag.SENSATION), *(compose(site, "pain") for site in listed(Tag.SITE))}
    return sorted(names)


def is_event(name: str) -> bool:
    """Whether a symptom happens and is over, so that "again" means a second one."""
    return bool({name, name.rpartition(" ")[2]} & word_set("events"))


def is_rateable(name: str) -> bool:
    """Whether it makes sense to ask how bad a symptom is, out of ten."""
    return not is_event(name) and not {name, name.rpartition(" ")[2]} & word_set("unrated")


def is_plural(name: str) -> bool:
    """True of "hives", "dry eyes" and "pins and needles in feet", but not of "dizziness" or "loss of words"."""
    head = re.split(r" (?:of|in|on|with) ", name.casefold())[0].rpartition(" ")[2]
    regular = head.endswith("s") and not head.endswith(("ss", "us", "is")) and head not in word_set("singular_names")
    return regular or head in ("feet", "teeth")


def reading_facts(vital: str) -> dict[str, str]:
    return data("daily_life")["readings"].get(vital, {})


def usual_dose(medicine: str) -> tuple[float, float] | None:
    """The least and the most milligrams commonly taken at once. Only a reason to read a dose back."""
    least, _, most = data("medicines").get(medicine, "").partition("|")[2].partition("-")
    return (float(least), float(most)) if most else None
