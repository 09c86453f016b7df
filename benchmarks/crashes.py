"""Is an acknowledged turn ever lost, doubled or applied out of order? `python -m benchmarks.crashes`, on Linux.

Patients type numbered turns, on call sockets and as messages, and send one again only until it is acknowledged. In each
round, one of Juno's processes is killed in the thick of it, or the disk fills. At the end the database must hold each
patient's turns, and the entries made from them, exactly once and in order.

SIGKILL leaves the kernel's cache alone, so this says nothing of a power cut.
"""

import argparse
import asyncio
import json
import random
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import pairwise
from time import monotonic

import httpx2
import psutil
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from benchmarks.cluster import Service
from benchmarks.installations import WAYS, Running

TURN = "I drank {} ml of water."
FIRST_NUMBER = 101
SHARES = {"production": 0.75, "embedded": 0.25}  # of the turns
FULL_DISK = "full disk"
PACE = 0.5  # seconds between one patient's turns, to stay inside the rate limits
GIVEN_UP = 600  # seconds without progress

UNDECIDED = "SELECT count(*) FROM thread_turn WHERE speaker = 'patient' AND decided_revision < revision"
TURNS = "SELECT owner_id, text FROM thread_turn WHERE speaker = 'patient' ORDER BY sequence"
ENTRIES = "SELECT owner_id, value FROM symptoms_entry WHERE deleted_at IS NULL ORDER BY created_at"


def faults_in(kept: Sequence[object], acknowledged: Sequence[object]) -> Counter[str]:
    """Of one patient. Empty only if the two are the same."""
    place = {each: index for index, each in enumerate(acknowledged)}
    order = [place[each] for each in dict.fromkeys(kept) if each in place]
    return +Counter(
        {
            "lost": len(place.keys() - set(kept)),
            "doubled": len(kept) - len(set(kept)),
            "out of order": sum(later < earlier for earlier, later in pairwise(order)),
            "never sent": len(set(kept) - place.keys()),
        }
    )


class Writer:
    """A patient who sends messages."""

    def __init__(self, juno: Running, token: str, tally: Counter[str]) -> None:
        self.acknowledged: list[int] = []
        self._juno, self._api, self._tally = juno, juno.client(token), tally

    async def type(self, count: int) -> None:
        for _ in range(count):
            number = FIRST_NUMBER + len(self.acknowledged)
            async with asyncio.timeout(GIVEN_UP):
                while not await self._is_acknowledged(number):
                    await asyncio.sleep(random.uniform(1, 3))
            self.acknowledged.append(number)
            self._tally["acknowledged"] += 1
            await asyncio.sleep(PACE)

    async def close(self) -> None:
        await self._api.aclose()

    async def _is_acknowledged(self, number: int) -> bool:
        try:
            saved = await self._send({"id": str(number), "text": TURN.format(number)})
        except (OSError, WebSocketException, httpx2.TransportError):
            self._tally["unanswered"] += 1
            return False
        self._tally["refused"] += not saved
        return saved

    async def _send(self, turn: dict[str, str]) -> bool:
        return (await self._api.post("messages/", json=turn)).status_code == 201


class Typist(Writer):
    """A patient who types in one call, and resumes it whenever it drops."""

    _url = ""
    _wire: ClientConnection | None = None

    async def close(self) -> None:
        if self._wire:
            await self._wire.close()
        await super().close()

    async def _send(self, turn: dict[str, str]) -> bool:
        if not self._url:
            if (response := await self._api.post("calls/", json={})).status_code != 201:
                return False
            self._url = self._juno.socket_url(response.json()) + "?sound=off"
        if not self._wire or self._wire.close_code:
            headers = {"Authorization": self._api.headers["Authorization"]}
            self._wire = await connect(
                self._url, additional_headers=headers, proxy=None, max_queue=None, open_timeout=60, ping_interval=None
            )
        await self._wire.send(json.dumps({"type": "text", **turn}))
        while True:
            event = json.loads(await self._wire.recv())
            if event["type"] in ("received", "error") and event.get("id") == turn["id"]:
                return bool(event["type"] == "received")


