from accounts.holdings import Holding, register
from symptoms.standing.models import StandReading, StandTest

register(
    Holding(StandTest, restored=True),
    Holding(StandReading, owner="test__owner", restored=True),
)
