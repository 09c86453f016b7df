import subprocess

from tests.browser.people import PASSWORD, PLAIN_HTTP_HOST
from tests.database import ROOT
from tests.server import BIN, Installation


class Server(Installation):
    """`juno serve` as a patient would run it: embedded, with nobody signed up."""

    def __init__(self, folder, **settings):
        super().__init__(folder, DJANGO_SETTINGS_MODULE="tests.browser.settings", PYTHONPATH=str(ROOT), **settings)
        self.url = f"http://localhost:{self.port}"
        self.plain_http_url = self.env["JUNO_URL"] = f"http://{PLAIN_HTTP_HOST}:{self.port}"

    def add_user(self, email, role):
        command = [BIN / "juno", "adduser", email, "--role", role]
        subprocess.run(command, input=PASSWORD, text=True, env=self.env, check=True)
