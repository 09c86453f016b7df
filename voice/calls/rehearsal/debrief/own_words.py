"""Which of the patient's sentences can open a real visit. A figure said in role play may be made up. No I/O."""

import re
from dataclasses import dataclass

from text_to_num import alpha2digit

from voice.engines.speech.pronunciation import sentences
from voice.memory.search.topics import plain_titles

FEWEST_WORDS = 3
_UNIT = r"(?:second|minute|hour|day|night|morning|evening|week|weekend|fortnight|month|year|decade)"
_MONTH = (
    "january|february|april|june|july|august|september|october|november|december"
    "|(?:in|last|early|late) (?:march|may|spring|summer|autumn|fall|winter)"
)
_FIGURE = re.compile(
    rf"\d|\b(?:once|twice|half|dozens?|hundreds|daily|nightly|weekly|monthly|since|ago|{_MONTH}|{_UNIT}s"
    rf"|(?:an?|every|every other|every single|each|per|all|last|past) {_UNIT})\b",
    re.IGNORECASE,
)
# "For three months" can go from the end of a sentence, and leave the rest true. Not so after "no" or "can't".
_HOW_LONG = re.compile(rf",? for (?:[\w-]+ ){{0,4}}{_UNIT}s?(?: now)?(?=[.!]*$)", re.IGNORECASE)
_DEPENDS_ON_IT = re.compile(r"n['’]t\b|\b(?:no|not|cannot|never|only|lasts?|lasted|on|can|could)\b", re.IGNORECASE)
_PREAMBLE = re.compile(
    r"^(?:(?:hi|hello|good (?:morning|afternoon)|thanks|thank you|um+|uh+|erm?)\b[,.! ]*"
    r"|(?:well|so|okay|ok|right|yes|yeah|doctor|doc)[,.!] *)+",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Sifted:
    kept: list[str]
    with_figures: list[str]


def sift(line: str) -> Sifted:
    sifted = Sifted([], [])
    for sentence in sentences(plain_titles(line)):
        whole = _PREAMBLE.sub("", sentence)
        if whole.endswith("?"):
            continue
        words = whole if _DEPENDS_ON_IT.search(whole) else _HOW_LONG.sub("", whole)
        if has_figure(whole):
            sifted.with_figures.append(_as_sentence(whole))
        if len(words.split()) >= FEWEST_WORDS and not has_figure(words):
            sifted.kept.append(_as_sentence(words))
    return sifted


def has_figure(words: str) -> bool:
    """A number, a date, a length of time or a frequency."""
    return bool(_FIGURE.search(alpha2digit(words, "en", threshold=0)))


def _as_sentence(words: str) -> str:
    return words[0].upper() + words[1:] + ("" if words.endswith((".", "!")) else ".")
