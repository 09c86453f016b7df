"""A rehearsal's lines, on their way to the page, the database and the voices."""

from collections.abc import Callable
from dataclasses import replace

from voice.calls.effects import Acknowledge, Caption, ShowError
from voice.calls.rehearsal.cues import Spoken
from voice.calls.rehearsal.effects import Effect, KeepLine, NoteLine
from voice.calls.rehearsal.scene import Role


class Transcript:
    def __init__(self, do: Callable[[Effect], None]) -> None:
        self._do = do
        self._patients: dict[str, Spoken] = {}
        self._saving: set[str] = set()
        self._failed: set[str] = set()
        self._noted: dict[str, str] = {}

    @property
    def saving(self) -> bool:
        return bool(self._saving)

    def voice_said(self, line: Spoken) -> None:
        self._do(KeepLine(line))
        self._do(NoteLine(line))

    def patient_said(self, key: str, text: str, *, aside: bool) -> None:
        """It is saved before it is judged, so `aside` is a guess."""
        self._do(Caption(key, Role.PATIENT.value, text, final=True))
        self._save(Spoken(key, Role.PATIENT, text, aside))

    def settle(self, key: str, *, aside: bool) -> None:
        line, noted = replace(self._patients[key], aside=aside), self._noted.get(key)
        if line != self._patients[key]:
            self._do(KeepLine(line))
        self._patients[key], self._noted[key] = line, line.text
        if noted is None:
            self._do(NoteLine(line))
        elif rest := line.text.removeprefix(noted).strip():  # the patient went on, and the voices have the start
            self._do(NoteLine(replace(line, key=f"{key}+{len(line.text)}", text=rest)))

    def resent(self, key: str) -> None:
        """It has had its answer, and needs only to be saved."""
        if key in self._failed:
            self._save(self._patients[key])
        elif key not in self._saving:
            self._do(Acknowledge(key))

    def committed(self, key: str) -> None:
        if key in self._saving | self._failed:
            self._saving.discard(key)
            self._failed.discard(key)
            self._do(Acknowledge(key))

    def failed(self, key: str, message: str) -> None:
        if key in self._saving:
            self._saving.remove(key)
            self._failed.add(key)
            self._do(ShowError(message, key))

    def _save(self, line: Spoken) -> None:
        self._patients[line.key] = line
        self._saving.add(line.key)
        self._failed.discard(line.key)
        self._do(KeepLine(line))
