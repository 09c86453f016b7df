"""A child process that makes clips, so that the work takes nothing from the process that carries calls."""

import multiprocessing
import os
import signal
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from time import monotonic

from voice.studies.clips.orders import Cause, Failure, Order, Recording

MOST_SECONDS = 600  # for one clip, which may have to fetch its model first
HEARTBEAT = 5


class Studio:
    """Starts with its first order, keeps its models loaded for the next, and gives their memory back when closed."""

    def __init__(self) -> None:
        self._child: tuple[BaseProcess, Connection] | None = None

    def record(self, order: Order, *, still_working: Callable[[], object]) -> Recording | Failure:
        _, pipe = self._child = self._child or _start()
        deadline = monotonic() + MOST_SECONDS
        try:
            pipe.send(order)
            while not pipe.poll(HEARTBEAT):
                if monotonic() > deadline:
                    self.close()
                    return Failure(Cause.TOO_SLOW)
                still_working()
            return pipe.recv()
        except (EOFError, OSError):
            self.close()
            return Failure(Cause.CRASHED)

    def close(self) -> None:
        if self._child:
            (process, pipe), self._child = self._child, None
            process.kill()
            process.join()
            pipe.close()


def _start() -> tuple[BaseProcess, Connection]:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs,), name="studio")
    process.start()
    theirs.close()
    return process, ours


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # it ends when its parent's end of the pipe closes
    os.nice(5)
    from voice.studies.clips import takes  # SciPy and the speech models, which the parent can do without

    with suppress(EOFError, ConnectionError):
        while True:
            pipe.send(takes.record(pipe.recv()))
