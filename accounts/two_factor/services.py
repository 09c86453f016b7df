"""Who has a second factor, and who must.

Gaining one signs a person out everywhere else. So each of their sessions has given a code, and no page, API view or
socket needs to ask.
"""

from allauth.mfa.models import Authenticator
from django.conf import settings
from django.db import transaction

from accounts.models import Role, User
from accounts.services import end_sessions


def is_required(user: User) -> bool:
    return settings.TWO_FACTOR_REQUIRED and user.role in (Role.CLINICIAN, Role.ADMIN)


def is_on(user: User) -> bool:
    return Authenticator.objects.filter(user=user, type=Authenticator.Type.TOTP).exists()


@transaction.atomic
def reset(*, user: User) -> None:
    """For a lost phone, which may well be signed in."""
    Authenticator.objects.filter(user=user).delete()
    end_sessions(user=user)
