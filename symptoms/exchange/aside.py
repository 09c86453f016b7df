"""Runs a long job in a low-priority child process, so that the process that carries audio only waits for it."""

import logging
import os
import subprocess
import sys
from collections.abc import Callable
from uuid import UUID

import django
from django.conf import settings
from django.utils.module_loading import import_string

NICENESS = 10  # a tenth of a busy core; at the lowest priority, a job all but stops on a busy machine

logger = logging.getLogger(__name__)


def run_aside(job: Callable[[UUID], None], row: UUID, *, most_seconds: float | None = None) -> bool:
    """Calls `job(row)`, a module's own function. False if it raised, was killed or ran out of time."""
    command = [sys.executable, "-m", __name__, f"{job.__module__}.{job.__name__}", str(row)]
    try:
        child = subprocess.run(command, cwd=settings.BASE_DIR, stdin=subprocess.DEVNULL, timeout=most_seconds)
    except subprocess.TimeoutExpired:
        logger.error("%s ran out of time", job.__name__)
        return False
    return child.returncode == 0


def _run(job: str, row: str) -> None:
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    django.setup()
    try:
        import_string(job)(UUID(row))
    except Exception:  # Python would print its message, which can quote the patient; the log leaves that out
        logger.exception("%s failed", job)
        sys.exit(1)


if __name__ == "__main__":
    _run(*sys.argv[1:])
