from accounts.holdings import Holding, register
from voice.studies.review.models import ReadCall, Replay

register(Holding(ReadCall, owner="call__owner"), Holding(Replay, owner="call__owner"))
