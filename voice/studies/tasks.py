from celery import shared_task


@shared_task
def render_clips() -> None:
    from voice.studies.clips import jobs

    jobs.render_waiting()
