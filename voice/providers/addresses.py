"""Which consent covers an address, and which key may be sent to it."""

import os
import re
from contextlib import suppress
from urllib.parse import urlsplit

from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from accounts.services import OPENAI

OPENAI_KEY = "OPENAI_API_KEY"
KEY_NAME = re.compile(r"[A-Z][A-Z0-9_]*_API_KEY")
BASE_URL = re.compile(r"https?://([\w.-]+|\[[0-9a-fA-F:]+\])(:\d{1,5})?(/[\w.~/%-]*)?", re.ASCII)
NO_KEY = "none"  # given no key at all, the SDK would send OpenAI's from the environment


def is_openai(base_url: str) -> bool:
    return base_url.rstrip("/") == settings.OPENAI_BASE_URL


def provider_at(base_url: str) -> str:
    """The scheme counts too, so that agreeing to an encrypted address doesn't cover a plain one."""
    address = urlsplit(base_url)
    return OPENAI if is_openai(base_url) else f"{address.scheme}://{address.netloc.lower()}"


def may_send(*, key_name: str, base_url: str) -> bool:
    return is_openai(base_url) if key_name == OPENAI_KEY else bool(KEY_NAME.fullmatch(key_name))


def key_for(*, key_name: str, base_url: str) -> str:
    """Empty when the key is missing or not for that address, which can become true after an admin saved it."""
    if not key_name:
        return NO_KEY
    if not may_send(key_name=key_name, base_url=base_url):
        return ""
    return settings.OPENAI_API_KEY if key_name == OPENAI_KEY else os.environ.get(key_name, "").strip()


def validate_base_url(base_url: str) -> None:
    with suppress(ValueError):  # an impossible port or IPv6 address
        if BASE_URL.fullmatch(base_url) and urlsplit(base_url).port != 0:
            return
    raise ValidationError(_("Use an address such as https://example.org/v1, with no password or query in it."))


def validate_key_name(key_name: str) -> None:
    if not KEY_NAME.fullmatch(key_name):
        raise ValidationError(_("Give the variable’s name, not the key. It must be in capitals and end in _API_KEY."))
