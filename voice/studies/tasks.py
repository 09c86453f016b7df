from uuid import UUID

from celery import shared_task

from voice.studies.clips import jobs
from voice.studies.profiles import creation


@shared_task
def render_clips() -> None:
    jobs.render_waiting()


@shared_task
def create_voice(creation_id: str) -> None:
    creation.create_voice(creation_id=UUID(creation_id))


@shared_task
def sweep() -> None:
    creation.sweep_creations()
    if jobs.sweep_clips():
        render_clips.delay()
