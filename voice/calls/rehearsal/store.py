"""A connection's writes to a rehearsal. None of them reaches the thread or the decider."""

from collections.abc import Mapping
from functools import partial

from voice.calls.rehearsal import services
from voice.calls.rehearsal.cues import Ending, Spoken
from voice.calls.rehearsal.scene import Role
from voice.calls.store import Store


class RehearsalStore(Store):
    def keep_line(self, line: Spoken) -> None:
        write = partial(services.keep_line, call=self._call, line=line)
        if line.role == Role.PATIENT:
            self._jobs.put_nowait(partial(self._commit, write, line.key))
        else:
            self._later(write)

    def keep_progress(self, covered: Mapping[str, str], *, paused: bool) -> None:
        self._later(partial(services.keep_progress, call=self._call, covered=dict(covered), paused=paused))

    def end(self, ending: Ending) -> None:
        self._later(partial(services.end_rehearsal, call=self._call, ending=ending))
