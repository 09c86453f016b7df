"""Picks out of the patient's words the few things that a reply can turn on."""

import re
from datetime import UTC, datetime

from text_to_num import alpha2digit

from symptoms.language.reader import read
from symptoms.language.reports import Context, Kind
from symptoms.language.vocabulary import is_event, known_names
from voice.calls.rehearsal.script.data import data
from voice.engines.chat.guard import MEDICINE

MOST_CHARACTERS = 600  # of a turn, from its end

_ANY_DAY = Context(now=datetime(2026, 1, 1, 12, tzinfo=UTC))  # only names are used
_SAYABLE = {name for name in known_names(Kind.SYMPTOM) if name != "crash" and not is_event(name)}
_CLAUSE = re.compile(r"[.,;?!]| but ")
_DENIAL = re.compile(r"\b(no|not|never|without|don't|haven't|isn't|didn't)\b.*")
_RATING = re.compile(r"\b(10|\d) out of 10\b|\b(?:about|like|it's|is|to|at) an? (10|\d)(?= on| at| most| today|$)")
_LENGTH = re.compile(
    r"(?<!times )(?<!once )(?<!twice )(?<!days )(?<!hours )(?<!every )(?<!half )(?<!\d )(?<!\bor )(?<!\d to )"
    r"\b(\d+|a few|a couple of|several|a) (day|week|month|year)s?\b(?! and a half| old| an? | per )"
)


def plain(words: str) -> str:
    return " ".join(re.findall(r"[\w']+", words[-MOST_CHARACTERS:].lower().replace("’", "'")))


def sign(group: str, words: str, *, ending: str = r"\b") -> str:
    """The name of the first sign in that group of `signs.yaml` that the words show, if any."""
    text, signs = plain(words), data("signs")[group]
    return next((name for name, pattern in signs.items() if re.search(rf"\b({pattern}){ending}", text)), "")


def asks(words: str) -> bool:
    openings = (plain(sentence) for sentence in re.split(r"[.!]", words))
    return "?" in words or any(re.search(rf"\b({data('signs')['asking']})\b", each) for each in openings)


def symptom(words: str) -> str:
    """The first that they say they have, if it can follow "how long have you had the"."""
    reports = read(words[-MOST_CHARACTERS:], _ANY_DAY).reports
    return next((each.name for each in reports if each.present and each.name in _SAYABLE), "")


def medicine(words: str) -> str:
    found = (MEDICINE.search(_DENIAL.sub("", plain(clause))) for clause in _CLAUSE.split(words))
    return next((each[1] for each in found if each), "")


def rating(words: str) -> str:
    found = (_RATING.search(_with_digits(clause)) for clause in _CLAUSE.split(words))
    return next((each[1] or each[2] for each in found if each), "")


def length_of_time(words: str) -> str:
    """Empty when there are two, as the wrong one might be said back."""
    found = [each[0] for each in _LENGTH.finditer(_with_digits(words))]
    return found[0] if len(found) == 1 else ""


def _with_digits(words: str) -> str:
    return alpha2digit(plain(words), "en", threshold=0)
