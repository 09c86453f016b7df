"""Doses that go by the list: "I took my morning meds, except the midodrine"."""

from datetime import datetime

from symptoms.language.requests.details import parts_in
from symptoms.language.requests.patterns import pattern
from symptoms.language.requests.phrases import Phrase
from symptoms.language.requests.shapes import Round
from symptoms.language.terms import Clause
from symptoms.language.times import find_times


def read_round(phrases: list[Phrase], text: str, now: datetime) -> tuple[Round | None, int]:
    """The round that the first phrase tells of, and how many phrases it takes up."""
    first = phrases[0]
    took = pattern("<took_round><round_tail>").fullmatch(first.text)
    found = took or pattern("<missed_round><round_tail>").fullmatch(first.text)
    if not found or not (found["all"] or parts_in(first.text) or " my " in first.text):
        return None, 0
    exceptions = _exceptions(phrases[1:])
    # "My morning meds at lunchtime" are still the morning's.
    named, _, timing = pattern(r"\b<medicines>\b").sub("|", first.text, count=1).partition("|")
    return Round(
        taken=bool(took),
        parts=parts_in(named) or parts_in(timing),
        everything=bool(found["all"]) or "today" in first.text.split(),
        left_out=tuple(name for phrase in exceptions for name in phrase.names),
        unclear=any(not phrase.names for phrase in exceptions),
        when=find_times([Clause(first.terms, "stop", 0)], now)[0],
        quote=text[first.terms[0].start : [first, *exceptions][-1].end],
    ), 1 + len(exceptions)


def _exceptions(phrases: list[Phrase]) -> list[Phrase]:
    if not phrases or not pattern("<except>").match(phrases[0].text):
        return []
    if phrases[0].text.startswith("not") and not pattern("not (?:the|my|℞|all)").match(phrases[0].text):
        return []  # "not feeling great"
    listed = phrases[:1]
    for phrase in phrases[1:]:
        if not phrase.joint or not pattern("(?:the |my )?℞(?: or (?:the |my )?℞)*").fullmatch(phrase.text):
            break
        listed.append(phrase)
    return listed
