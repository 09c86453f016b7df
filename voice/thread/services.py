"""Writes to calls and turns. A connection passes the `Call` that it joined, whose epoch is its right to write."""

from dataclasses import asdict
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import F, Max
from django.utils import timezone

from accounts.locks import lock_person
from accounts.models import User
from voice.thread.models import QUESTION, Call, Speaker, Turn
from voice.thread.utterances import JunoTurn, PatientTurn
from voice.thread.voices.catalogue import Voice


class CallEnded(Exception):
    pass


class MicrophoneTaken(Exception):
    """A later connection has the call."""


class KeyReused(Exception):
    """The id of a turn came again with other words."""


def start_call(*, owner: User) -> Call:
    return owner.calls.create()


@transaction.atomic
def take_microphone(*, owner: User, call_id: UUID) -> Call:
    going_on = owner.calls.filter(pk=call_id, ended_at=None)
    taken = going_on.update(epoch=F("epoch") + 1, connected=True, active_at=timezone.now())
    call = owner.calls.get(pk=call_id)
    if not taken:
        raise CallEnded
    return call


def release_microphone(*, call: Call) -> None:
    _update(call, connected=False)


def end_call(*, call: Call) -> None:
    _update(call, ended_at=timezone.now())


def keep_alive(*, call: Call) -> None:
    """For a write elsewhere, in the same transaction, that only the connection with the microphone may make."""
    _update(call)


def show_safety(*, call: Call, level: str, concern: str) -> None:
    _update(call, safety_level=level, safety_concern=concern)


def keep_stand_test(*, call: Call, progress: dict[str, Any] | None) -> None:
    _update(call, stand_test_json=progress)


def keep_picture(*, call: Call, picture: dict[str, Any]) -> None:
    _update(call, working_memory_json=picture)


def keep_voice(*, call: Call, profile_id: UUID | None, voice: Voice) -> None:
    _update(call, voice_profile_id=profile_id, voice_json=asdict(voice))


def keep_adaptation(*, call: Call, adaptation: dict[str, Any]) -> None:
    _update(call, adaptation_json=adaptation)


@transaction.atomic
def commit_turn(*, call: Call, said: PatientTurn, spoken_at: datetime) -> None:
    """Committing it again changes nothing; a higher revision replaces the words."""
    _update(call)
    values = _values(said)
    turn = call.turns.filter(key=said.key).first()
    if turn is None:
        _append(call.owner, call=call, speaker=Speaker.PATIENT, spoken_at=spoken_at, **values)
    elif said.revision > turn.revision:
        call.turns.filter(pk=turn.pk).update(failures=0, updated_at=timezone.now(), **values)
    elif said.typed and (turn.speaker, turn.text) != (Speaker.PATIENT, said.text):
        raise KeyReused


@transaction.atomic
def record_reply(*, call: Call, said: JunoTurn, spoken_at: datetime) -> None:
    _update(call)
    _append(call.owner, call=call, spoken_at=spoken_at, **_reply_values(said))


@transaction.atomic
def post_message(*, owner: User, said: PatientTurn) -> Turn:
    """A turn outside any call. Posting it again changes nothing."""
    lock_person(owner)
    turn = owner.turns.filter(call=None, key=said.key).first()
    if turn and (turn.speaker, turn.text) != (Speaker.PATIENT, said.text):
        raise KeyReused
    return turn or _append(owner, speaker=Speaker.PATIENT, spoken_at=timezone.now(), **_values(said))


@transaction.atomic
def write_reply(*, owner: User, said: JunoTurn) -> Turn:
    """Juno's words outside any call, once for each key."""
    lock_person(owner)
    turn = owner.turns.filter(call=None, key=said.key).first()
    return turn or _append(owner, spoken_at=timezone.now(), **_reply_values(said))


def _values(said: PatientTurn) -> dict[str, Any]:
    values = asdict(said)
    if not values.pop("for_the_journal"):
        values["decided_revision"] = said.revision
    return values


def _reply_values(said: JunoTurn) -> dict[str, Any]:
    question = QUESTION.dump_python(said.question, mode="json")
    return {"speaker": Speaker.JUNO, "key": said.key, "text": said.text, "question_json": question}


def _update(call: Call, **values: Any) -> None:
    if not call.owner.calls.filter(pk=call.pk, epoch=call.epoch).update(active_at=timezone.now(), **values):
        raise MicrophoneTaken


def _append(owner: User, **values: Any) -> Turn:
    lock_person(owner)
    latest = owner.turns.aggregate(latest=Max("sequence", default=0))["latest"]
    return owner.turns.create(sequence=latest + 1, **values)
