from accounts.holdings import Holding, register
from voice.calls.tracing.models import TracePart

register(Holding(TracePart, owner="call__owner"))
