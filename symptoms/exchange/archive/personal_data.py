from accounts.holdings import Holding, register
from symptoms.exchange.archive.models import Batch, Restoration

register(
    Holding(Restoration),
    Holding(Batch, owner="restoration__owner"),
)
