"""What a column's title says: "Morning fatigue (0-10)" holds a name, a part of the day and a scale."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from symptoms.exchange.table import normalise
from symptoms.language.reports import Kind, OwnTerm
from symptoms.language.terms import Tag
from symptoms.language.vocabulary import canonical_name, plain_words, sayings

PARTS_OF_DAY = {"am": "morning", "pm": "afternoon", "bedtime": "night", "eve": "evening"} | {
    part: part for part in ("morning", "afternoon", "evening", "night")
}
SCALE = re.compile(r"\b([01]) ?(?:-|–|to) ?(\d{1,3})\b|(?:/ ?|\bout of )(\d{1,3})\b", re.IGNORECASE)
LEGEND = re.compile(r"\b(\d{1,3}) ?=")  # "0 = none, 3 = severe"
# A form's columns are titled with its questions.
ASKING = re.compile(
    r"^(?:how (?:bad |severe )?(?:is|was|are|were)|(?:please |how would you )?rate|did you (?:have|take)|any)"
    r"(?: (?:your|the|an?|any))? (?=\w)",
    re.IGNORECASE,
)
BRACKETS = re.compile(r"[(\[]([^)\]]*)[)\]]")
FILLER = {"severity", "level", "score", "rating", "intensity", "scale", "dose", "taken", "today", "of", "in", "total"}
# Titles that are common in a spreadsheet, though nobody says them.
TITLES = {
    "mood": (Kind.MOOD, "mood"),
    "energy": (Kind.VITAL, "energy"),
    "sleep quality": (Kind.SLEEP, "sleep quality"),
    "time in bed": (Kind.SLEEP, "time in bed"),
    "step count": (Kind.ACTIVITY, "steps"),
    "systolic": (Kind.VITAL, "blood pressure"),
    "systolic bp": (Kind.VITAL, "blood pressure"),
    "bp systolic": (Kind.VITAL, "blood pressure"),
}
# A word of several kinds is taken for the first: "sleep" is no symptom, and "salt" is no medicine.
KINDS = (Kind.VITAL, Kind.SLEEP, Kind.SYMPTOM, Kind.FOOD, Kind.MEDICATION, Kind.MOOD, Kind.ACTIVITY)
Known = tuple[Kind, str]


@dataclass(frozen=True, kw_only=True)
class Heading:
    name: str  # as spelt, without the rest
    known: Known | None = None
    scale: str = ""
    unit: str = ""
    dose: str = ""  # "Midodrine 5 mg" over a column of ticks
    part: str = ""


def read_heading(title: str, terms: Sequence[OwnTerm]) -> Heading:
    title = title.replace("_", " ")
    scale = scale_in(title)
    title = SCALE.sub("", ASKING.sub("", title))
    unit = part = dose = ""
    for bracket in BRACKETS.finditer(title):
        inside = normalise(bracket[1])
        unit, part = unit_named(inside) or unit, PARTS_OF_DAY.get(inside, part)
        if unit_named(inside) or inside in (*PARTS_OF_DAY, *FILLER, "", "y/n", "yes/no") or "=" in inside:
            title = title.replace(bracket[0], " ")
    if (strength := re.search(r"\(?\b(\d[\d.,]* ?(\w+))\)?", title)) and unit_named(strength[2]):
        title, dose = title.replace(strength[0], " "), strength[1]
    words = title.strip(" ?:-").split()
    # Words come off the ends only until a name is known, so that "morning stiffness" stays whole.
    while len(words) > 1 and (words[-1].casefold() == "am" or not look_up(" ".join(words), terms)):
        end = next((end for end in (-1, 0) if _is_aside(normalise(words[end]), last=end == -1)), None)
        if end is None:
            break
        word = normalise(words.pop(end))
        unit, part = unit_named(word) or unit, PARTS_OF_DAY.get(word, part)
    name = " ".join(words)
    return Heading(name=name, known=look_up(name, terms), scale=scale, unit=unit, dose=dose, part=part)


def _is_aside(word: str, *, last: bool) -> bool:
    if word == "hr":  # "Standing HR" is a heart rate
        return False
    is_unit = len(word) > 1 and unit_named(word) in ("h", "min", "mg", "mcg", "ml", "kg", "lb", "bpm", "ms")
    return is_unit or word in (*FILLER, *PARTS_OF_DAY, "-") or (last and word == "%")


def scale_in(text: str) -> str:
    if len(legend := LEGEND.findall(text)) > 1:
        return f"{min(map(int, legend))}-{max(map(int, legend))}"
    match = SCALE.search(text)
    return f"{match[1] or 0}-{match[2] or match[3]}" if match else ""


def look_up(name: str, terms: Sequence[OwnTerm]) -> Known | None:
    words = normalise(name)
    return next(((term.kind, term.name) for term in terms if normalise(term.words) == words), None) or _known(words)


@lru_cache(4096)
def _known(words: str) -> Known | None:
    if words in TITLES or not 0 < len(words) < 80:
        return TITLES.get(words)
    return next(((kind, name) for kind in KINDS if (name := canonical_name(kind, words))), None)


@lru_cache(4096)
def unit_named(text: str) -> str:
    words = normalise(text).replace("(s)", "")
    spellings = (words, plain_words(words), words.removesuffix("s"), words.removesuffix("es"))
    return next((_units()[spelling] for spelling in spellings if spelling in _units()), "")


@cache
def _units() -> dict[str, str]:
    units = dict(sayings(Tag.UNIT))
    return units | {unit.casefold(): unit for unit in units.values()}
