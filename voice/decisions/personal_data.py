from accounts.holdings import Holding, register
from voice.decisions.models import Approval

register(Holding(Approval))
