"""Keeps a person's devices, and sends to them. What is sent is encrypted for the device alone."""

import json
import logging
from base64 import urlsafe_b64decode
from datetime import timedelta
from email.utils import parseaddr
from enum import Enum, auto
from typing import Any

import httpx2
from cryptography.hazmat.primitives.asymmetric import ec
from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _
from webpush import WebPush
from webpush.types import WebPushSubscription
from webpush.vapid import VAPID

from accounts.models import User
from accounts.push.addresses import is_push_service
from accounts.push.models import Device, ServerKeys

logger = logging.getLogger(__name__)

MOST_DEVICES = 10
TIMEOUT_SECONDS = 5


class Sent(Enum):
    ACCEPTED = auto()
    GONE = auto()
    FAILED = auto()


def server_keys() -> ServerKeys:
    """Made the first time that they are needed."""
    if keys := ServerKeys.objects.first():
        return keys
    private, public, for_browsers = VAPID.generate_keys()
    made = {"private_pem": private.decode(), "public_pem": public.decode(), "for_browsers": for_browsers}
    return ServerKeys.objects.get_or_create(pk=1, defaults=made)[0]


@transaction.atomic
def add_device(*, owner: User, address: str, public_key: str, secret: str, label: str) -> Device:
    if not is_push_service(address):
        raise ValidationError(_("Juno sends only through the push services of Apple, Google, Microsoft and Mozilla."))
    _check_keys(public_key, secret)
    if owner.devices.exclude(address=address).count() >= MOST_DEVICES:
        raise ValidationError(_("Juno sends to up to %d devices. Remove one first.") % MOST_DEVICES)
    # A browser that changes hands must stop showing the last person's reminders.
    Device.objects.filter(address=address, secret=secret).exclude(owner=owner).delete()
    details = {"public_key": public_key, "secret": secret, "label": label}
    return owner.devices.update_or_create(address=address, defaults=details)[0]


def push(*, device: Device, message: dict[str, Any], keep_for: timedelta) -> Sent:
    """The service drops the message if the device is out of reach for `keep_for`. An expired device is removed."""
    status = _post(device, message, keep_for) if is_push_service(device.address) else 410
    if status in (404, 410):
        Device.objects.filter(pk=device.pk).delete()
        return Sent.GONE
    if status and 200 <= status < 300:
        return Sent.ACCEPTED
    logger.warning("A push service did not take a message (%s).", status or "no answer")
    return Sent.FAILED


def _post(device: Device, message: dict[str, Any], keep_for: timedelta) -> int | None:
    keys = server_keys()
    subscription = {"endpoint": device.address, "keys": {"p256dh": device.public_key, "auth": device.secret}}
    sealed = WebPush(keys.private_pem.encode(), keys.public_pem.encode()).get(
        json.dumps(message, ensure_ascii=False),
        WebPushSubscription.model_validate(subscription),
        subscriber=parseaddr(settings.DEFAULT_FROM_EMAIL)[1],
        ttl=max(60, int(keep_for.total_seconds())),
    )
    headers = {name: str(value) for name, value in sealed.headers.items()} | {"urgency": "high"}
    try:
        with httpx2.stream(
            "POST",
            device.address,
            content=sealed.encrypted,
            headers=headers,
            timeout=TIMEOUT_SECONDS,
            follow_redirects=False,
        ) as response:
            return response.status_code
    except (httpx2.HTTPError, httpx2.InvalidURL):
        return None


def _check_keys(public_key: str, secret: str) -> None:
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), urlsafe_b64decode(public_key + "=="))
        usable = len(urlsafe_b64decode(secret + "==")) == 16
    except ValueError:
        usable = False
    if not usable:
        raise ValidationError(_("This browser’s push keys aren’t valid."))
