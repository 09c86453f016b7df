from accounts.holdings import Holding, register
from voice.studies.comparison.models import Pair, Reading

register(Holding(Pair, owner="primary_attempt__turn__owner"), Holding(Reading))
