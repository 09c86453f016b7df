"""Logs and metrics say how Juno is doing, and nothing of how a patient is."""

import io
import json
import logging
import re
from datetime import timedelta

import pytest
from asgiref.sync import sync_to_async
from django.conf import settings as juno_settings
from django.db import OperationalError, connections
from django.utils import timezone
from prometheus_client.parser import text_string_to_metric_families

from juno import metrics
from juno.celery import app
from juno.logs import JsonFormatter, PrivateFormatter
from symptoms import views
from tests.voice.calls.socket import PATIENCE, Socket, token_of
from voice.calls.tracing.services import keep_moments
from voice.calls.tracing.trace import Mark, Moment
from voice.decisions import tasks
from voice.providers.faults import record_fault
from voice.thread import services
from voice.thread.utterances import PatientTurn

TOKEN = "a-long-token"
SAID = "My migraine is a nine, and I took sumatriptan."
PRIVATE = re.compile("migraine|sumatriptan|patient@example", re.IGNORECASE)


@pytest.fixture
def scrape(client, settings):
    settings.METRICS_TOKEN = TOKEN
    return lambda: client.get("/metrics", headers={"Authorization": f"Bearer {TOKEN}"}).text


@pytest.fixture
def figures(scrape):
    def by_name_and_label():
        samples = (sample for family in text_string_to_metric_families(scrape()) for sample in family.samples)
        return {" ".join([each.name, *each.labels.values()]).removeprefix("juno_"): each.value for each in samples}

    return by_name_and_label


@pytest.fixture
def logs():
    """What each format prints, and what a stock formatter would have."""
    handlers = {name: logging.StreamHandler(io.StringIO()) for name in ("text", "json", "stock")}
    handlers["text"].setFormatter(PrivateFormatter(juno_settings.LOGGING["formatters"]["text"]["fmt"]))
    handlers["json"].setFormatter(JsonFormatter())
    for handler in handlers.values():
        logging.root.addHandler(handler)
    yield lambda name: handlers[name].stream.getvalue()
    for handler in handlers.values():
        logging.root.removeHandler(handler)


def assert_censored(logs):
    assert PRIVATE.search(logs("stock"))
    assert not PRIVATE.search(logs("text")) and not PRIVATE.search(logs("json"))
    return [json.loads(line) for line in logs("json").splitlines()]


def quoting_the_patient(*_, **__):
    raise ValueError(SAID)


@pytest.mark.django_db(transaction=True)
async def test_a_call_that_goes_wrong_leaves_no_health_data_in_logs_or_metrics(patient, logs, scrape, monkeypatch):
    def decide(owner_id):
        tasks.decide_turns(owner_id)
        connections.close_all()

    monkeypatch.setattr(tasks.decide_turns, "delay", decide)
    call = await sync_to_async(services.start_call)(owner=patient)
    socket = Socket(f"/ws/calls/{call.pk}/?sound=off", await token_of(patient))
    await socket.connect()
    await socket.send(type="text", id="a", text=SAID)
    assert PRIVATE.search((await socket.until("entry"))["entry"]["name"])
    monkeypatch.setattr(services, "commit_turn", quoting_the_patient)
    await socket.send(type="text", id="b", text=SAID)
    await socket.until("error", id="b")
    await sync_to_async(record_fault)(provider=SAID, purpose="chat", model=SAID, code=SAID, fatal=False)
    exposed = await sync_to_async(scrape)()
    await socket.wire.disconnect(timeout=PATIENCE)
    await sync_to_async(connections.close_all)()

    [line] = [line for line in assert_censored(logs) if line.get("error") == "builtins.ValueError"]
    assert line["message"] == f"Could not commit a turn of call {call.pk}"
    assert "quoting_the_patient" in line["traceback"]
    assert "juno_calls_in_progress 1.0" in exposed and not PRIVATE.search(exposed)
    labels = set(re.findall(r'="([^"]*)"', exposed))
    assert labels <= {"0.5", "0.95", "1.0", "live", "decisions", "chat", "turns", "jobs", "database", "broker"}


