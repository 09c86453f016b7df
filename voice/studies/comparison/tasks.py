from celery import shared_task

from voice.studies.comparison import runs


@shared_task
def answer_invented_conversations() -> None:
    runs.continue_run()
