from django.utils.translation import gettext_lazy as _

from accounts.holdings import Holding, register
from symptoms.standing.models import StandReading, StandTest

register(
    Holding(StandTest, restored=True, label=_("Stand tests")),
    Holding(StandReading, owner="test__owner", restored=True),
)
