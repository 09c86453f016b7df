from accounts.holdings import Holding, register
from symptoms.summary.models import LeftOut, SummaryPdf

register(
    Holding(LeftOut, restored=True),
    Holding(SummaryPdf, owner="requester"),
)
