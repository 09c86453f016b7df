"""Cues that wait for the floor. Each voice has at most one, so a newer cue replaces an older."""

from dataclasses import replace

from voice.calls.rehearsal.cues import Cue, Purpose
from voice.calls.rehearsal.scene import Role

# Seconds.
FACT_WAIT = 3.0
RESUME_AFTER = 8.0  # of quiet, before a doctor who was interrupted goes on


class Wings:
    def __init__(self) -> None:
        self.notice: Cue | None = None  # about the call itself; it goes first
        self._juno: Cue | None = None
        self._doctor: Cue | None = None
        self._doctor_waits = 0.0
        self._fact_for, self._fact_due_by = "", 0.0

    @property
    def next_role(self) -> Role | None:
        """Who speaks as soon as the floor is free."""
        if self.notice or self._juno:
            return Role.JUNO
        return Role.DOCTOR if self._doctor and not self._doctor_waits else None

    def line_up(self, cue: Cue) -> None:
        self._fact_for = ""
        if cue.role == Role.DOCTOR:
            self._juno, self._doctor, self._doctor_waits = None, cue, 0
        elif cue.purpose == Purpose.COACH:
            self._juno, self._doctor_waits = cue, RESUME_AFTER  # the patient gets the first go at using the advice
        else:
            self._juno, self._doctor = cue, None

    def put_back(self, cue: Cue) -> None:
        """Its voice failed."""
        if cue.role == Role.JUNO:
            self._juno = self._juno or cue
        elif not self._doctor:
            self._doctor, self._doctor_waits = cue, 0

    def hold_over(self, cue: Cue) -> None:
        """The doctor was interrupted, and will go on if nothing else comes of that."""
        if not self._doctor:
            self._doctor, self._doctor_waits = cue, RESUME_AFTER

    def await_fact(self, key: str, now: float) -> None:
        self._fact_for, self._fact_due_by = key, now + FACT_WAIT

    def found(self, key: str, fact: str) -> None:
        if self._juno and key == self._fact_for:
            self._juno, self._fact_for = replace(self._juno, fact=fact), ""

    def take(self, now: float, quiet: float) -> Cue | None:
        cue = None
        if self.notice:
            cue, self.notice = self.notice, None
        elif self._juno:
            if not self._fact_for or now >= self._fact_due_by:
                cue, self._juno, self._fact_for = self._juno, None, ""
        elif quiet >= self._doctor_waits:
            cue, self._doctor = self._doctor, None
        return cue

    def clear(self) -> None:
        self.notice = self._juno = self._doctor = None
        self._fact_for = ""
