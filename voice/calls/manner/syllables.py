"""Pace is counted in syllables. In words, "it is a bit worse" would seem twice as fast as "I took propranolol"."""

import re

from voice.calls.cues import words_of

_SILENT_ENDING = re.compile(r"(?<=[^aeiouyl])e[sd]?$")
_BEAT = re.compile(r"[aeiouy]+|\d")


def syllables_in(text: str) -> int:
    """An estimate from the spelling."""
    return sum(max(1, len(_BEAT.findall(_SILENT_ENDING.sub("", word)))) for word in words_of(text))
