"""Runs what deploy/ describes on loopback, and moves a spoken call between its web processes.

    python -m benchmarks.production

It needs PostgreSQL, Redis and Caddy. The Caddyfile, postgresql.conf and the units' command lines are deploy/'s own;
Docker and systemd are not run. It stops at the first thing that goes wrong.
"""

import asyncio
import json
import re
import secrets
import shlex
import shutil
import ssl
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from time import monotonic
from typing import Any
from urllib.request import HTTPSHandler, ProxyHandler, Request, build_opener

import psutil
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from benchmarks.cluster import Cluster, Service, new_cluster
from tests.caller import Caller
from tests.server import BIN, free_port
from voice.calls.protocol import Close
from voice.engines.speech.piper import Synthesiser

DEPLOY = Path(__file__).resolve().parent.parent / "deploy"
TURNS = {
    "headache": "My headache is a four.",
    "nausea": "The nausea is about a three today.",
    "sleep": "I slept six hours.",
    "brain fog": "Brain fog is an eight.",
}
PRIVATE = re.compile("headache|nausea|slept|brain fog|patient@", re.IGNORECASE)
PATIENCE = 60


class Proxy:
    """Caddy, signing its own certificate, which only this client trusts."""

    def __init__(self, juno: Cluster, port: int) -> None:
        self.url, home = juno.env["JUNO_URL"], str(juno.folder / "caddy")
        self._root = Path(home, "caddy/pki/authorities/local/root.crt")
        env = juno.env | dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), home)
        env["JUNO_WEB"] = " ".join(f"127.0.0.1:{web.port}" for web in juno.webs)
        env["JUNO_CADDY_OPTIONS"] = "local_certs\ndefault_bind 127.0.0.1\nauto_https disable_redirects"
        command = ["caddy", "run", "--config", str(DEPLOY / "Caddyfile")]
        juno.add("proxy", command, env=env, port=port, probe=lambda _port: self.read("/readyz"))

    @property
    def trust(self) -> ssl.SSLContext:
        return ssl.create_default_context(cafile=self._root)

    def read(self, path: str, authorization: str = "", body: bytes | None = None) -> str:
        headers = {"Authorization": authorization, "Content-Type": "application/json"}
        opener = build_opener(ProxyHandler({}), HTTPSHandler(context=self.trust))
        with opener.open(Request(self.url + path, body, headers), timeout=PATIENCE) as response:
            return response.read().decode()


@dataclass
class Line:
    """One connection to the call."""

    caller: Caller
    wire: ClientConnection
    snapshot: dict[str, Any]

    async def saves(self, name: str) -> None:
        await _until(lambda: name in [event["entry"]["name"] for event in self.caller.saw("entry")], f"{name} is saved")

    async def closed(self) -> int | None:
        await asyncio.wait_for(self.wire.wait_closed(), PATIENCE)
        return self.wire.close_code


class Patient:
    def __init__(self, proxy: Proxy, token: str) -> None:
        self._proxy, self._authorization = proxy, f"Token {token}"
        self._path = json.loads(proxy.read("/api/v1/calls/", self._authorization, b"{}"))["websocket_path"]
        voice = Synthesiser("en_US-john-medium", steady=True)
        self.speech = {name: voice.speak(text) for name, text in TURNS.items()}

    def journal(self) -> list[str]:
        entries = json.loads(self._proxy.read("/api/v1/entries/", self._authorization))["results"]
        return sorted(entry["name"] for entry in entries)

    async def tell(self, line: Line, name: str) -> None:
        """Until it is saved, and Juno has answered aloud."""
        before = len(line.caller.played)
        line.caller.say(self.speech[name])
        await line.saves(name)
        await _until(lambda: len(line.caller.played) > before, "Juno answers aloud")
        await _until(lambda: line.caller.saw("state")[-1]["state"] == "listening", "Juno listens again")

    @asynccontextmanager
    async def on_the_line(self) -> AsyncIterator[Line]:
        url = f"{self._proxy.url.replace('https', 'wss')}{self._path}?greeting=off"
        headers, trust = {"Authorization": self._authorization}, self._proxy.trust
        async with connect(url, additional_headers=headers, ssl=trust, proxy=None, open_timeout=PATIENCE) as wire:
            snapshot, caller = json.loads(await wire.recv()), Caller(wire)
            running = asyncio.create_task(caller.run())
            try:
                yield Line(caller, wire, snapshot)
            finally:
                running.cancel()
                with suppress(ConnectionClosed, asyncio.CancelledError):
                    await running


