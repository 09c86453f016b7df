"""From nothing to the first spoken entry, and a start with no network.

    python -m benchmarks.install [clone] [wheel] [git] [offline] [--warm-caches]

The first three install the last commit in a temporary folder, with empty caches for packages and models: by cloning
it and running `scripts/run`, from a built wheel, and from a git URL. Each then loads a page with its static files,
adds a patient and holds a call. `offline` starts this checkout's Juno in a network namespace that has only loopback,
which needs Linux, first on an empty data folder and then again.
"""

import argparse
import asyncio
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import urlopen

from benchmarks.calls import calling
from tests.database import ROOT
from tests.loopback.live import eventually
from tests.server import Installation
from voice.engines.speech.piper import Synthesiser

MOST_INSTALL_SECONDS, MOST_START_SECONDS = 180, 10
GIVEN_UP_SECONDS = 120
CACHES = ("XDG_CACHE_HOME", "HF_HOME", "HF_HUB_CACHE", "PIP_CACHE_DIR", "UV_CACHE_DIR")
NO_NETWORK = ["unshare", "--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]


def by_cloning(juno: Installation) -> list[Path | str]:
    """Installs Juno in the current folder, and gives the command that starts it, as the next two do."""
    _run(juno, "git", "clone", "--quiet", ROOT.as_uri(), "juno")
    _run(juno, "juno/scripts/setup")
    juno.bin = Path("juno/.venv/bin").absolute()
    return [Path("juno/scripts/run").absolute()]


def from_a_wheel(juno: Installation) -> list[Path | str]:
    _run(juno, sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", f"git+{ROOT.as_uri()}")
    [wheel] = Path.cwd().glob("juno-*.whl")
    return _with_pip(juno, wheel)


def from_a_git_url(juno: Installation) -> list[Path | str]:
    return _with_pip(juno, f"git+{ROOT.as_uri()}")


WAYS: dict[str, Callable[[Installation], list[Path | str]]] = {
    "clone": by_cloning,
    "wheel": from_a_wheel,
    "git": from_a_git_url,
}


def _with_pip(juno: Installation, package: Path | str) -> list[Path | str]:
    _run(juno, sys.executable, "-m", "venv", "venv")
    juno.bin = Path("venv/bin").absolute()
    _run(juno, juno.bin / "pip", "install", "--quiet", package)
    return [juno.bin / "juno", "serve"]


def _run(juno: Installation, *command: Path | str) -> None:
    done = subprocess.run(command, env=juno.env, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stderr}")


@contextmanager
def _elsewhere(*, warm_caches: bool) -> Iterator[Installation]:
    with TemporaryDirectory() as folder, chdir(folder):
        caches = {} if warm_caches else {name: f"{folder}/caches/{name}" for name in CACHES}
        with Installation(Path(folder), new=True, OPENAI_API_KEY="", PYTHONPATH="", **caches) as juno:
            yield juno


def first_entry(way: str, *, warm_caches: bool) -> bool:
    speech = Synthesiser("en_US-john-medium", steady=True).speak("My headache is a four.")
    with _elsewhere(warm_caches=warm_caches) as juno:
        began = time.monotonic()
        command = WAYS[way](juno)
        installed = time.monotonic()
        juno.wait_until_ready(juno.start(*command, "--port", str(juno.port)))
        ready = time.monotonic()
        _load_a_page(juno)
        asyncio.run(_log_aloud(juno, speech))
        logged = time.monotonic()
    print(
        f"{way}: {logged - began:.0f} s to the first spoken entry (target {MOST_INSTALL_SECONDS}): "
        f"{installed - began:.0f} to install, {ready - installed:.0f} for the models and to start, "
        f"{logged - ready:.0f} to add a patient and talk"
    )
    return logged - began <= MOST_INSTALL_SECONDS


def _load_a_page(juno: Installation) -> None:
    with urlopen(juno.url) as page:
        static_files = re.findall(r'"(/static/[^"]+)"', page.read().decode())
    if not static_files:
        sys.exit("The first page has no static files.")
    for path in static_files:
        urlopen(juno.url + path).close()


async def _log_aloud(juno: Installation, speech: bytes) -> None:
    async with calling(juno, "a@example.org") as caller, asyncio.timeout(GIVEN_UP_SECONDS):
        await caller.reply()
        while True:
            caller.say(speech)
            await eventually(lambda: caller.sounds)
            if any(event["entry"]["name"] == "headache" for event in caller.saw("entry")):
                return
            print(f"Saying it again, after {await caller.reply()!r}", file=sys.stderr)


def offline_starts() -> bool:
    if not (shutil.which("unshare") and shutil.which("ip")):
        sys.exit("The offline start needs Linux, with unshare and ip.")
    with _elsewhere(warm_caches=True) as juno:
        _run(juno, juno.bin / "juno", "fetchmodels", "--essential")
        first, again = _start_offline(juno), _start_offline(juno)
    print(f"offline: ready in {first:.1f} s on an empty data folder, then {again:.1f} s (target {MOST_START_SECONDS})")
    return max(first, again) <= MOST_START_SECONDS


def _start_offline(juno: Installation) -> float:
    juno.log.write_text("")
    began = time.monotonic()
    server = juno.start(shutil.which(NO_NETWORK[0]), *NO_NETWORK[1:], juno.bin / "juno", "serve")
    while "Juno is ready" not in juno.log.read_text():
        if server.poll() is not None or time.monotonic() - began > GIVEN_UP_SECONDS:
            sys.exit(f"Juno did not start:\n{juno.log.read_text()}")
        time.sleep(0.05)
    seconds = time.monotonic() - began
    juno.stop()
    return seconds


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", default=["clone", "offline"], help="default: clone offline")
    parser.add_argument("--warm-caches", action="store_true", help="reuse this machine's packages and models")
    options = parser.parse_args()
    if unknown := set(options.parts) - {*WAYS, "offline"}:
        parser.error(f"choose from {', '.join(WAYS)} and offline, not {', '.join(sorted(unknown))}")
    met = [
        offline_starts() if part == "offline" else first_entry(part, warm_caches=options.warm_caches)
        for part in options.parts
    ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
