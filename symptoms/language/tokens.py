"""Text to plain words: one case and spelling, contractions opened, fillers and hesitations gone."""

import re
import unicodedata
from dataclasses import dataclass

from symptoms.language.phrases import word_map, word_set

MARKS = frozenset(",.?")
LONGEST_RESTART = 4  # words
_TOKEN = re.compile(
    r"""[ap]\.m\b\.? | (?:spo2|o2|b12|d3|q10)\b | \d{1,3}(?:,\d{3}){1,3}(?!\d) | \d{1,9}(?:[.:]\d{1,4})?
    | (?<![\w.])\.\d{1,4} | [^\W\d_]+(?:['’][^\W\d_]+)? | \.{2,} | (?<=\d)[-–](?=\d) | (?<=\s)-(?=\s)
    | [,.?!;:…—\n/%°&½]""",
    re.VERBOSE | re.IGNORECASE,
)
_SYMBOLS = {
    "!": ".",
    ";": ".",
    "\n": ".",
    ":": ",",
    "…": ",",
    "—": ",",
    "-": ",",
    "–": ",",
    "&": "and",
    "/": "over",
    "½": "half",
}
_ENDINGS = {"m": "am", "ve": "have", "re": "are", "ll": "will", "d": "would", "s": "is"}


@dataclass(frozen=True)
class Token:
    word: str
    start: int
    end: int
    number: float | None = None
    clock: bool = False  # said in two parts, as in "eight thirty", so it may be a time


def tokenize(text: str) -> list[Token]:
    tokens = [Token(word, *match.span()) for match in _TOKEN.finditer(text) for word in _words(match)]
    return _without_pauses(_without_restarts(_without_fillers(tokens)))


def _words(match: re.Match[str]) -> list[str]:
    word = match[0].casefold().replace("’", "'")
    if word in "-–" and match.string[match.start() - 1].isdigit():
        return ["to"]
    if word.startswith(".."):
        return [","]
    if not word.isascii() and word.isalpha():
        word = "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))
    if word in word_map("spellings"):
        return word_map("spellings")[word].split()
    if word.endswith("n't"):
        return [word[:-3], "not"]
    stem, _, ending = word.partition("'")
    if ending in _ENDINGS:
        return [word_map("spellings").get(stem, stem), _ENDINGS[ending]]
    return [_SYMBOLS.get(word, stem + ending)]


def _without_fillers(tokens: list[Token]) -> list[Token]:
    """A filler takes the commas around it along, unless they end an opening "no" or "yes"."""
    kept: list[Token] = []
    after_filler = False
    for token in tokens:
        if token.word in word_set("fillers"):
            after_filler = True
        elif token.word == "know" and kept and kept[-1].word == "you" and not _follows_do(kept):
            kept.pop()
            after_filler = True
        elif token.word == "," and after_filler:
            continue
        elif token.word == "," and len(kept) > 1 and (kept[-2].word, kept[-1].word) == (",", "like"):
            kept.pop()
        else:
            kept.append(token)
            after_filler = False
    return kept


def _follows_do(kept: list[Token]) -> bool:
    return len(kept) > 1 and kept[-2].word in ("do", "did")


def _without_restarts(tokens: list[Token]) -> list[Token]:
    """Speakers back up and say the last few words again: "it burns when I, when I pee"."""
    words = [token.word for token in tokens]
    kept: list[Token] = []
    for index, token in enumerate(tokens):
        lengths = range(LONGEST_RESTART, 0, -1) if token.word == "," else ()
        repeated = next((n for n in lengths if _is_restart(kept[-n:], words[index + 1 : index + 1 + n])), 0)
        if repeated:
            del kept[-repeated:]
        else:
            kept.append(token)
    return kept


def _is_restart(before: list[Token], after: list[str]) -> bool:
    """A second "no" or number may be meant, and a second "it" may open a new clause."""
    meant = any(word in ("no", *MARKS) or word[0].isdigit() or word in word_map("numbers") for word in after)
    return after not in ([], ["it"]) and not meant and [token.word for token in before] == after


def _without_pauses(tokens: list[Token]) -> list[Token]:
    """Drops stammers, and the stops that a recogniser writes where someone paused in mid-sentence."""
    kept: list[Token] = []
    for token, following in zip(tokens, [*tokens[1:], None], strict=False):
        last = kept[-1].word if kept else "."
        if token.word not in MARKS:
            if token.word != last or last not in word_set("stammered"):
                kept.append(token)
        elif last in MARKS:
            if kept and last == ",":
                kept[-1] = token
        elif not (following and _is_pause(last, following.word)):
            kept.append(token)
    return kept


def _is_pause(before: str, after: str) -> bool:
    return (
        after == "of"
        or before in word_set("never_last")
        or (before in word_set("seldom_last") and after not in word_set("openers"))
    )
