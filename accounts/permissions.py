"""Who may use the API."""

from typing import Any

from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from redis import RedisError
from rest_framework import authentication, exceptions, permissions, throttling
from rest_framework.request import Request

from accounts.models import User
from accounts.tokens import user_for_token


class HashedTokenAuthentication(authentication.TokenAuthentication):
    def authenticate_credentials(self, key: str) -> tuple[User, None]:
        user = user_for_token(key)
        if user is None:
            raise exceptions.AuthenticationFailed(_("This token is unknown or has been revoked."))
        timezone.activate(user.zone)  # the middleware saw no user; it puts the zone back afterwards
        return user, None


class IsPatient(permissions.BasePermission):
    message = _("Only a patient’s account has a journal.")

    def has_permission(self, request: Request, view: Any) -> bool:
        return isinstance(request.user, User) and request.user.is_patient


class RateLimit(throttling.UserRateThrottle):
    def allow_request(self, request: Request, view: Any) -> bool:
        try:
            return super().allow_request(request, view)
        except RedisError:
            return True  # a patient must be able to start a call, and reach its safety rules, while Redis is away
