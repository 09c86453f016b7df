"""An entry as other programs see it, in the API, on the call socket and from `juno decide`."""

from dataclasses import asdict
from datetime import datetime
from typing import Any

from symptoms.language.reports import Report
from symptoms.models import Entry


def entry_json(entry: Entry) -> dict[str, Any]:
    zone = entry.owner.zone
    return report_json(entry.as_report()) | {
        "source": entry.source,
        "created_at": _plain(entry.created_at.astimezone(zone)),
        "updated_at": _plain(entry.updated_at.astimezone(zone)),
    }


def report_json(report: Report) -> dict[str, Any]:
    values = {name: _plain(value) for name, value in asdict(report).items()}
    entry_id = values.pop("entry_id")
    return {"id": entry_id, **values} if entry_id else values


def _plain(value: Any) -> Any:
    if isinstance(value, datetime):
        return value.isoformat(timespec="seconds")
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return None if value == "" else value
