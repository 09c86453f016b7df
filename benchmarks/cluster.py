"""Juno's production processes on loopback, with a PostgreSQL and a Redis of their own, to stop, kill and restart.

with running_cluster(webs=2, workers=2) as juno:
    token = juno.add_patient()
    juno.api(token, "calls/", {})
    juno.postgres.kill()
    juno.postgres.start()
"""

import json
import os
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

import psutil
import psycopg
import redis

from tests.database import environment_for
from tests.server import BIN, free_port

START_SECONDS, STOP_SECONDS = 300, 60
WORKER = ("--app", "juno", "worker", "--without-mingle", "--without-gossip", "--without-heartbeat")

_open = build_opener(ProxyHandler({})).open


@dataclass
class Service:
    """A program that comes back on the same port, and adds to the same log."""

    command: Sequence[str | Path]
    log: Path
    env: Mapping[str, str]
    port: int = 0
    probe: Callable[[int], object] = lambda _port: None  # raises until the program is ready
    stop_signal: signal.Signals = signal.SIGTERM
    user: str | None = None
    process: subprocess.Popen[bytes] | None = None

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def running(self) -> bool:
        return self.process is not None and self.process.poll() is None

    def start(self, *, wait: bool = True) -> None:
        if not self.running:
            with self.log.open("a") as log:
                self.process = subprocess.Popen(
                    self.command, env=self.env, stdout=log, stderr=log, cwd=self.log.parent, user=self.user
                )
        if wait:
            self.wait_until_ready()

    def wait_until_ready(self) -> None:
        deadline = time.monotonic() + START_SECONDS
        while self.running and time.monotonic() < deadline:
            with suppress(OSError, psycopg.OperationalError, redis.RedisError):
                self.probe(self.port)
                return
            time.sleep(0.1)
        raise RuntimeError(f"{self.log.stem} did not start:\n{self.log.read_text()[-4000:]}")

    def stop(self) -> None:
        """As an operator would, letting it finish."""
        if self.process:
            self.process.send_signal(self.stop_signal)
            self.process.wait(STOP_SECONDS)

    def kill(self) -> None:
        """SIGKILL, for its children too."""
        if not (self.process and self.running):
            return
        self.process.send_signal(signal.SIGSTOP)  # so that it forks no more
        for child in psutil.Process(self.process.pid).children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                child.kill()
        self.process.kill()
        self.process.wait()

    def restart(self, *, wait: bool = True) -> None:
        """SIGKILL, and start again."""
        self.kill()
        self.start(wait=wait)


