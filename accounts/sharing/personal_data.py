from accounts.holdings import Holding, register
from accounts.sharing.models import Access, Share

register(
    Holding(Share, owner="patient", withheld=("invitation_digest",)),
    Holding(Access, owner="share__patient"),
)
