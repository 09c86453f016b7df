"""API tokens. Each is 256 random bits, so a plain hash is enough to keep it out of the database."""

import hashlib
import secrets
from datetime import timedelta

from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import ApiToken, User

MAX_TOKENS = 50
USE_RECORDED_EVERY = timedelta(minutes=10)  # so that reading the API doesn't mean writing to the disk


def issue_token(*, user: User, name: str) -> str:
    """Returns the token itself, which can't be read again."""
    if user.api_tokens.count() >= MAX_TOKENS:
        raise ValidationError(_("You have %d tokens already. Revoke one first.") % MAX_TOKENS)
    raw = f"juno_{secrets.token_hex(32)}"
    user.api_tokens.create(name=name, digest=digest(raw))
    return raw


def revoke_tokens(*, user: User) -> int:
    return user.api_tokens.all().delete()[0]


def user_for_token(raw: str) -> User | None:
    token = ApiToken.objects.select_related("user").filter(digest=digest(raw), user__is_active=True).first()
    if token is None:
        return None
    now = timezone.now()
    if token.last_used_at is None or now - token.last_used_at > USE_RECORDED_EVERY:
        ApiToken.objects.filter(pk=token.pk).update(last_used_at=now)
    return token.user


def digest(raw: str) -> str:
    return hashlib.sha256(raw.encode(errors="replace")).hexdigest()
