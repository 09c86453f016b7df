"""`celery -A juno.celery worker` and `celery -A juno.celery beat`."""

import os
from typing import Any

from celery import Celery, signals

from juno.garbage import keep_what_is_loaded

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "juno.settings")

app = Celery("juno")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
app.set_default()  # "current" is per thread, and turns are enqueued from many


@signals.setup_logging.connect
def keep_django_logging(**_: Any) -> None:
    """Listening for this signal stops Celery from installing formatters that print exception messages."""


@signals.worker_init.connect
def load_decider(**_: Any) -> None:
    from symptoms.language import reader
    from voice.assistant import warming
    from voice.memory.language import reader as memory_reader

    reader.warm_up()
    memory_reader.warm_up()
    warming.warm_up()
    keep_what_is_loaded()
