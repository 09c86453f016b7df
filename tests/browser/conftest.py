"""Real Chromium against a real `juno serve`.

The fixtures last for this package, not the session: Playwright's synchronous API keeps an event loop running, which
would break the asynchronous and database tests that come after it.
"""

import shutil
import wave
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.people import PATIENCE_MS, PLAIN_HTTP_HOST, Person
from tests.browser.server import Server
from tests.loopback.decisions import FakeDecider
from tests.loopback.live_cast import Cast
from tests.loopback.server import KEY, serving
from tests.voice.sound import spoken
from voice.engines.audio import BYTES_PER_SECOND, to_pcm

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",  # emulating one costs more than drawing without
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    "--no-proxy-server",
]
THROW_ON_POLICY_VIOLATIONS = """
addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI, documentURI }) => {
  throw new Error(`${effectiveDirective} blocked ${blockedURI} on ${documentURI}`);
});
"""

expect.set_options(timeout=PATIENCE_MS)


def pytest_configure(config):
    config.addinivalue_line("markers", "browser: drives Chromium against a running server")


def pytest_itemcollected(item):
    if Path(__file__).parent in item.path.parents:
        item.add_marker("browser")


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as server:
        server.serve()
        yield server


@pytest.fixture(scope="package")
def live():
    return Cast()


@pytest.fixture(scope="package")
def hosted_server(live, tmp_path_factory):
    """One with a key, and OpenAI on loopback."""
    with (
        serving(live, FakeDecider()) as base_url,
        Server(tmp_path_factory.mktemp("hosted"), OPENAI_API_KEY=KEY, OPENAI_BASE_URL=base_url) as server,
    ):
        server.serve()
        yield server


@pytest.fixture(scope="package")
def launch():
    """Starts a Chromium whose microphone plays a recording, from the moment that it is opened."""
    with sync_playwright() as playwright:

        def launch(recording, *flags, repeating=False):
            source = recording if repeating else f"{recording}%noloop"
            microphone = ["--use-fake-device-for-media-stream", f"--use-file-for-fake-audio-capture={source}"]
            return playwright.chromium.launch(
                executable_path=shutil.which("chromium"), args=[*QUIET, *microphone, *flags]
            )

        yield launch


@pytest.fixture(scope="package")
def silent_browser(launch, tmp_path_factory):
    silence = record(tmp_path_factory.mktemp("audio") / "silence.wav", b"")
    return launch(silence, f"--host-resolver-rules=MAP {PLAIN_HTTP_HOST} 127.0.0.1")


@pytest.fixture
def script_errors():
    """The test fails if a script on any of its pages throws, or the content security policy blocks anything."""
    errors = []
    yield errors
    assert errors == []


@pytest.fixture
def arrive(server, silent_browser, script_errors):
    """Opens a fresh browser profile on a phone."""
    contexts = []

    def arrive(browser=silent_browser, **options):
        phone = {"viewport": {"width": 390, "height": 780}, "locale": "en-GB", "timezone_id": "Europe/London"}
        context = browser.new_context(**{"base_url": server.url, "permissions": ["microphone"], **phone, **options})
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: script_errors.append(error.error))
        context.add_init_script(THROW_ON_POLICY_VIOLATIONS)
        contexts.append(context)
        return Person(context.new_page())

    yield arrive
    for context in contexts:
        context.close()


@pytest.fixture
def robin(arrive):
    """A new patient, on the Talk page."""
    return arrive().signs_up()


@pytest.fixture
def speaker(launch, arrive, tmp_path):
    """A new patient at a laptop, who will say something aloud, some seconds after the microphone opens."""
    browsers = []

    def speaker(sentence, *, after=0, repeating=False):
        speech = bytes(after * BYTES_PER_SECOND) + to_pcm(spoken(sentence))
        browsers.append(launch(record(tmp_path / "speech.wav", speech), repeating=repeating))
        return arrive(browsers[-1], viewport={"width": 1280, "height": 720}).signs_up()

    yield speaker
    for browser in browsers:
        browser.close()


def record(path, pcm):
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, BYTES_PER_SECOND // 2, 0, "NONE", ""))
        file.writeframes(pcm + bytes(BYTES_PER_SECOND))  # Chromium repeats the last moment, so that must be silent
    return path