class Trial:
    def __init__(self, juno: Running, patients: int) -> None:
        self.juno, self.tally = juno, Counter[str]()
        self.patients = {
            owner: (Typist if owner % 4 else Writer)(juno, token, self.tally)
            for owner, token in juno.add_patients(patients).items()
        }

    async def run(self, turns: int, mishaps: Sequence[str]) -> None:
        """The first round is calm, so that every process has started work before it is killed."""
        rounds, everyone = [None, *mishaps], list(self.patients.values())
        for index, mishap in enumerate(rounds):
            numbers = range(turns * index // len(rounds), turns * (index + 1) // len(rounds))
            counts = Counter(everyone[number % len(everyone)] for number in numbers)
            typing = asyncio.gather(*(patient.type(count) for patient, count in counts.items()))
            if mishap == FULL_DISK:
                await self._fill_the_disk(typing)
            elif mishap:
                await self._kill(
                    self.juno.services[mishap], after=numbers[int(len(numbers) * random.uniform(0.2, 0.6))]
                )
            await typing
            await self._decided()
            faults = await asyncio.to_thread(self.faults)
            print(f"{mishap or 'calm'}: {_listed(self.tally)}; faults: {_listed(faults) or 'none'}", file=sys.stderr)
        await asyncio.gather(*(patient.close() for patient in everyone))

    def faults(self) -> Counter[str]:
        found = Counter[str]()
        for table, query, expected in (("turns", TURNS, TURN.format), ("entries", ENTRIES, float)):
            kept = defaultdict(list)
            for owner, value in self.juno.rows(query):
                kept[owner].append(value)
            for owner, patient in self.patients.items():
                faults = faults_in(kept[owner], [expected(number) for number in patient.acknowledged])
                found.update({f"{table} {fault}": count for fault, count in faults.items()})
        if self.tally.get("refused on a full disk") == 0:
            found["full disks that gave no error"] = 1
        return found

    async def _kill(self, service: Service, *, after: int) -> None:
        await _until(lambda: self.tally["acknowledged"] >= after)
        service.kill()
        await asyncio.sleep(random.uniform(0, 3))
        await asyncio.to_thread(service.start)

    async def _fill_the_disk(self, typing: asyncio.Future[list[None]]) -> None:
        """SQLite's file can't grow. PostgreSQL makes its log's files in advance, so it can't write at all."""
        service, before = self.juno.database, self.tally["refused"]
        most = self.juno.file.stat().st_size if self.juno.file else 0
        assert service.process
        for process in [parent := psutil.Process(service.process.pid), *parent.children(recursive=True)]:
            limit = ["prlimit", f"--pid={process.pid}", f"--fsize={most}"]
            subprocess.run(limit, user=service.user, stderr=subprocess.DEVNULL)  # a child may have just ended
        await _until(lambda: typing.done() or self.tally["refused"] - before >= len(self.patients))
        self.tally["refused on a full disk"] += self.tally["refused"] - before
        await asyncio.to_thread(service.restart)  # killed, so that what it acknowledged can't be written late

    async def _decided(self) -> None:
        least, deadline = float("inf"), 0.0
        while waiting := (await asyncio.to_thread(self.juno.rows, UNDECIDED))[0][0]:
            if waiting < least:
                least, deadline = waiting, monotonic() + GIVEN_UP
            if monotonic() > deadline:
                raise TimeoutError(f"{waiting} acknowledged turns were never decided.")
            await asyncio.sleep(0.5)


async def _until(condition: Callable[[], bool]) -> None:
    async with asyncio.timeout(GIVEN_UP):
        while not condition():
            await asyncio.sleep(0.01)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--turns", type=int, default=10_000)
    parser.add_argument("--patients", type=int, default=20)
    parser.add_argument("--kills", type=int, default=2, help="of each process")
    parser.add_argument("--only", choices=WAYS)
    options, failed = parser.parse_args(), False
    for way, share in ({options.only: 1} if options.only else SHARES).items():
        with WAYS[way]() as juno:
            mishaps = [*juno.services] * options.kills + [FULL_DISK]
            random.shuffle(mishaps)
            trial = Trial(juno, options.patients)
            asyncio.run(trial.run(round(options.turns * share), mishaps))
            faults = trial.faults()
        print(f"{way}, {options.patients} patients")
        print(f"  mishaps: {_listed(Counter(sorted(mishaps)))}\n  sends: {_listed(trial.tally)}")
        print(f"  faults: {_listed(faults) or 'none lost, doubled or out of order'}", flush=True)
        failed |= bool(faults)
    sys.exit(failed)


def _listed(counts: Counter[str]) -> str:
    return ", ".join(f"{name} {count:,}" for name, count in counts.items())


if __name__ == "__main__":
    main()
