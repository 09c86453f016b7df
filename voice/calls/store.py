"""A connection's writes to the database, one at a time and in order, away from its audio."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from celery import Task
from django.db import DatabaseError
from django.utils import timezone

from symptoms.alerts.services import record_alert, retract_alert
from voice.calls import events
from voice.calls.database import in_database
from voice.calls.manner.casting import Casting
from voice.calls.news.records import keep_told
from voice.calls.standing import records as standing
from voice.calls.standing.guide import Progress
from voice.decisions.safety import Assessment, Level
from voice.decisions.tasks import decide_turns
from voice.memory import tasks as memory_tasks
from voice.memory.conductor.threads import close_thread
from voice.thread import services
from voice.thread.models import Call
from voice.thread.outcomes import Question
from voice.thread.utterances import JunoTurn, PatientTurn

logger = logging.getLogger(__name__)

RETRY_AFTER = 0.3
NOT_SAVED = "Juno couldn't save that, because its database is unavailable or full. Please try again in a moment."
ENDED = "That wasn't saved, because this call has ended."
KEY_REUSED = "That id already belongs to another message. Send this one with a new id."


class Store:
    """What every kind of call writes."""

    def __init__(self, call: Call, *, report: Callable[[events.Event], None], taken_over: Callable[[], None]) -> None:
        self._call, self._report, self._taken_over = call, report, taken_over
        self._jobs: asyncio.Queue[Callable[[], Awaitable[object]]] = asyncio.Queue()
        self._writer = asyncio.create_task(self._write())

    def show_safety(self, shown: Assessment) -> None:
        self._later(partial(services.show_safety, call=self._call, level=shown.level, concern=shown.concern))
        if shown.level == Level.EMERGENCY:
            alert = partial(record_alert, owner=self._call.owner, at=timezone.now(), concern=shown.concern)
            self._later(partial(alert, source_key=self._alert_key(shown.concern)))

    def retract_alert(self, concern: str) -> None:
        self._later(partial(retract_alert, owner=self._call.owner, source_key=self._alert_key(concern)))

    async def close(self) -> None:
        self._later(partial(services.release_microphone, call=self._call))
        await self._jobs.join()
        self._writer.cancel()

    def _committed(self, key: str) -> None:
        self._report(events.Committed(key))

    def _alert_key(self, concern: str) -> str:
        return f"call:{self._call.pk}:{concern}"

    def _later(self, write: Callable[[], object]) -> None:
        self._jobs.put_nowait(partial(in_database, write))

    async def _commit(self, write: Callable[[], None], key: str) -> None:
        try:
            await _with_a_second_try(write)
        except services.MicrophoneTaken:
            raise
        except services.CallEnded:
            self._report(events.CommitFailed(key, ENDED))
        except services.KeyReused:
            self._report(events.CommitFailed(key, KEY_REUSED))
        except Exception:
            logger.exception("Could not commit a turn of call %s", self._call.pk)
            self._report(events.CommitFailed(key, NOT_SAVED))
        else:
            self._committed(key)

    async def _write(self) -> None:
        while True:
            job = await self._jobs.get()
            try:
                await job()
            except services.MicrophoneTaken:
                self._taken_over()
            except services.CallEnded:
                pass  # from elsewhere, which the session is about to notice
            except Exception:
                logger.exception("Could not write to call %s", self._call.pk)
            self._jobs.task_done()


class CallStore(Store):
    def __init__(self, call: Call, *, report: Callable[[events.Event], None], taken_over: Callable[[], None]) -> None:
        super().__init__(call, report=report, taken_over=taken_over)
        self._ended = False
        _enqueue(memory_tasks.warm_up, call.owner_id)

    def commit(self, turn: PatientTurn) -> None:
        write = partial(services.commit_turn, call=self._call, said=turn, spoken_at=timezone.now())
        self._jobs.put_nowait(partial(self._commit, write, turn.key))

    def remember(self, turn: JunoTurn) -> None:
        self._later(partial(services.record_reply, call=self._call, said=turn, spoken_at=timezone.now()))

    def keep_stand_test(self, progress: Progress) -> None:
        self._later(partial(standing.keep, self._call, progress))

    def keep_picture(self, picture: dict[str, Any]) -> None:
        self._later(partial(services.keep_picture, call=self._call, picture=picture))

    def keep_casting(self, casting: Casting) -> None:
        self._later(partial(services.keep_voice, call=self._call, profile_id=casting.profile_id, voice=casting.voice))
        self.keep_adaptation(casting.adaptation.as_json())

    def keep_adaptation(self, adaptation: dict[str, Any]) -> None:
        self._later(partial(services.keep_adaptation, call=self._call, adaptation=adaptation))

    def keep_told(self, announcement_id: int, sentences: int | None, *, told: bool) -> None:
        self._later(
            partial(keep_told, call=self._call, announcement_id=announcement_id, sentences=sentences, told=told)
        )

    def close_thread(self, question: Question) -> None:
        self._later(partial(close_thread, owner=self._call.owner, question=question))

    def end_call(self) -> None:
        self._later(partial(services.end_call, call=self._call))
        self._ended = True

    async def close(self) -> None:
        await super().close()
        if self._ended:
            _enqueue(memory_tasks.tidy_call, str(self._call.pk))

    def _committed(self, key: str) -> None:
        super()._committed(key)
        _enqueue(decide_turns, self._call.owner_id)


async def _with_a_second_try(write: Callable[[], None]) -> None:
    """A pooled connection may have died with a database restart."""
    try:
        await in_database(write)
    except DatabaseError:
        await asyncio.sleep(RETRY_AFTER)
        await in_database(write)


def _enqueue(task: Task, argument: int | str) -> None:
    """Off the event loop. The sweepers make up for a task that is lost."""

    def send() -> None:
        try:
            task.delay(argument)
        except Exception:
            logger.exception("Could not enqueue %s", task.name)

    asyncio.get_running_loop().run_in_executor(None, send)
