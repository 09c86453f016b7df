"""Judge the counts and amounts that follow a word like "took"."""

import re
from collections.abc import Iterator
from math import inf

from .files import load
from .phrases import Phrases

_DATA = load("doses.yaml")
TAKING = _DATA["taking"]

_LIMITS_MG = {name: float(limit) for limit, names in _DATA["limits_mg"].items() for name in names.split()}
_UNITS_MG = {unit: float(milligrams) for unit, milligrams in _DATA["units_mg"].items()}
_PHRASES = {name: Phrases(phrases) for name, phrases in _DATA["phrases"].items()}
_BARE_AMOUNT = re.compile(r"(?<= )(\d+) of (\w+)")
_SMALLEST_DOSE = 1 / 40  # of the limit
_REACH = 90  # characters after the verb
_OVERDOSE_TABLETS, _OVERDOSE_TABLETS_AT_ONCE, _DOUBTFUL_TABLETS, _OVERDOSE_INSULIN_UNITS = 10, 6, 5, 150


def dose_signs(verb: re.Match[str]) -> Iterator[str]:
    taken = _PHRASES["end"].pattern.split(verb.string[verb.end() : verb.end() + _REACH])[0] + " "
    taken = _BARE_AMOUNT.sub(_with_unit, taken)
    for amount in _PHRASES["amount"].matches(taken):
        if _milligrams(amount[0]) > min(_LIMITS_MG.get(word, inf) for word in amount[0].split()):
            yield "overdose"
    for count in _PHRASES["count"].matches(taken):
        yield from _count_signs(_numbers(count[0])[0], taken)
    for insulin in _PHRASES["insulin"].matches(taken):
        if _numbers(insulin[0])[0] >= _OVERDOSE_INSULIN_UNITS:
            yield "overdose"


def _with_unit(amount: re.Match[str]) -> str:
    """People say "twenty of propranolol" for milligrams, but thirty of paracetamol can only be tablets."""
    could_be_a_dose = float(amount[1]) >= _LIMITS_MG.get(amount[2], inf) * _SMALLEST_DOSE
    return f"{amount[1]} mg of {amount[2]}" if could_be_a_dose else amount[0]


def _count_signs(tablets: float, taken: str) -> Iterator[str]:
    routine = _PHRASES["routine"].occur_in(taken)
    most = _OVERDOSE_TABLETS_AT_ONCE if _PHRASES["at_once"].occur_in(taken) else _OVERDOSE_TABLETS
    if tablets >= (2 * _OVERDOSE_TABLETS if routine else most):
        yield "overdose"
    elif tablets >= _DOUBTFUL_TABLETS and not routine:
        yield "doubtful_dose"


def _milligrams(amount: str) -> float:
    unit = next(word for word in amount.split() if word in _UNITS_MG)
    return _numbers(amount)[-1] * _UNITS_MG[unit]


def _numbers(text: str) -> list[float]:
    return [float(word) for word in text.split() if word[0].isdigit()]
