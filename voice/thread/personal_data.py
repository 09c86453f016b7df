from accounts.holdings import Holding, register
from voice.thread.models import Call, Turn

register(
    Holding(Call, restored=True),
    Holding(Turn, restored=True),
)
