from accounts.holdings import Holding, register
from voice.providers.attempts import ReplyAttempt
from voice.providers.models import LiveUsage, PatientCap

register(
    Holding(ReplyAttempt, owner="turn__owner"),
    Holding(PatientCap, owner="patient"),
    Holding(LiveUsage),
)
