from uuid import UUID

from celery import shared_task

from symptoms.exchange.importing import upkeep


@shared_task
def start_import(job_id: str) -> None:
    upkeep.start(job_id=UUID(job_id))


@shared_task
def sweep_imports() -> None:
    upkeep.sweep()
