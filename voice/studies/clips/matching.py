"""Whether what was heard is the line. A recogniser spells and punctuates in its own way, so only the sound counts."""

import re
import unicodedata

from rapidfuzz.distance import Levenshtein
from text_to_num import alpha2digit

from voice.engines.speech.pronunciation import pronounceable

LEAST_SIMILARITY = 0.8
LONGEST_GAP = 9  # letters added or lost: about two words
SOUND_LIKE_NUMBERS = {"won": "1", "to": "2", "too": "2", "for": "4", "ate": "8"}
NEGATION = re.compile(r"no|know|not|never|cannot|\w+n't")  # "know" sounds the same as "no"
_SPELLINGS = {
    re.compile(pattern): spelling
    for pattern, spelling in {
        r"(?<=\d):00\b|\bo'clock\b": "",
        r"(?<=\d)/(?=\d)|\bslash\b": " over ",
        r"%": " percent",
        r"°": " degrees ",
        r"&": " and ",
        r"\b(uh|um|ah?)[- ]?(huh|hum|ha)\b": "uh-huh",
        r"\bok\b": "okay",
        r"\bdr\b": "doctor",
        r"\bbeats (per|a) minute\b": "bpm",
        r"\b(an? )(?=hundred|thousand)": "one ",
    }.items()
}


def says(heard: str, line: str) -> bool:
    """Every number and negation must be there, and nearly all of the letters."""
    wanted, found = _words(line), _words(heard)
    if not (_has_numbers(found, of=wanted) and _has_numbers(wanted, of=found)):
        return False
    if _negations(found) != _negations(wanted):
        return False
    # Without spaces, since "lightheaded" may come back as two words.
    one, other = "".join(wanted).replace("'", ""), "".join(found).replace("'", "")
    similar = Levenshtein.normalized_similarity(one, other) >= LEAST_SIMILARITY
    return bool(found) and similar and abs(len(one) - len(other)) <= LONGEST_GAP


def _words(text: str) -> list[str]:
    text = unicodedata.normalize("NFKD", pronounceable(text.replace("’", "'"))).casefold()
    text = "".join(letter for letter in text if not unicodedata.combining(letter))
    for pattern, spelling in _SPELLINGS.items():
        text = pattern.sub(spelling, text)
    return re.findall(r"\w+(?:'\w+)?", alpha2digit(text, "en", threshold=0))


def _has_numbers(words: list[str], *, of: list[str]) -> bool:
    """Digit by digit, in order, since "8:30" may come back as "830"."""
    sounded = iter("".join(SOUND_LIKE_NUMBERS.get(word, word) for word in words))
    return all(digit in sounded for digit in re.findall(r"\d", "".join(of)))


def _negations(words: list[str]) -> int:
    return sum(1 for word in words if NEGATION.fullmatch(word))
