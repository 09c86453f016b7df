from celery import shared_task

from symptoms.exchange.archive import ledger


@shared_task
def sweep_restorations() -> None:
    """A restore that was killed, and never run again, must not leave half a journal."""
    ledger.take_back_abandoned()