def main() -> None:
    if not shutil.which("caddy"):
        raise SystemExit("This needs Caddy on the PATH: apt install caddy.")
    port, token = free_port(), secrets.token_hex()
    settings = {"JUNO_URL": f"https://localhost:{port}", "JUNO_METRICS_TOKEN": token, "JUNO_LOG_FORMAT": "json"}
    with new_cluster(webs=2, workers=2, **settings) as juno:
        _configure_as_deployed(juno)
        proxy = Proxy(juno, port)
        juno.start()
        print("Running:", ", ".join(service.log.stem for service in juno.services))
        print("check --deploy:", juno.run("check", "--deploy", "--fail-level", "WARNING").stdout.strip())
        asyncio.run(_call(juno, Patient(proxy, juno.add_patient())))
        _inspect(juno, metrics=proxy.read("/metrics", f"Bearer {token}"))
    print("Not run: Docker, systemd, a public certificate, a real phone.")


def _configure_as_deployed(juno: Cluster) -> None:
    for web in juno.webs:
        web.command = _command_of("juno-web@", instance=web.port)
    for number, worker in enumerate(juno.workers, 1):
        worker.command = _command_of("juno-worker@", instance=number)
    juno.beat.command = _command_of("juno-beat")
    readable = shutil.copy(DEPLOY / "postgresql.conf", juno.folder)
    Path(readable).chmod(0o644)
    juno.postgres.command = [*juno.postgres.command, "-c", f"config_file={readable}"]


def _command_of(unit: str, instance: int = 0) -> list[str]:
    [line] = re.findall("^ExecStart=(.*)", (DEPLOY / "systemd" / f"{unit}.service").read_text(), re.MULTILINE)
    program, *options = shlex.split(line.replace("%i", str(instance)))
    return [str(BIN / Path(program).name), *options]


async def _call(juno: Cluster, patient: Patient) -> None:
    async with patient.on_the_line() as line:
        await patient.tell(line, "headache")
        first = await _holder(juno)
        line.caller.say(patient.speech["nausea"])
        await _until(lambda: line.caller.saw("state")[-1]["state"] == "hearing", "Juno hears the patient")
        stopping = asyncio.create_task(asyncio.to_thread(first.stop))
        _expect(await line.closed() == Close.RESTARTING, "a stopping process asks the caller to connect again")
        dropped_at = monotonic()

    async with patient.on_the_line() as line:
        gap = monotonic() - dropped_at
        await stopping
        second = await _holder(juno)
        _expect("nausea" in json.dumps(line.snapshot["turns"]).lower(), "the sentence under way is kept")
        print(
            f"SIGTERM to {first.log.stem} mid-sentence: resumed on {second.log.stem} in {gap * 1000:.0f} ms, with it."
        )
        first.start(wait=False)
        await asyncio.to_thread(juno.run, "backup", juno.folder / "backup")
        await patient.tell(line, "sleep")
        await asyncio.to_thread(first.wait_until_ready)
        second.kill()
        await line.closed()
        dropped_at = monotonic()

    async with patient.on_the_line() as line:
        gap = monotonic() - dropped_at
        print(f"SIGKILL to {second.log.stem}: resumed on {(await _holder(juno)).log.stem} in {gap * 1000:.0f} ms.")
        _expect(patient.journal() == ["headache", "nausea", "sleep"], "each turn is saved once")
        await asyncio.to_thread(juno.run, "restore", juno.folder / "backup", "--replace")
        _expect(await line.closed() == Close.TAKEN_OVER, "a restore takes the microphone")

    async with patient.on_the_line() as line:
        await patient.tell(line, "brain fog")
        _expect(patient.journal() == ["brain fog", "headache", "nausea"], "the journal goes on from the backup")
        print("Backed up and restored during the call, which went on from the backup with no restart.")


def _inspect(juno: Cluster, *, metrics: str) -> None:
    logs = "".join(service.log.read_text() for service in juno.services)
    _expect(not PRIVATE.search(logs + metrics), "logs and metrics hold no health data")
    _expect("juno_turn_delay_seconds{" in metrics, "the metrics have the call's delays")
    print(f"None of the patient's words are in {len(logs.splitlines())} lines of logs, or in the metrics:")
    print(*(f"  {line}" for line in metrics.splitlines() if not line.startswith("#")), sep="\n")


async def _holder(juno: Cluster) -> Service:
    """The one web process with an open connection, which is the call's."""

    def connected() -> list[Service]:
        return [web for web in juno.webs if web.running and _has_a_client(web)]

    await _until(lambda: len(connected()) == 1, "one web process holds the call")
    return connected()[0]


def _has_a_client(web: Service) -> bool:
    connections = psutil.Process(web.process.pid).net_connections("tcp") if web.process else []
    return any(each.status == psutil.CONN_ESTABLISHED and each.laddr.port == web.port for each in connections)


async def _until(condition: Callable[[], bool], what: str) -> None:
    deadline = monotonic() + PATIENCE
    while not condition():
        _expect(monotonic() < deadline, what)
        await asyncio.sleep(0.02)


def _expect(holds: bool, what: str) -> None:
    if not holds:
        raise RuntimeError(f"Expected that {what}.")


if __name__ == "__main__":
    main()
