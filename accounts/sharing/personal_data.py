from django.db.models.functions import Coalesce

from accounts.holdings import Holding, Mention, register, register_mention
from accounts.sharing.models import Access, Share

register(
    Holding(Share, owner="patient", withheld=("invitation_digest",)),
    Holding(Access, owner="share__patient"),
)
# The patient keeps their access log. A share with no reader would pass for an invitation, unless it is revoked.
register_mention(Mention(Share, "reader", also_set={"revoked_at": Coalesce("revoked_at", "expires_at")}))
