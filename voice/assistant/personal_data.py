from accounts.holdings import Holding, register
from voice.assistant.models import Announcement, Job

register(
    Holding(Job),
    Holding(Announcement),
)
