"""Checks a model's words against the facts that it was given, before any of them is spoken."""

import re
from collections.abc import Iterable
from importlib.resources import files

import yaml
from text_to_num import alpha2digit

from symptoms.language.reports import Kind
from symptoms.language.vocabulary import known_names
from voice.engines.chat.errors import Unusable
from voice.engines.chat.script import Script
from voice.engines.speech.pronunciation import pronounceable, sentences

SPARE_CHARACTERS = 160  # how much longer than the phrasebook a model may be


def _any_of(patterns: Iterable[str]) -> re.Pattern[str]:
    return re.compile(rf"\b({'|'.join(patterns)})s?\b")


def _names(kind: Kind) -> re.Pattern[str]:
    return _any_of(re.escape(name) for name in sorted(known_names(kind), key=len, reverse=True))


_LISTS = yaml.safe_load(files(__package__).joinpath("guard.yaml").read_text(encoding="utf-8"))
CONDITIONS, MEDICINE = _LISTS.pop("conditions"), _names(Kind.MEDICATION)
_LISTS["diagnosis"] += CONDITIONS
_WATCHED = {code: _any_of(patterns) for code, patterns in _LISTS.items()} | {"medicine": MEDICINE}
_SYMPTOM = _names(Kind.SYMPTOM)
_CLAIM = _any_of(["saved|logged|noted|recorded|added|removed|deleted|changed|updated|written|wrote|i've got"])
_MARKUP = re.compile(r"""[^a-zà-öø-ÿ0-9\s.,;:!?'"%°/…—–-]|[a-z]\.[a-z]{2}|//|^\s*(-|\d+\.)\s+\S""", re.MULTILINE)
_NAME = re.compile(r"(?<=[\w,;] )(?!I\b|Juno\b|OK\b)[A-Z]\w+")
_NOT_A_QUANTITY = re.compile(r"\bout of ten\b|\bout of 10\b|\b(an? \w+|the|that|this|no|which|each|last) one\b")


class Guard:
    def __init__(self, script: Script) -> None:
        self._script = script
        self._facts = _plain(script.facts)
        self._numbers = _numbers(self._facts)

    def check(self, text: str) -> None:
        """Takes the reply from its start, as far as it is about to be spoken."""
        plain = _plain(text)
        if len(text) > len(self._script.convey) + SPARE_CHARACTERS:
            raise Unusable("too_long")
        if _MARKUP.search(_lowered(text)):
            raise Unusable("markup")
        for code, pattern in _WATCHED.items():
            if self._brings_in(pattern, plain):
                raise Unusable(code)
        if not _numbers(plain) <= self._numbers:
            raise Unusable("number")
        if any(name.lower() not in self._facts for name in _NAME.findall(text)):
            raise Unusable("name")
        if any(self._overclaims(sentence) for sentence in sentences(plain)):
            raise Unusable("claim")

    def check_complete(self, text: str) -> None:
        """Hearing a medicine and its dose named is how a patient catches a mistake in them."""
        plain, convey = _plain(text), _plain(self._script.convey)
        for entry in (change.entry for change in self._script.changes if change.entry.kind == Kind.MEDICATION):
            name = _plain(entry.name)
            if name in convey and (name not in plain or entry.value in _numbers(convey) - _numbers(plain)):
                raise Unusable("incomplete")

    def _brings_in(self, pattern: re.Pattern[str], plain: str) -> bool:
        return any(not re.search(rf"\b{re.escape(found[1])}s?\b", self._facts) for found in pattern.finditer(plain))

    def _overclaims(self, sentence: str) -> bool:
        if not self._script.changes and self._brings_in(_CLAIM, sentence):
            return True
        return bool(_CLAIM.search(sentence)) and self._brings_in(_SYMPTOM, sentence)


def _lowered(text: str) -> str:
    return text.lower().translate(str.maketrans("’‘“”", "''\"\""))


def _plain(text: str) -> str:
    """As it would be heard, so that "5mg" and "5 milligrams" are the same."""
    return " ".join(_lowered(pronounceable(re.sub(r"(?<=\d)(?=m)", " ", text))).split())


def _numbers(plain: str) -> set[float]:
    digits = alpha2digit(_NOT_A_QUANTITY.sub(" ", plain), "en", threshold=0)
    found = re.findall(r"(\d*\.?\d+)(st|nd|rd|th)?", re.sub(r"(?<=\d),(?=\d{3})", "", digits))
    return {float(number) for number, ordinal in found if not ordinal}
