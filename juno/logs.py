"""Log lines hold no patient's words. Juno's own messages name only ids; other packages' are censored here."""

import copy
import json
import logging
import traceback
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

OWN = ("juno.", "voice.", "symptoms.", "accounts.")
PLUMBING = ("celery.", "daphne.server", "psycopg.pool")  # these keep what they quote apart from their wording
TASK_FIELDS = ("name", "id", "description")


class PrivateFormatter(logging.Formatter):
    """Shows where an exception arose but not its message, which can quote a row or a patient's words."""

    def format(self, record: logging.LogRecord) -> str:
        private = copy.copy(record)
        private.msg, private.args, private.exc_text = private_message(record), None, None
        return super().format(private)

    def formatException(self, exc_info: Any) -> str:
        lines = []
        error: BaseException | None = exc_info[1]
        while error is not None:
            lines += [f"{_kind(error)}\n", *traceback.format_tb(error.__traceback__)]
            error = error.__cause__
        return "".join(lines).rstrip()


class JsonFormatter(PrivateFormatter):
    """One object a line. A record's extra fields are left out, as Django and Celery put whole requests there."""

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "process": record.process,
            "message": private_message(record),
        }
        if record.exc_info and (error := record.exc_info[1]):
            line |= {"error": _kind(error), "traceback": self.formatException(record.exc_info)}
        return json.dumps(line)


def private_message(record: logging.LogRecord) -> str:
    if record.name == "django.request":  # a path can hold an invitation's or a reset link's token
        match = getattr(getattr(record, "request", None), "resolver_match", None)
        return f"Status {getattr(record, 'status_code', 'unknown')} from {match.view_name if match else 'no view'}"
    if record.name == "django.security.DisallowedHost":
        return "Refused a request whose Host is not that of JUNO_URL, or localhost"
    if not record.name.startswith(OWN + PLUMBING):  # a parser, say, can write what it read into its complaint
        return f"Message withheld, from {record.filename} line {record.lineno}"
    message, trusted = str(_shown(record.msg, trusted=isinstance(record.msg, str))), record.name.startswith(OWN)
    if isinstance(record.args, Mapping):
        fields = record.args.items()
        return message % {name: _shown(value, trusted=trusted or name in TASK_FIELDS) for name, value in fields}
    return message % tuple(_shown(value, trusted=trusted) for value in record.args) if record.args else message


def _shown(value: object, *, trusted: bool) -> object:
    if isinstance(value, BaseException):
        return _kind(value)
    return value if trusted or isinstance(value, int | float) else "…"


def _kind(error: BaseException) -> str:
    return f"{type(error).__module__}.{type(error).__name__}"
