"""The real `juno` command, with a data folder of its own."""

import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from urllib.request import urlopen

from tests.database import copy_migrated, environment_for

BIN = Path(sys.executable).parent


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Installation:
    def __init__(self, folder, *, new=False, **settings):
        """A new one has no data folder yet. Any other starts with empty tables."""
        self.env = environment_for(folder / "data") | settings
        if not new and "DATABASE_URL" not in settings:
            copy_migrated(folder / "data" / "juno.sqlite3")
        self.bin = BIN
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = folder / "log"
        self.processes = []

    def run(self, *args):
        return subprocess.run([self.bin / "juno", *args], env=self.env, capture_output=True, text=True, timeout=300)

    def add_patient(self, email="patient@example.org"):
        return self.run("adduser", email, "--token").stdout.split()[-1]

    def start(self, program, *args):
        with self.log.open("a") as log:
            process = subprocess.Popen([self.bin / program, *args], env=self.env, stdout=log, stderr=log)
        self.processes.append(process)
        return process

    def serve(self):
        process = self.start("juno", "serve", "--port", str(self.port))
        self.wait_until_ready(process)
        return process

    def wait_until_ready(self, process):
        deadline = time.monotonic() + 600  # the first run downloads the models
        while process.poll() is None and time.monotonic() < deadline:
            with suppress(OSError), urlopen(f"{self.url}/readyz", timeout=5):
                return
            time.sleep(0.1)
        raise RuntimeError(f"Juno did not start:\n{self.log.read_text()}")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        for process in self.processes:
            process.kill()
            process.wait()
