import os
import socket
import subprocess
import sys
import time
from http.client import HTTPConnection
from pathlib import Path

from tests.browser.people import PASSWORD, PLAIN_HTTP_HOST

JUNO = Path(sys.executable).with_name("juno")
STARTUP_SECONDS = 600  # the first start downloads the models


class Server:
    """`juno serve` as a patient would run it: embedded, with nothing in its data folder."""

    def __init__(self, folder):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"http://localhost:{self.port}"
        self.plain_http_url = f"http://{PLAIN_HTTP_HOST}:{self.port}"
        self.log = folder / "server.log"
        self.process = None
        unset = ("DATABASE_URL", "REDIS_URL", "DJANGO_SETTINGS_MODULE", "JUNO_ENGINE")
        self.environment = {name: value for name, value in os.environ.items() if name not in unset}
        self.environment |= {"JUNO_DATA_DIR": str(folder / "data"), "JUNO_URL": self.plain_http_url}

    def start(self):
        with self.log.open("a") as log:
            command = [JUNO, "serve", "--port", str(self.port)]
            self.process = subprocess.Popen(command, env=self.environment, stdout=log, stderr=log)
        deadline = time.monotonic() + STARTUP_SECONDS
        while not self._is_ready():
            assert self.process.poll() is None and time.monotonic() < deadline, self.log.read_text()
            time.sleep(0.1)

    def stop(self):
        if self.process:
            self.process.kill()
            self.process.wait()

    def add_user(self, email, role):
        command = [JUNO, "adduser", email, "--role", role]
        subprocess.run(command, input=PASSWORD, text=True, env=self.environment, check=True)

    def _is_ready(self):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=2)
        try:
            connection.request("GET", "/readyz")
            return connection.getresponse().status == 200
        except OSError:
            return False
        finally:
            connection.close()
