"""Typing slips and misheard medicine names."""

import re
from functools import cache

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from symptoms.language import embedder
from symptoms.language.phrases import AMBIGUOUS, singulars, word_set
from symptoms.language.reports import Kind
from symptoms.language.terms import Tag
from symptoms.language.vocabulary import known_names, lexicon, sayings

_SOUNDS = [
    ("[^a-z]", ""), ("ph", "f"), ("th", "t"), ("c(?=[eiy])|z", "s"), ("[cq]", "k"), ("x", "ks"), ("e$", ""),
    ("m$", "n"), ("[aeiouy]+", "a"), (r"(.)\1+", r"\1"),
]  # fmt: skip
_ENDING = re.compile(r"(?:ing|ed|ly|er|est|ness|y|ish|ful|less|able)$")
SURE, POSSIBLE, CLEAR_LEAD = 87, 72, 4  # likeness, out of 100


@cache
def _listed_words() -> set[str]:
    return lexicon().words()


def is_english(word: str) -> bool:
    stem = _ENDING.sub("", word)
    forms = {*singulars(word), *([stem, stem + "e"] if len(stem) > 3 else [])}
    return word in word_set("real_words") or any(map(embedder.knows, forms))


def is_word(word: str) -> bool:
    return not word.isalpha() or any(form in _listed_words() for form in singulars(word)) or is_english(word)


@cache
def _correctable() -> list[str]:
    """Medicines are left out: a slip in one of those is asked about, never mended in silence."""
    tags = (Tag.SYMPTOM, Tag.SITE, Tag.SENSATION, Tag.MOOD, Tag.VITAL, Tag.UNIT, Tag.DAY, Tag.WEEKDAY, Tag.PART)
    said = [phrase.lstrip(AMBIGUOUS) for tag in tags for phrase, _ in sayings(tag)] + known_names(Kind.SYMPTOM)
    return sorted({word for phrase in said for word in phrase.split()})


def respell(word: str) -> str:
    if len(word) < 5 or is_word(word):
        return word
    slips = 1 if len(word) < 8 else 2
    for candidate, distance, _ in process.extract(word, _correctable(), scorer=OSA.distance, score_cutoff=slips):
        if candidate[0] == word[0] and (distance == 1 or fuzz.ratio(_sound(word), _sound(candidate)) >= SURE):
            return candidate
    return word


def _sound(words: str) -> str:
    for pattern, sound in _SOUNDS:
        words = re.sub(pattern, sound, words)
    return words


@cache
def _medicines() -> tuple[list[str], list[str], list[str]]:
    rows = [(said.replace(" ", ""), name) for said, name in sayings(Tag.MEDICATION) if said[0] != AMBIGUOUS]
    spellings, names = zip(*(row for row in rows if len(row[0]) >= 5), strict=True)
    return list(spellings), [_sound(spelling) for spelling in spellings], list(names)


def similar_medicine(heard: str) -> tuple[str, bool]:
    """The likest medicine, if any is like it, and whether it is very close and has no rival."""
    spellings, sounds, names = _medicines()
    letters = heard.replace(" ", "")
    by_letter = process.cdist([letters], spellings, scorer=fuzz.ratio)[0]
    by_sound = process.cdist([_sound(letters)], sounds, scorer=fuzz.ratio)[0]
    scores = by_letter.clip(min=0.3 * by_letter + 0.7 * by_sound)
    best, *others = scores.argsort()[::-1][:10]
    rival = next((scores[other] for other in others if names[other] != names[best]), 0)
    if scores[best] < POSSIBLE:
        return "", False
    # Related medicines share an ending and differ at the start, as fluvastatin and lovastatin do.
    is_relative = _sound(letters)[:2] != sounds[best][:2] and OSA.distance(letters, spellings[best]) > 1
    return names[best], bool(scores[best] >= SURE and scores[best] - rival >= CLEAR_LEAD and not is_relative)
