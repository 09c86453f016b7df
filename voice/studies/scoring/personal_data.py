from accounts.holdings import Holding, register
from voice.studies.scoring.models import Judgement, Rating, Score

register(*(Holding(model, owner="call__owner") for model in (Score, Rating, Judgement)))
