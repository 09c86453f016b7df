from accounts.holdings import Holding, register
from symptoms.alerts.models import SafetyAlert

register(Holding(SafetyAlert, restored=True))
