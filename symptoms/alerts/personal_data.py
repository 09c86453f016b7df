from django.utils.translation import gettext_lazy as _

from accounts.holdings import Holding, register
from symptoms.alerts.models import SafetyAlert

register(Holding(SafetyAlert, restored=True, label=_("Safety alerts")))
