from accounts.holdings import Holding, register
from symptoms.exchange.downloads.arriving import discard_arriving
from symptoms.exchange.downloads.models import Download, Piece

register(
    Holding(Download, before_erasure=discard_arriving),
    Holding(Piece, owner="download__owner", withheld=("content",)),  # or each archive would hold the one before
)
