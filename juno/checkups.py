"""What `juno doctor` tries. Each checkup returns what it saw, or raises Ailment with what to fix."""

import asyncio
import time
from uuid import uuid4

from django.conf import settings
from django.core.cache import cache
from django.db import Error, connection
from django.db.migrations.executor import MigrationExecutor
from redis import RedisError

from juno import database, tasks
from symptoms.language import reader
from symptoms.language.model_files import ModelUnavailable
from voice.decisions.hosted import probe_decider
from voice.engines.chat import Unusable, probe_chat
from voice.engines.endpoints import Fault, classify
from voice.engines.live.probe import probe_live
from voice.engines.live.session import LiveError
from voice.engines.speech.models import speech_models
from voice.providers import faults
from voice.providers.catalogue import Service
from voice.providers.causes import explain
from voice.providers.models import Purpose

WORKER_SECONDS = 10
PROVIDER_SECONDS = 60


class Ailment(Exception):
    """Its message is one line, written for the person who runs Juno."""


def check_database() -> str:
    try:
        if settings.EMBEDDED:
            database.migrate()  # as every command does that needs the tables
        executor = MigrationExecutor(connection)
        waiting = executor.migration_plan(executor.loader.graph.leaf_nodes())
    except Error as error:
        where = "DATABASE_URL, and that PostgreSQL is running" if settings.DATABASE_URL else str(settings.DATA_DIR)
        cause = str(error).strip().partition("\n")[0]
        raise Ailment(f"Cannot use it ({cause}). Check {where}.") from error
    if waiting:
        raise Ailment(f"Migrations not applied: {len(waiting)}. Run juno migrate.")
    return f"{connection.display_name} answers, and its migrations are applied."


def check_queue() -> str:
    if settings.EMBEDDED:
        return "Embedded. It is private to juno serve, so there is nothing to try from here."
    waiting = {queue: f"doctor.{uuid4()}" for queue in settings.CELERY_TASK_QUEUES}
    try:
        cache.get("doctor")  # Celery would keep trying a Redis that is away
        for queue, key in waiting.items():
            tasks.answer.apply_async([key], queue=queue, expires=WORKER_SECONDS)
        deadline = time.monotonic() + WORKER_SECONDS
        while waiting and time.monotonic() < deadline:
            time.sleep(0.1)
            waiting = {queue: key for queue, key in waiting.items() if not cache.get(key)}
    except (RedisError, ValueError) as error:
        raise Ailment("Redis doesn't answer. Check REDIS_URL, and that Redis is running.") from error
    if waiting:
        raise Ailment(
            f"Redis answers, but no worker took a task from {' or '.join(waiting)} within {WORKER_SECONDS} s. "
            "Start one: celery --app juno worker"
        )
    return "Redis answers, and so does a worker on each queue."


def check_models() -> str:
    try:
        speech_models()
        reader.warm_up()
    except ModelUnavailable as error:
        raise Ailment(str(error)) from error
    return "Recognition, speech and the reader load."


def check_provider(service: Service) -> str:
    """Tries it even if it is suspended. The result counts as a call's would, so success lifts the suspension."""
    try:
        seen = _probe(service)
    except LiveError as error:
        raise _failed(service, error.fault, str(error).replace(service.endpoint.api_key, "…")) from error
    except Unusable as error:
        raise Ailment(f"It answered, but Juno would not speak that ({error.code}). Try another model.") from error
    except Exception as error:
        # A probe's own complaint is a plain ValueError. A provider's message can quote part of the key.
        raise _failed(service, classify(error), str(error) if type(error) is ValueError else "") from error
    faults.clear_faults(service=service)
    return seen


def _probe(service: Service) -> str:
    if service.purpose == Purpose.DECISIONS:
        return probe_decider(service.endpoint)
    probe = probe_live if service.purpose == Purpose.LIVE else probe_chat
    return asyncio.run(asyncio.wait_for(probe(service.endpoint), PROVIDER_SECONDS))


def _failed(service: Service, fault: Fault, detail: str) -> Ailment:
    endpoint = service.endpoint
    faults.record_fault(
        provider=endpoint.provider, purpose=service.purpose, model=endpoint.model, code=fault.code, fatal=fault.fatal
    )
    evidence = fault.code if detail in ("", fault.code) else f"{fault.code}: {detail}"
    return Ailment(f"{explain(fault.code)} [{evidence}]")
