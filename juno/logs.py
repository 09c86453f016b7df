import logging
import traceback
from typing import Any


class PrivateFormatter(logging.Formatter):
    """Shows where an exception arose but not its message, which can quote a row or a patient's words."""

    def formatException(self, exc_info: Any) -> str:
        lines = []
        error: BaseException | None = exc_info[1]
        while error is not None:
            lines += [f"{type(error).__module__}.{type(error).__name__}\n", *traceback.format_tb(error.__traceback__)]
            error = error.__cause__
        return "".join(lines).rstrip()
