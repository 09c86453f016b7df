"""`celery -A juno.celery worker` and `celery -A juno.celery beat`."""

import gc
import os
from typing import Any

from celery import Celery, signals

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
    gc.freeze()  # none of that will be garbage, and searching it takes as long as deciding several turns
