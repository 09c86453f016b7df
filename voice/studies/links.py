"""Addresses that are handed to people outside Juno."""

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse


def full_address(request: HttpRequest, route: str, key: str) -> str:
    path = reverse(route, args=[key])
    return settings.PUBLIC_URL + path if settings.PUBLIC_URL else request.build_absolute_uri(path)
