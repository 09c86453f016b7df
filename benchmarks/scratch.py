"""Django in this process, on a database that lasts only as long as the benchmark."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

import django
from django.core.management import call_command


@contextmanager
def scratch_database() -> Iterator[None]:
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(DJANGO_SETTINGS_MODULE="juno.settings", JUNO_DATA_DIR=folder, DATABASE_URL="", REDIS_URL="")
        django.setup()
        call_command("migrate", verbosity=0)
        yield
