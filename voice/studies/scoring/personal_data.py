from accounts.holdings import Holding, register
from voice.studies.scoring.models import Rating, Score

register(Holding(Score, owner="call__owner"), Holding(Rating, owner="call__owner"))
