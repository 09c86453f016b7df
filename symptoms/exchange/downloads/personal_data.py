from accounts.holdings import Holding, register
from symptoms.exchange.downloads.models import Download, Piece

register(
    Holding(Download),
    Holding(Piece, owner="download__owner", withheld=("content",)),  # or each archive would hold the one before
)
