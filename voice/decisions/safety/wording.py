"""The fixed words that Juno speaks and shows, with each country's numbers."""

import re
from dataclasses import dataclass

from .files import load

_WORDING = load("wording.yaml")
_CONCERNS: dict[str, dict[str, str]] = _WORDING["concerns"]
_NUMBERS = load("numbers.yaml")
_EMERGENCY = {country: number for number, countries in _NUMBERS["emergency"].items() for country in countries.split()}
_DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")

QUESTIONS = {concern: texts["question"] for concern, texts in _CONCERNS.items() if "question" in texts}


@dataclass(frozen=True)
class Line:
    label: str
    number: str


@dataclass(frozen=True)
class Guidance:
    text: str
    spoken: str
    lines: tuple[Line, ...]


def check_question(concern: str) -> str:
    """One question, to which "yes" always means danger. Every concern that can be at the CHECK level has one."""
    return QUESTIONS[concern]


def guidance(concern: str, country: str) -> Guidance:
    return _guidance(_CONCERNS.get(concern, _CONCERNS["emergency"])["guidance"], country)


def reminder(concern: str, country: str) -> Guidance:
    return _guidance(_CONCERNS.get(concern, {}).get("reminder", _WORDING["reminder"]), country)


def _guidance(template: str, country: str) -> Guidance:
    lines = _lines(country)
    text = _fill(template, country)
    named = [lines[kind] for kind in re.findall(r"{(\w+)}", template) if kind in lines]
    return Guidance(text, _spell_numbers(text), tuple(dict.fromkeys(named)))


def after_usual(concern: str, country: str) -> Guidance:
    """What to do if things change."""
    return _guidance(_CONCERNS.get(concern, {}).get("after_usual", _WORDING["after_usual"]), country)


def emergency_lines(country: str) -> tuple[Line, ...]:
    """Every line known for the country, the emergency number first."""
    return tuple(dict.fromkeys(_lines(country).values()))


def _numbers(country: str) -> dict[str, list[str]]:
    """Each kind of line that the country has, as its name within a sentence and its number."""
    country = country.upper()
    emergency = {"emergency": ["emergency", _EMERGENCY[country]]} if country in _EMERGENCY else {}
    return emergency | _NUMBERS["other"].get(country, {})


def _lines(country: str) -> dict[str, Line]:
    return {kind: Line(_label(name), number) for kind, (name, number) in _numbers(country).items()}


def _label(name: str) -> str:
    bare = name.removeprefix("the ")
    return bare[0].upper() + bare[1:]


def _fill(template: str, country: str) -> str:
    known = {kind: _WORDING["known_line"][kind].format(*line) for kind, line in _numbers(country).items()}
    return template.format_map(_WORDING["unknown_line"] | known)


def _spell_numbers(text: str) -> str:
    """Spell digits out, pausing between groups. The only digits in the wording are phone numbers."""
    paused = re.sub(r"(?<=\d)[ -](?=\d)", ", ", text)
    return re.sub(r"\d+", lambda group: " ".join(_DIGITS[int(digit)] for digit in group[0]), paused)