class Cluster:
    """PostgreSQL keeps its durable defaults, Redis stores nothing, and no hosted model is used unless one is named."""

    def __init__(self, folder: Path, *, webs: int = 1, workers: int = 1, **settings: str) -> None:
        self.folder = folder
        postgres_port, redis_port = free_port(), free_port()
        self.database_url, self.redis_url = _database_url(postgres_port), f"redis://127.0.0.1:{redis_port}/0"
        self.env: dict[str, str] = environment_for(folder / "data") | {
            "DATABASE_URL": self.database_url,
            "REDIS_URL": self.redis_url,
            "OPENAI_API_KEY": "",
            **settings,
        }
        self.services: list[Service] = []
        self.postgres = self.add(
            "postgres",
            [_postgres_bin() / "postgres", "-D", "postgres", "-h", "127.0.0.1", "-p", str(postgres_port), "-k", ""],
            port=postgres_port,
            probe=lambda port: psycopg.connect(_database_url(port)).close(),
            stop_signal=signal.SIGINT,  # on SIGTERM it waits for every client to leave
            user="postgres" if os.geteuid() == 0 else None,  # it refuses to run as root
        )
        self.redis = self.add(
            "redis",
            ["redis-server", "--bind", "127.0.0.1", "--port", str(redis_port), "--save", ""],
            port=redis_port,
            probe=lambda port: redis.Redis("127.0.0.1", port).ping(),
        )
        self.webs = [self._web(f"web{number}", free_port()) for number in range(1, webs + 1)]
        self.workers = [self.add(f"worker{number}", [BIN / "celery", *WORKER]) for number in range(1, workers + 1)]
        self.beat = self.add("beat", [BIN / "celery", "--app", "juno", "beat"])

    @property
    def url(self) -> str:
        """The first web process's."""
        return self.webs[0].url

    def add(self, name: str, command: Sequence[str | Path], **options: Any) -> Service:
        options.setdefault("env", self.env)
        service = Service(command, self.folder / f"{name}.log", **options)
        self.services.append(service)
        return service

    def start(self) -> None:
        """Returns once the web processes are ready. A worker may still be loading, and turns wait for it."""
        self._make_database()
        self.postgres.start()
        self.redis.start()
        self.run("migrate", "--skip-checks")
        for service in self.services:
            service.start(wait=False)
        for service in self.services:
            service.wait_until_ready()

    def close(self) -> None:
        for service in reversed(self.services):
            if service is self.postgres:
                service.stop()  # killed, it would leave its shared memory behind
            else:
                service.kill()

    def run(self, *args: str | Path) -> subprocess.CompletedProcess[str]:
        """The `juno` command, which must succeed."""
        result = subprocess.run([BIN / "juno", *args], env=self.env, capture_output=True, text=True)
        if result.returncode:
            raise RuntimeError(f"juno {args[0]} failed:\n{result.stderr}")
        return result

    def add_patient(self, email: str = "patient@example.org") -> str:
        """Returns their API token."""
        return self.run("adduser", email, "--token").stdout.split()[-1]

    def api(self, token: str, path: str, body: object = None, *, web: int = 0) -> Any:
        """A GET, or with a body a POST."""
        headers = {"Authorization": f"Token {token}", "Content-Type": "application/json"}
        sent = None if body is None else json.dumps(body).encode()
        with _open(Request(f"{self.webs[web].url}/api/v1/{path}", sent, headers), timeout=30) as response:
            return json.load(response)

    def _web(self, name: str, port: int) -> Service:
        return self.add(
            name,
            [BIN / "daphne", "--port", str(port), "--access-log", os.devnull, "juno.asgi:application"],
            port=port,
            probe=lambda port: _open(f"http://127.0.0.1:{port}/readyz", timeout=10).close(),
        )

    def _make_database(self) -> None:
        self.folder.chmod(0o711)
        (self.folder / "postgres").mkdir(mode=0o700)
        if self.postgres.user:
            shutil.chown(self.folder / "postgres", self.postgres.user)
        options = ["-D", "postgres", "-U", "juno", "-A", "trust", "-E", "UTF8", "--locale", "C.UTF-8", "--no-sync"]
        command = [str(_postgres_bin() / "initdb"), *options]
        subprocess.run(command, cwd=self.folder, user=self.postgres.user, check=True, stdout=subprocess.DEVNULL)


@contextmanager
def running_cluster(*, webs: int = 1, workers: int = 1, **settings: str) -> Iterator[Cluster]:
    with new_cluster(webs=webs, workers=workers, **settings) as cluster:
        cluster.start()
        yield cluster


@contextmanager
def new_cluster(*, webs: int = 1, workers: int = 1, **settings: str) -> Iterator[Cluster]:
    """Not yet started, so that services can be added. Nothing outlasts the block, even on SIGTERM."""
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
    with tempfile.TemporaryDirectory(prefix="juno-cluster-") as folder:
        cluster = Cluster(Path(folder), webs=webs, workers=workers, **settings)
        try:
            yield cluster
        finally:
            cluster.close()
            signal.signal(signal.SIGTERM, previous)


def _database_url(port: int) -> str:
    return f"postgresql://juno@127.0.0.1:{port}/postgres"


def _postgres_bin() -> Path:
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    if initdb := debian[-1] if debian else shutil.which("initdb"):
        return Path(initdb).parent
    raise RuntimeError("PostgreSQL is not installed: there is no initdb.")
