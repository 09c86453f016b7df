from uuid import UUID

from celery import shared_task

from symptoms.summary import services


@shared_task
def make_pdf(pdf_id: str) -> None:
    services.make_pdf(pdf_id=UUID(pdf_id))


@shared_task
def sweep_pdfs() -> None:
    services.sweep_pdfs()
