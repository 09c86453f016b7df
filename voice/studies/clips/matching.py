"""Whether what was heard is the line. A recogniser spells and punctuates in its own way, so only the sound counts."""

import re
import unicodedata

from rapidfuzz.distance import Levenshtein
from text_to_num import alpha2digit

from voice.engines.speech.pronunciation import pronounceable

LEAST_SIMILARITY = 0.8
LONGEST_GAP = 9  # letters added or lost in one place: about two words
SOUND_LIKE_NUMBERS = {"won": "1", "to": "2", "too": "2", "for": "4", "ate": "8"}
NEGATION = re.compile(r"no|not|never|cannot|\w+n't")
_SPELLINGS = {
    re.compile(pattern): spelling
    for pattern, spelling in {
        r"(?<=\d):00\b|\bo'clock\b": "",
        r"(?<=\d)/(?=\d)": " over ",
        r"%": " percent",
        r"°": " degrees ",
        r"&": " and ",
        r"\bok\b": "okay",
        r"\bdr\b": "doctor",
        r"\bbeats (per|a) minute\b": "bpm",
        r"\b(an? )(?=hundred|thousand)": "one ",
    }.items()
}


def says(heard: str, line: str) -> bool:
    """Every number and negation must be there, and nearly all of the letters."""
    wanted, found = _words(line), _words(heard)
    digits = iter(_digits([SOUND_LIKE_NUMBERS.get(word, word) for word in found]))
    if not all(digit in digits for digit in _digits(wanted)) or len(_digits(found)) > _most_digits(wanted):
        return False
    if _negations(found) != _negations(wanted) and "know" not in wanted + found:
        return False
    # Without spaces, since "lightheaded" may come back as two words.
    one, other = "".join(wanted).replace("'", ""), "".join(found).replace("'", "")
    similar = Levenshtein.normalized_similarity(one, other) >= LEAST_SIMILARITY
    return bool(found) and similar and abs(len(one) - len(other)) <= LONGEST_GAP


def _words(text: str) -> list[str]:
    text = re.sub(r"(?<=\d)(?=(mg|mcg|ml)\b)", " ", text.replace("’", "'"))
    text = unicodedata.normalize("NFKD", pronounceable(text)).casefold()
    text = "".join(letter for letter in text if not unicodedata.combining(letter))
    for pattern, spelling in _SPELLINGS.items():
        text = pattern.sub(spelling, text)
    return re.findall(r"\w+(?:'\w+)?", alpha2digit(text, "en", threshold=0))


def _digits(words: list[str]) -> list[str]:
    return re.findall(r"\d", "".join(words))


def _most_digits(words: list[str]) -> int:
    return len(_digits([SOUND_LIKE_NUMBERS.get(word, word) for word in words]))


def _negations(words: list[str]) -> int:
    return sum(1 for word in words if NEGATION.fullmatch(word))
