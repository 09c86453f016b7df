"""Both ways of running Juno, behind what the crash and soak harnesses need of either."""

import signal
import sqlite3
import subprocess
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import httpx2
import psycopg

from benchmarks.cluster import Service, running_cluster
from tests.database import copy_migrated, environment_for
from tests.server import BIN, free_port

ADD_PATIENTS = """
from accounts.models import User
from accounts.services import OPENAI, give_consent
from accounts.tokens import issue_token
for number in range({count}):
    user = User.objects.create(email=f"patient{{number}}@example.org")
    if {consenting}:
        give_consent(user=user, provider=OPENAI)
    print(user.pk, issue_token(user=user, name="benchmark"))
"""


@dataclass(frozen=True)
class Running:
    services: Mapping[str, Service]
    web: Service
    database: Service  # the process that writes to the disk
    connect: Callable[[], Any]
    file: Path | None = None  # SQLite's

    def rows(self, query: str) -> list[tuple[Any, ...]]:
        with closing(self.connect()) as connection:
            return list(connection.execute(query))

    def shell(self, code: str) -> str:
        command = [BIN / "juno", "shell", "--verbosity", "0", "--command", code]
        return subprocess.check_output(command, env=self.web.env, text=True)

    def add_patients(self, count: int, *, consenting: bool = False) -> dict[int, str]:
        """Each one's token, by id. `juno adduser` would start Python once for each."""
        lines = self.shell(ADD_PATIENTS.format(count=count, consenting=consenting)).splitlines()
        return {int(owner): token for owner, token in map(str.split, lines)}

    def client(self, token: str) -> httpx2.AsyncClient:
        return httpx2.AsyncClient(
            base_url=f"{self.web.url}/api/v1/",
            headers={"Authorization": f"Token {token}"},
            timeout=60,
            trust_env=False,
        )

    def socket_url(self, call: Mapping[str, str]) -> str:
        return self.web.url.replace("http", "ws", 1) + call["websocket_path"]


@contextmanager
def production(**settings: str) -> Iterator[Running]:
    with running_cluster(webs=1, workers=1, **settings) as juno:
        services = {"web": juno.webs[0], "worker": juno.workers[0], "Redis": juno.redis, "PostgreSQL": juno.postgres}
        yield Running(
            services | {"beat": juno.beat}, juno.webs[0], juno.postgres, lambda: psycopg.connect(juno.database_url)
        )


@contextmanager
def embedded(**settings: str) -> Iterator[Running]:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the server never outlasts its harness
    with tempfile.TemporaryDirectory(prefix="juno-embedded-") as folder:
        copy_migrated(file := Path(folder, "data", "juno.sqlite3"))
        env, port = environment_for(file.parent) | {"OPENAI_API_KEY": ""} | settings, free_port()
        server = Service([BIN / "juno", "serve", "--port", str(port)], Path(folder, "server.log"), env, port, _ready)
        try:
            server.start()
            yield Running({"embedded server": server}, server, server, lambda: sqlite3.connect(file, timeout=60), file)
        finally:
            server.kill()


def _ready(port: int) -> None:
    try:
        httpx2.get(f"http://127.0.0.1:{port}/readyz", trust_env=False).raise_for_status()
    except httpx2.HTTPError as error:
        raise OSError from error


WAYS = {"production": production, "embedded": embedded}
