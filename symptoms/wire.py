"""An entry as other programs see it, in the API, on the call socket and from `juno decide`."""

from dataclasses import asdict
from typing import Any

from symptoms.language.reports import Report


def report_json(report: Report) -> dict[str, Any]:
    values = {name: _plain(value) for name, value in asdict(report).items()}
    entry_id = values.pop("entry_id")
    values["at"] = report.at.isoformat(timespec="seconds")
    values["ended_at"] = report.ended_at and report.ended_at.isoformat(timespec="seconds")
    return {"id": entry_id, **values} if entry_id else values


def _plain(value: Any) -> Any:
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return None if value == "" else value