def test_a_page_that_fails_is_logged_by_name_and_not_by_address(client, patient, logs, monkeypatch):
    client.raise_request_exception = False
    client.force_login(patient)
    monkeypatch.setattr(views, "render", quoting_the_patient)
    assert client.get("/journal/?q=migraine").status_code == 500
    [line] = assert_censored(logs)
    assert line["message"] == "Status 500 from journal"


def test_a_request_for_an_unknown_host_is_logged_with_the_variable_to_set(client, logs):
    client.get("/", headers={"Host": "migraine.test"})
    [line] = assert_censored(logs)
    assert "JUNO_URL" in line["message"]


def test_a_task_that_fails_is_logged_by_name(logs, monkeypatch):
    monkeypatch.setattr(tasks.decide_turns, "run", quoting_the_patient)
    tasks.decide_turns.apply([SAID])
    [line] = assert_censored(logs)
    assert line["message"].startswith("Task voice.decisions.tasks.decide_turns[")


def test_a_parser_that_quotes_a_file_is_logged_by_place(logs):
    logging.getLogger("pypdf._reader").warning(f"Unexpected bytes: {SAID}")
    assert all(line["message"].startswith("Message withheld, from ") for line in assert_censored(logs))


def test_the_web_server_cannot_log_an_address(logs):
    logging.getLogger("daphne.server").warning("Connection %s took %d s.", "<WebRequest uri=/?q=migraine>", 10)
    assert [line["message"] for line in assert_censored(logs)] == ["Connection … took 10 s."]


@pytest.mark.parametrize("header", ["", "Bearer", "Bearer wrong", f"Basic {TOKEN}", "Bearer é"])
def test_metrics_need_their_token_even_from_an_admin(client, admin, settings, header):
    settings.METRICS_TOKEN = TOKEN
    client.force_login(admin)
    response = client.get("/metrics", headers={"Authorization": header})
    assert response.status_code == 401 and "juno_" not in response.text


def test_turn_delay_is_of_the_last_five_minutes(patient, figures):
    call, now = services.start_call(owner=patient), timezone.now().timestamp()
    for ago, delay in ((900, 9.0), (60, 0.5), (30, 1.5)):
        at = now - ago
        moments = [
            Moment(at - 2, Mark.PATIENT_BEGAN),
            Moment(at, Mark.PATIENT_PAUSED, words=4),
            Moment(at + 0.3, Mark.TURN_TAKEN, str(ago), 4),
            Moment(at + delay, Mark.JUNO_BEGAN),
            Moment(at + delay + 2, Mark.JUNO_ENDED),
        ]
        keep_moments(call=call, moments=moments)
    shown = figures()
    assert shown["recent_replies"] == 2
    assert (shown["turn_delay_seconds 0.5"], shown["turn_delay_seconds 1.0"]) == pytest.approx((1.0, 1.5))


def test_turns_that_no_worker_takes_show_as_stale(patient, figures, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    call = services.start_call(owner=patient)
    for key, then_wait in (("a", 60), ("b", 0)):
        services.commit_turn(call=call, said=PatientTurn(key=key, text=SAID), spoken_at=timezone.now())
        time_machine.shift(timedelta(seconds=then_wait))
    shown = figures()
    assert (shown["turns_waiting"], shown["turns_stale"], shown["oldest_turn_seconds"]) == (2, 1, 60)


def test_queue_depth_counts_what_waits_for_a_worker(db, figures, settings):
    settings.CELERY_TASK_QUEUES = {"watched": {}}
    with app.connection_for_write() as broker, broker.SimpleQueue("watched") as queue:
        queue.put({})
        queue.put({})
        depth = figures()["queue_depth watched"]
        queue.clear()
    assert depth == 2


def test_provider_failures_are_counted_by_purpose(db, figures):
    for code in ("timeout", "timeout", "rate_limit_exceeded"):
        record_fault(provider="openai", purpose="live", code=code, fatal=False)
    shown = figures()
    assert (shown["provider_failures live"], shown["provider_failures chat"]) == (3, 0)


def test_with_the_database_away_metrics_say_so_and_give_the_rest(db, figures, monkeypatch):
    def away():
        raise OperationalError

    monkeypatch.setattr(metrics, "_calls", away)
    shown = figures()
    assert (shown["source_up database"], shown["source_up broker"]) == (0, 1)
    assert "queue_depth turns" in shown and "turns_waiting" not in shown
