from uuid import UUID

from celery import shared_task

from symptoms.exchange.aside import run_aside
from symptoms.exchange.downloads import arriving, services


@shared_task
def make_download(download_id: str) -> None:
    from symptoms.exchange.downloads.making import make_file

    row = UUID(download_id)
    if services.claim_download(download_id=row):
        try:
            run_aside(make_file, row, most_seconds=services.MOST_SECONDS)
        finally:
            services.close_download(download_id=row)


@shared_task
def sweep_downloads() -> None:
    services.sweep_downloads()
    arriving.sweep_arriving()
