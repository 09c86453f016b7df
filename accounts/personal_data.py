from allauth.account.models import EmailAddress, EmailConfirmation
from allauth.mfa.models import Authenticator
from django.contrib.admin.models import LogEntry

from accounts.holdings import Holding, register
from accounts.models import ApiToken, Consent, User

register(
    Holding(User, owner="pk", withheld=("password", "session_epoch")),
    Holding(Authenticator, owner="user", withheld=("data",)),
    Holding(Consent, owner="user"),
    Holding(ApiToken, owner="user", withheld=("digest",)),
    Holding(EmailAddress, owner="user"),
    Holding(EmailConfirmation, owner="email_address__user", withheld=("key",)),
    Holding(LogEntry, owner="user", withheld=("object_id", "object_repr", "change_message")),
)
