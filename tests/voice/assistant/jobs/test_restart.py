"""A real server, a real voice, and a real PDF."""

import json
import sqlite3
import time
from contextlib import closing, suppress

from websockets.exceptions import ConnectionClosed

from tests.juno.test_serving import api, on_call
from tests.server import Installation
from tests.voice.sound import frames, silence, spoken

# The first server's typesetter never finishes, so the kill always lands in the middle of the job.
STUCK_TYPESETTER = """
import subprocess, threading
run = subprocess.run
subprocess.run = lambda command, **options: (
    threading.Event().wait() if "typesetter" in str(command) else run(command, **options)
)
"""


def eventually(look):
    deadline = time.monotonic() + 90
    while not (found := look()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return found


def said_until(wire, words):
    said = []
    while not said or words not in said[-1]:
        event = json.loads(wire.recv(timeout=60))
        if event["type"] == "transcript" and event["speaker"] == "juno" and event["final"]:
            said.append(event["text"])
    return " ".join(said)


def hang_up(wire):
    wire.send(json.dumps({"type": "end"}))
    with suppress(ConnectionClosed):
        while True:
            wire.recv(timeout=60)


def test_a_summary_asked_for_aloud_outlives_its_call_and_its_server_and_is_delivered_once(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(STUCK_TYPESETTER)
    with Installation(tmp_path, PYTHONPATH=str(tmp_path)) as juno:
        token = juno.add_patient()

        def written(words):
            return [each for each in api(juno, token, "messages/")["results"] if words in each["text"]]

        def new_call():
            return on_call(juno, token, api(juno, token, "calls/", b"{}")["websocket_path"])

        server = juno.serve()
        with new_call() as wire:
            said_until(wire, "")
            for frame in frames(silence(0.3), spoken("Please make a summary."), silence(1.5)):
                wire.send(frame)
                time.sleep(0.04)
            said_until(wire, "making your summary")
            hang_up(wire)
        server.kill()
        server.wait()

        with closing(sqlite3.connect(tmp_path / "data" / "juno.sqlite3", isolation_level=None)) as database:
            assert database.execute("SELECT state FROM assistant_job").fetchall() == [("working",)]
            for table in ("assistant_job", "summary_summarypdf"):  # the server stays down for a while
                database.execute(f"UPDATE {table} SET changed_at = datetime(changed_at, '-5 minutes')")
            del juno.env["PYTHONPATH"]
            juno.serve()
            eventually(lambda: written("is ready"))
            with new_call() as wire:
                assert "is ready" in said_until(wire, "")
                hang_up(wire)
            with new_call() as wire:
                assert "summary" not in said_until(wire, "")
            [(content,)] = database.execute("SELECT content FROM summary_summarypdf")

        [answer] = written("is ready")
        assert content.startswith(b"%PDF") and "PDF" in answer["links"][0]["label"]
        assert len(written("making your summary")) == 1
    assert "Traceback" not in juno.log.read_text()
