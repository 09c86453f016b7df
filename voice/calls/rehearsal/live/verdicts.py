"""Joins the Decisions triggers' answers to the local judge's. No I/O.

A trigger fires on a fragment of a session's transcript, late and in any order, and knows nothing of turns. So each
answer is placed by when its fragment was spoken. All times here are on the call's clock.
"""

from collections import deque
from dataclasses import dataclass
from typing import Any

from voice.calls.rehearsal.judgement import Judgement
from voice.calls.rehearsal.judging.questions import judgement_from
from voice.calls.rehearsal.troupe import Judged, Report

# Seconds.
DECISIONS_WAIT = 1.5  # at a turn's end. It must stay below the director's own wait for a judgement
TIMING_ERROR = 0.4

MOST_FRAGMENTS = 200


@dataclass
class _Fragment:
    id: str
    start: float
    end: float
    answers: list[dict[str, Any]] | None = None


@dataclass
class _Request:
    key: str
    number: int
    final: bool
    heard_whole: bool
    at: float
    spoke_until: float
    local: Judgement | None = None  # from when it is known until the request is answered
    told_calm: bool = False  # answered, with neither stop nor distress


class Verdicts:
    def __init__(self, report: Report) -> None:
        self._report = report
        self._fragments: deque[_Fragment] = deque(maxlen=MOST_FRAGMENTS)
        self._request: _Request | None = None
        self._turn_began = self._spoke_until = float("-inf")

    def transcribed(self, fragment_id: str, *, start: float, end: float) -> None:
        self._fragments.append(_Fragment(fragment_id, start, end))

    def answered(self, fragment_id: str, answers: list[dict[str, Any]], now: float) -> None:
        for fragment in self._fragments:
            if fragment.id == fragment_id:
                fragment.answers = answers
        self.tick(now)

    def speech_ended(self, at: float) -> None:
        self._spoke_until = at

    def asked(self, key: str, number: int, *, final: bool, heard_whole: bool, now: float) -> None:
        if (last := self._request) and last.local and last.final:
            self._tell(last, last.local)
        if last and last.key != key:
            self._turn_began = last.at
        self._request = _Request(key, number, final, heard_whole, now, self._spoke_until)

    def judged_locally(self, judged: Judged, now: float) -> None:
        if self._request and self._request.number == judged.number:
            self._request.local = judged.judgement
            self.tick(now)
        else:
            self._report(judged)

    def stop_waiting(self, now: float) -> None:
        self._fragments.clear()
        self.tick(now)

    def tick(self, now: float) -> None:
        if not (request := self._request) or not (request.local or request.told_calm):
            return
        fragments = self._fragments_of(request)
        answers = self._answers_among(fragments, request)
        if not (local := request.local):
            self._revise(request, judgement_from(answers or (), Judgement()))
            return
        judgement = judgement_from(answers, local) if answers else local
        # The director takes one answer to each request, and in the middle of a turn acts only on these two.
        urgent = judgement.stop or judgement.distress
        settled = request.final and (answers or not fragments or now >= request.at + DECISIONS_WAIT)
        if urgent or settled:
            self._tell(request, judgement)

    def _fragments_of(self, request: _Request) -> list[_Fragment]:
        if not request.heard_whole:
            return []  # half a sentence can mean the opposite of the whole
        until = request.at if request.final else float("inf")
        return [fragment for fragment in self._fragments if self._turn_began < fragment.start < until]

    def _answers_among(self, fragments: list[_Fragment], request: _Request) -> list[dict[str, Any]] | None:
        """The newest. A finished turn is judged only on its last words."""
        if request.final:
            fragments = [last for last in fragments[-1:] if last.end >= request.spoke_until - TIMING_ERROR]
        return next((fragment.answers for fragment in reversed(fragments) if fragment.answers), None)

    def _tell(self, request: _Request, judgement: Judgement) -> None:
        request.local, request.told_calm = None, not (judgement.stop or judgement.distress)
        self._report(Judged(request.key, request.number, judgement))

    def _revise(self, request: _Request, late: Judgement) -> None:
        """Only a plea is worth a second answer."""
        if late.stop or late.distress:
            request.told_calm = False
            plea = Judgement(stop=late.stop, distress=late.distress)
            self._report(Judged(request.key, request.number, plea, revised=True))
