from celery import shared_task

from voice.assistant.chat.safety import guide_the_silent
from voice.thread.attachments.services import erase_strays


@shared_task
def sweep_chat() -> None:
    guide_the_silent()
    erase_strays()
