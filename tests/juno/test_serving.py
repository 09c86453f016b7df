"""Both ways of running, as real processes."""

import json
import os
import signal
import socket
import stat
import uuid
from contextlib import contextmanager
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

import psycopg
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.server import Installation


def api(juno, token, path, body=None, kind="application/json"):
    headers = {"Authorization": f"Token {token}", "Content-Type": kind}
    with urlopen(Request(f"{juno.url}/api/v1/{path}", body, headers), timeout=30) as response:
        return json.load(response)


@contextmanager
def on_call(juno, token, path):
    url = f"ws://127.0.0.1:{juno.port}{path}?sound=off"
    with connect(url, additional_headers={"Authorization": f"Token {token}"}, max_size=None, proxy=None) as wire:
        yield wire


def until(wire, kind):
    while (event := json.loads(wire.recv(timeout=60)))["type"] != kind:
        pass
    return event


def type_rates(wire, rates):
    for rate in rates:
        wire.send(json.dumps({"type": "text", "id": str(rate), "text": f"My heart rate is {rate}."}))
        until(wire, "received")


def rates_once_decided(juno, token, path):
    with on_call(juno, token, path) as wire:
        wire.send(json.dumps({"type": "text", "id": "last", "text": "I slept six hours."}))
        while until(wire, "entry")["entry"]["kind"] != "sleep":
            pass
    return sorted(entry["value"] for entry in api(juno, token, "entries/?kind=vital")["results"])


def goes_back_to_a_backup(juno, token, path, file):
    before = api(juno, token, "entries/")
    assert juno.run("backup", file).returncode == 0
    with on_call(juno, token, path) as wire:
        type_rates(wire, [99])
        while until(wire, "entry")["entry"]["value"] != 99:
            pass
        assert juno.run("restore", file, "--replace").returncode == 0
    return api(juno, token, "entries/") == before


def reads_forms_itself(juno, token):
    """Twisted's parser would refuse an empty one with no word of why."""
    with pytest.raises(HTTPError, match="400") as refusal:
        api(juno, token, "messages/", b"--b--\r\n", "multipart/form-data; boundary=b")
    return bool(json.load(refusal.value))


def test_embedded_juno_survives_being_killed_and_stops_on_ctrl_c(tmp_path):
    with Installation(tmp_path, new=True) as juno:
        token = juno.add_patient()
        server = juno.serve()
        assert reads_forms_itself(juno, token)
        path = api(juno, token, "calls/", b"{}")["websocket_path"]
        with on_call(juno, token, path) as wire:
            wire.send(bytes(2_000_000))
            assert "too large" in until(wire, "error")["message"]
            type_rates(wire, range(80, 90))
            server.kill()
        server.wait()

        server = juno.serve()
        assert rates_once_decided(juno, token, path) == list(range(80, 90))
        assert goes_back_to_a_backup(juno, token, path, tmp_path / "backup")
        with on_call(juno, token, path) as wire, pytest.raises(ConnectionClosed, match="4503"):
            until(wire, "snapshot")
            server.send_signal(signal.SIGINT)
            until(wire, "the end")
        assert server.wait(timeout=30) == 0

    log = juno.log.read_text()
    assert juno.url in log and "heart" not in log and "Traceback" not in log
    for private in ("", "secret_key", "juno.sqlite3"):
        assert not (tmp_path / "data" / private).stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO)


def test_a_busy_port_gets_one_line(tmp_path):
    juno = Installation(tmp_path)
    with socket.create_server(("127.0.0.1", juno.port)):
        result = juno.run("serve", "--port", str(juno.port))
    [line] = result.stderr.splitlines()
    assert result.returncode == 1 and f"Port {juno.port} is in use" in line


def test_a_model_that_cannot_be_fetched_gets_one_line(tmp_path):
    nowhere = {"HF_HOME": str(tmp_path / "hub"), "XDG_CACHE_HOME": str(tmp_path / "cache"), "HF_HUB_OFFLINE": "1"}
    result = Installation(tmp_path, **nowhere).run("serve", "--port", "0")
    _loading, line = result.stderr.splitlines()
    assert result.returncode == 1 and "Could not fetch" in line and "whisper-base.en" in line


@pytest.fixture
def empty_database():
    url, name = os.environ["DATABASE_URL"], f"juno_{uuid.uuid4().hex}"
    with psycopg.connect(url, autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name}")
        yield urlsplit(url)._replace(path=name).geturl()
        server.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.mark.skipif(not {"DATABASE_URL", "REDIS_URL"} <= os.environ.keys(), reason="needs PostgreSQL and Redis")
def test_separate_processes_decide_turns_that_waited_for_a_worker(tmp_path, empty_database):
    with Installation(tmp_path, DATABASE_URL=empty_database, REDIS_URL=os.environ["REDIS_URL"]) as juno:
        juno.run("migrate")
        token = juno.add_patient()
        juno.wait_until_ready(juno.start("daphne", "--port", str(juno.port), "juno.asgi:application"))
        path = api(juno, token, "calls/", b"{}")["websocket_path"]
        with on_call(juno, token, path) as wire:
            type_rates(wire, range(80, 85))
        assert api(juno, token, "entries/")["results"] == []

        juno.start("celery", "--app", "juno", "worker")
        beat = juno.start("celery", "--app", "juno", "beat")
        assert rates_once_decided(juno, token, path) == list(range(80, 85))
        assert goes_back_to_a_backup(juno, token, path, tmp_path / "backup")
        assert beat.poll() is None
