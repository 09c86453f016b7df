import threading
from uuid import UUID

from celery import shared_task

from symptoms.exchange.aside import run_aside
from symptoms.exchange.downloads import arriving, services

_one_at_a_time = threading.Lock()  # the worker's few threads also decide turns


@shared_task
def make_download(download_id: str) -> None:
    from symptoms.exchange.downloads.making import make_file  # with every exporter, which a server needs no sooner

    row, claimed = UUID(download_id), False
    if not _one_at_a_time.acquire(blocking=False):
        return
    try:
        if claimed := services.claim_download(download_id=row):
            run_aside(make_file, row, most_seconds=services.MOST_SECONDS)
    finally:
        _one_at_a_time.release()
        if claimed:
            services.close_download(download_id=row)


@shared_task
def sweep_downloads() -> None:
    services.sweep_downloads()
    arriving.sweep_arriving()
