"""Hears "slow down", "speak up" and their like, and tells them from "I had to slow down today"."""

import re
from dataclasses import dataclass
from importlib.resources import files

import yaml

from voice.calls.cues import words_of
from voice.thread.voices.delivery import Request

LONGEST_CLAUSE = 120  # characters
LONGEST_TURN = 600  # a request isn't looked for in the middle of a long story

_DATA = yaml.safe_load(files(__package__).joinpath("requests.yaml").read_text(encoding="utf-8"))


def _any_of(name: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{_DATA[name].replace('| ', '|')})\b")


def _patterns(name: str) -> dict[Request, re.Pattern[str]]:
    return {Request(key): re.compile("|".join(ways).format(**_DATA["words"])) for key, ways in _DATA[name].items()}


_ASIDES, _DEGREES, _ADDRESSED = _any_of("asides"), _any_of("degrees"), _any_of("addressed")
_LEAD_INS, _REPORTED = _any_of("lead_ins"), _any_of("reported")
_REASONS, _ATTRIBUTED = _any_of("reasons"), _any_of("attributed")
_PLAIN, _BARE = _patterns("plain"), _patterns("bare")
_CLAUSE_END = re.compile(r"[.,;:!?…\n—]+| - ")
_SEAM = re.compile(rf" (?=(?:{_DATA['seams'].replace('| ', '|')}) )")
_GERUND = re.compile(r"\b(slow|speed|speak|talk|keep|go|turn|be|say|lower)ing\b")


@dataclass(frozen=True)
class Asked:
    requests: tuple[Request, ...] = ()
    only: bool = False  # the turn holds nothing else

    @property
    def may_have_missed_it(self) -> bool:
        return Request.SLOWER in self.requests or Request.LOUDER in self.requests


def asked_in(text: str, *, answers_a_question: bool = False) -> Asked:
    """After "Any tinnitus today?", a bare "louder" is an answer."""
    if len(text) > LONGEST_TURN:
        return Asked()
    clauses = [" ".join(words_of(clause)) for clause in _CLAUSE_END.split(text)]
    if any(_ATTRIBUTED.fullmatch(clause) for clause in clauses):
        return Asked()
    parts = [part for clause in clauses for part in _parts_of(clause)]
    meant = [part for part in parts if not _is_an_aside(part)]
    addressed = bool(_ADDRESSED.search(" ".join(clauses)))
    whole = [_requests(clause, bare=addressed or not answers_a_question) for clause in meant]
    if whole and all(whole):
        return Asked(_once_each(whole), only=True)
    found = []
    for clause in meant:
        found.append(_requests(clause, bare=bool(_ADDRESSED.search(clause))))
        if not found[-1] and _REPORTED.search(clause):
            break
    return Asked(_once_each(found))


def _parts_of(clause: str) -> list[str]:
    """A recogniser, or a tired typist, leaves out the comma in "keep it short I'm exhausted"."""
    if len(clause) > LONGEST_CLAUSE or _requests(clause, bare=True):
        return [clause]
    for seam in _SEAM.finditer(clause):
        head, tail = clause[: seam.start()], clause[seam.end() :]
        if _requests(head, bare=bool(_ADDRESSED.search(head))) and not _REPORTED.search(tail):
            return [head, *_parts_of(tail)]
        if _requests(tail := tail.removeprefix("so "), bare=False) and not _REPORTED.search(head):
            return [head, tail]
    return [clause]


def _is_an_aside(clause: str) -> bool:
    words = _without(_ASIDES, clause)
    return not words or bool(_REASONS.fullmatch(words))


def _requests(clause: str, *, bare: bool) -> list[Request]:
    """Empty unless all of the clause is requests."""
    if len(clause) > LONGEST_CLAUSE:
        return []
    words = _without(_DEGREES, _without(_ASIDES, clause))
    if lead_in := _LEAD_INS.match(words):
        words, bare = _GERUND.sub(r"\1", words[lead_in.end() :].strip()), True
    if request := _request(words, bare=bare):
        return [request]
    first, *others = re.split(" (?:and|but) ", words)
    found = [_request(first, bare=bare), *(_request(other, bare=True) for other in others)]
    return list(filter(None, found)) if all(found) else []


def _request(words: str, *, bare: bool) -> Request | None:
    patterns = [*_PLAIN.items(), *(_BARE.items() if bare else ())]
    return next((request for request, pattern in patterns if pattern.fullmatch(words.removeprefix("and "))), None)


def _without(pattern: re.Pattern[str], words: str) -> str:
    return " ".join(pattern.sub("", words).split())


def _once_each(found: list[list[Request]]) -> tuple[Request, ...]:
    return tuple(dict.fromkeys(request for requests in found for request in requests))
