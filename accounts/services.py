from urllib.parse import urljoin

from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str
from django.contrib.auth.password_validation import validate_password
from django.db.models import F
from django.urls import reverse
from django.utils.timezone import now

from accounts.models import User
from accounts.places import country_of

OPENAI = "openai"


def add_user(*, email: str, role: str, timezone: str, country: str = "", password: str | None = None) -> User:
    """Someone added without a password can choose one later, by resetting it."""
    user = User(email=email, role=role, timezone=timezone, country=country or country_of(timezone))
    user.full_clean(exclude=["password"])
    if password is not None:
        validate_password(password, user)
    user.set_password(password)
    user.save()
    return user


def end_sessions(*, user: User) -> None:
    """Signs them out on every device, open calls included. API tokens go on working."""
    User.objects.filter(pk=user.pk).update(session_epoch=F("session_epoch") + 1)
    user.refresh_from_db(fields=["session_epoch"])


def give_consent(*, user: User, provider: str) -> None:
    user.consents.get_or_create(provider=provider, withdrawn_at=None)


def withdraw_consent(*, user: User, provider: str) -> None:
    user.consents.filter(provider=provider, withdrawn_at=None).update(withdrawn_at=now())


def password_reset_link(*, user: User, site: str) -> str:
    key = {"uidb36": user_pk_to_url_str(user), "key": default_token_generator.make_token(user)}
    return urljoin(site, reverse("account_reset_password_from_key", kwargs=key))
