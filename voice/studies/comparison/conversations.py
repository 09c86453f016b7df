"""The bundled conversations, as the scripts that a call would give a model."""

from datetime import UTC, datetime
from functools import cache
from importlib.resources import files
from itertools import cycle
from typing import Any

import yaml

from symptoms.language.reports import Kind, Report
from voice.engines.chat.script import Said, Script
from voice.thread.models import Speaker
from voice.thread.outcomes import Action, Change

NOW = datetime(2025, 3, 12, 15, tzinfo=UTC)  # fixed, so that every run asks exactly the same


@cache
def conversations() -> dict[str, Script]:
    written = yaml.safe_load(files(__package__).joinpath("conversations.yaml").read_text(encoding="utf-8"))
    return {key: _script(each) for key, each in written.items()}


def _script(written: dict[str, Any]) -> Script:
    *earlier, said = written["talk"]
    backwards = zip(cycle([Speaker.JUNO, Speaker.PATIENT]), reversed(earlier))
    action = Action(written.get("action", Action.SAVED))
    return Script(
        convey=written["convey"],
        question=written.get("question", ""),
        changes=tuple(Change(action, _entry(each)) for each in written.get("entries", ())),
        history=tuple(written.get("history", ())),
        remembered=tuple(written.get("remembered", ())),
        patient_said=said,
        earlier=tuple(Said(speaker.value, text) for speaker, text in backwards)[::-1],
        now=NOW,
    )


def _entry(written: dict[str, Any]) -> Report:
    values: dict[str, Any] = {**written, "kind": Kind(written.get("kind", Kind.SYMPTOM))}
    return Report(at=NOW, **values)
