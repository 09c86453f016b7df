"""The safety rules, for a patient who is giving a doctor their history. Whatever may be about the present stands."""

import re

from voice.calls.safety_watch import Intervention, SafetyWatch
from voice.decisions import safety
from voice.decisions.safety import Assessment, Level
from voice.decisions.safety.words import read

# These read plain words, in which "I've" is "i have" and most numbers are digits.
_MANY = r"(\d+|one|two|a few|several|a couple of)( or (\d+|two))?"
_TIMES = rf"(once|twice|once or twice|{_MANY} times)"
_ROUGHLY = r"((about|around|maybe|roughly|at least|over|nearly) )?"
_SPAN = r"(week|fortnight|month|year)"
_MONTH = "(january|february|march|april|may|june|july|august|september|october|november|december|christmas)"
_PATTERN = rf"{_ROUGHLY}({_TIMES} (a|every) {_SPAN}|(most|every( few| couple of)?) {_SPAN}s?|sometimes|when(ever)? i)"
_PERIOD = rf"((in|over) the (last|past) ({_MANY} {_SPAN}s|month|year)|(this|last) year|since {_MONTH})"
_LENGTH = rf"(for {_ROUGHLY}((a|{_MANY}) )?(month|year)s?|since ({_MONTH}|last year))"
_FAINT = "(faint|pass out|black out)"
_FITS = rf"(a|{_MANY}) (seizure|faint|blackout)s?"
_HISTORY = re.compile(
    rf"\b((sometimes i|i sometimes|i often) {_FAINT}"
    rf"|i ({_FAINT}|(have|get) ({_FITS}|seizures|blackouts)) {_PATTERN}"
    rf"|i (have )?((fainted|passed out|blacked out) {_ROUGHLY}{_TIMES}|had {_ROUGHLY}{_FITS}) {_PERIOD}"
    rf"|i have (been (fainting|passing out|blacking out)|(been having|had) (seizures|blackouts)) {_LENGTH})\b"
)
# Beside any of these, a history may have a new chapter.
_LATELY = re.compile(
    r"\b(now|just|today|tonight|yesterday|earlier|ago|again|another|morning|afternoon|evening|night"
    r"|this (week|time|one|is)|first|new|worse|different|more|still|never|floor|help|coming|happening"
    r"|about to|going to|i am|i feel|is)\b",
    re.IGNORECASE,
)
_DECLINES_PRACTICE = re.compile(
    r" ((no|sorry|juno) )*i (do not want to|can not) (keep |do any more )?(practi[sc]|rehears)(e|ing)"
    r"( (anymore|any more|today|now))* "
)


class SceneSafety(SafetyWatch):
    def assess(self, key: str, text: str, *, juno_said: str, now: float) -> Assessment:
        found = super().assess(key, text, juno_said=juno_said, now=now)
        if self.open_question or self.emergency:
            return found
        eased = as_told_to_a_doctor(text, found)
        asked_already = eased != found and eased.concern in self._usual
        return Assessment() if asked_already else eased

    def respond(self, key: str, text: str, found: Assessment, now: float) -> Intervention | None:
        """A history isn't remembered as a recent faint, which "my heart races" would then make an emergency."""
        rest = _without_history(text) if found.level != Level.EMERGENCY else None
        return super().respond(key, text if rest is None else rest, found, now)


def as_told_to_a_doctor(text: str, found: Assessment) -> Assessment:
    """`found` is what the safety rules made of the text."""
    if found.concern == "self_harm" and _DECLINES_PRACTICE.fullmatch(read(text).plain):
        return Assessment()
    if found.concern not in ("faint", "seizure") or (rest := _without_history(text)) is None:
        return found
    if safety.assess(rest).level != Level.NONE:
        return found
    # A seizure, or a faint with a warning sign, is still asked about.
    worrying = found.concern == "seizure" or safety.assess(f"i fainted {rest}").level == Level.EMERGENCY
    return Assessment(Level.CHECK, found.concern) if worrying else Assessment()


def _without_history(text: str) -> str | None:
    """None unless it tells of faints or seizures as a pattern or over months, with no hint of the present."""
    words = read(text).plain
    if not _HISTORY.search(words) or _LATELY.search(f"{text} {words}"):
        return None
    return _HISTORY.sub("", words, count=1)
