from accounts.holdings import Holding, register
from symptoms.exchange.importing.services import end_imports
from symptoms.exchange.models import Import, ReplacedTotal

register(
    Holding(Import, withheld=("claim",), before_erasure=end_imports),
    Holding(ReplacedTotal, owner="written_by__owner"),
)
