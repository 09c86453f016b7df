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
USUAL_ADDRESSES = {"GEMINI_API_KEY": "https://generativelanguage.googleapis.com/v1beta/openai"}
NO_KEY = "none"  # given no key at all, the SDK would send OpenAI's from the environment


def is_openai(base_url: str) -> bool:
    return base_url.rstrip("/") == settings.OPENAI_BASE_URL


def provider_at(base_url: str) -> str:
    """The scheme counts too, so that agreeing to an encrypted address doesn't cover a plain one."""
    address = urlsplit(base_url)
    return OPENAI if is_openai(base_url) else f"{address.scheme}://{address.netloc.lower()}"


def address_variable(key_name: str) -> str:
    return key_name.removesuffix("_API_KEY") + "_BASE_URL"


def _address_given_to(key_name: str) -> str:
    if key_name == OPENAI_KEY:
        return settings.OPENAI_BASE_URL
    return os.environ.get(address_variable(key_name), "").strip().rstrip("/")


def may_pair(*, key_name: str, base_url: str) -> bool:
    """Whether an admin may save the two together. Only the operator can say where a key belongs."""
    return base_url.rstrip("/") == (_address_given_to(key_name) or USUAL_ADDRESSES.get(key_name))


def may_send(*, key_name: str, base_url: str) -> bool:
    """A saved pair holds until the operator gives the key another address."""
    return bool(KEY_NAME.fullmatch(key_name)) and _address_given_to(key_name) in ("", base_url.rstrip("/"))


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
