from accounts.holdings import Holding, register
from voice.calls.rehearsal.models import Line, Rehearsal

register(Holding(Rehearsal, owner="call__owner"), Holding(Line, owner="rehearsal__call__owner"))
