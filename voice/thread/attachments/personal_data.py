from accounts.holdings import Holding, register
from voice.thread.attachments.models import Attachment, Content

register(
    Holding(Attachment, restored=True),
    Holding(Content, owner="attachment__owner", restored=True),
)
