from celery import shared_task

from symptoms import services


@shared_task
def erase_deleted_entries() -> None:
    services.erase_deleted_entries()
