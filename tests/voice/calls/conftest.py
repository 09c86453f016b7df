import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from asgiref.sync import sync_to_async
from channels.layers import channel_layers
from django.db import connections

from accounts.services import OPENAI, give_consent
from tests.loopback.decisions import FakeDecider
from tests.loopback.live import Live
from tests.loopback.server import KEY, serving
from tests.voice.calls.hosted import Phone, listening
from tests.voice.calls.socket import Socket, token_of
from voice.assistant.tasks import run_jobs
from voice.decisions import tasks
from voice.thread.services import start_call


@pytest.fixture
def decider():
    """It declines every question, which leaves each turn to the local reader."""
    return FakeDecider()


@pytest.fixture
def live(settings, decider):
    """A model that says only what the test scripts, and ignores instructions."""
    live = Live(obedient=False)
    with serving(live, decider) as settings.OPENAI_BASE_URL:
        settings.OPENAI_API_KEY = KEY
        yield live
    assert live.violations == []


@pytest.fixture
def hosted_call(transactional_db, patient, monkeypatch):
    """Of a patient who has agreed to OpenAI, with a worker beside it."""

    def run(task, owner_id):
        task(owner_id)
        connections.close_all()

    channel_layers.backends.clear()
    give_consent(user=patient, provider=OPENAI)
    with ThreadPoolExecutor(1) as worker:
        for task in (tasks.decide_turns, run_jobs):
            monkeypatch.setattr(task, "delay", partial(worker.submit, run, task))
        yield start_call(owner=patient)


@pytest.fixture
async def dial(live, hosted_call, caplog):
    phones = []

    async def dial(*, greeted=False):
        path = f"/ws/calls/{hosted_call.pk}/{'' if greeted else '?greeting=off'}"
        socket = Socket(path, await token_of(hosted_call.owner))
        assert await socket.connect()
        phones.append(Phone(socket))
        return phones[-1]

    yield dial
    for phone in phones:
        await phone.leave()
    await asyncio.get_running_loop().shutdown_default_executor()
    await sync_to_async(connections.close_all)()
    errors = [record for record in caplog.get_records("call") if record.levelname == "ERROR"]
    assert [error.getMessage() for error in errors if error.name.startswith("voice.")] == []


@pytest.fixture
async def phone(dial):
    return await dial()


@pytest.fixture
async def session(live, phone):
    """Once the patient's microphone is reaching it."""
    return await listening(live)
