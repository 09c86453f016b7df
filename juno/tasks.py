from celery import shared_task
from django.core.cache import cache


@shared_task
def answer(key: str) -> None:
    """Shows `juno doctor` that a worker takes tasks."""
    cache.set(key, True, timeout=60)
