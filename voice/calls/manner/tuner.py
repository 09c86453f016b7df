"""Adaptation's place in a call. It does no I/O and reads no clock."""

from dataclasses import replace
from itertools import dropwhile

from voice.calls import effects
from voice.calls.manner.adaptation import Adaptation
from voice.calls.manner.requests import Asked, asked_in
from voice.calls.manner.syllables import syllables_in
from voice.calls.playback import Playback
from voice.engines.dialogue.phrasebook import lines
from voice.engines.interface import Adjustment, Reply, Sound
from voice.engines.speech.pronunciation import sentences
from voice.thread.call_settings import CallSettings
from voice.thread.outcomes import Topic
from voice.thread.picture import Picture
from voice.thread.utterances import PatientTurn
from voice.thread.voices.delivery import Request

JUST_SAID = 10.0  # seconds from the end of a reply to the end of the request
_HAVE_LIMITS = (Request.SLOWER, Request.FASTER, Request.LOUDER, Request.QUIETER)
_AGREEMENTS = {  # which are not said again with the rest of a reply
    sentence
    for request in Request
    for way in (*lines()[f"now_{request}"], *lines().get(f"no_{request}", ()))
    for sentence in sentences(way)
}
_NOT_ABOUT_HEALTH = (Topic.ANYTHING_ELSE, Topic.APPROVAL)


class Tuner:
    def __init__(self, adaptation: Adaptation, picture: Picture, settings: CallSettings) -> None:
        self._adaptation, self._kept = adaptation.under(settings), adaptation
        self._picture = picture
        self._delivery = adaptation.delivery
        self._before = ("", self._adaptation)  # the last turn's key, and how things stood without it
        self._at_limit: set[Request] = set()

    def take(self, turn: PatientTurn, sound: Sound | None, *, after: Playback | None, alarming: bool) -> Asked:
        """A revision starts over, since "slow down" may go on "…is what the doctor said"."""
        if turn.key == self._before[0]:
            self._adaptation = replace(self._before[1], stood_in=self._adaptation.stood_in)
        self._before = (turn.key, self._adaptation)
        question = after.reply.question if after else None
        about_health = alarming or bool(question and question.topic not in _NOT_ABOUT_HEALTH)
        asked = asked_in(turn.text, answers_a_question=about_health)
        if sound and not asked.requests:
            self._adaptation = self._adaptation.following(syllables_in(turn.text), sound)
        self._at_limit = set()
        for request in asked.requests:
            before, self._adaptation = self._adaptation, self._adaptation.asked(request)
            if request in _HAVE_LIMITS and before.delivery == self._adaptation.delivery:
                self._at_limit.add(request)
        return replace(asked, only=asked.only and not alarming)

    def adjustment(self, asked: Asked, *, after: Playback | None, now: float) -> Adjustment:
        """What to tell the patient. They may have missed Juno's last words, and its question still stands."""
        last = after.reply if after and not after.reply.farewell else Reply("")
        last = replace(last, text=" ".join(dropwhile(_AGREEMENTS.__contains__, sentences(last.text))))
        missed = bool(after and now < after.sounds_until + JUST_SAID and asked.may_have_missed_it)
        again = (last if missed else _question_in(last)) if asked.only else Reply("")
        return Adjustment(requests=asked.requests, at_limit=frozenset(self._at_limit), again=again)

    def stood_in(self) -> None:
        self._adaptation = replace(self._adaptation, stood_in=True)

    def review(self, *, urgent: bool) -> list[effects.Effect]:
        """After each event. These come before its other effects, so that they shape the reply."""
        if self._picture.crashed and not self._adaptation.crash_day:
            self._adaptation = replace(self._adaptation, crash_day=True)
        due: list[effects.Effect] = []
        delivery = self._adaptation.urgent_delivery if urgent else self._adaptation.delivery
        if delivery != self._delivery:
            self._delivery = delivery
            due.append(effects.Deliver(delivery))
        if self._adaptation != self._kept:
            self._kept = self._adaptation
            due.append(effects.KeepAdaptation(self._kept.as_json()))
        return due


def _question_in(reply: Reply) -> Reply:
    if not reply.question or reply.question.topic == Topic.ANYTHING_ELSE:
        return Reply("")
    # These ask about what the sentence before them has named.
    whole = reply.question.topic in (Topic.APPROVAL, Topic.NEW_MEDICINE, Topic.CRASH_GAP)
    return reply if whole else replace(reply, text=" ".join(sentences(reply.text)[-1:]))
