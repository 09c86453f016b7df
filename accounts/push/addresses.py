"""A browser names the address that Juno will post to, so only the browser makers' own services are believed."""

import re

from django.conf import settings

_SERVICES = (
    r"fcm\.googleapis\.com",
    r"jmt17\.google\.com",  # Chromium without Google's branding
    r"updates\.push\.services\.mozilla\.com",
    r"(?:[a-z0-9-]+\.)+push\.apple\.com",
    r"(?:[a-z0-9-]+\.)+notify\.windows\.com",
)
# The whole address is matched, so that no two URL parsers can disagree about its host.
_PATH = r"/[A-Za-z0-9._~:/?&=%+-]+"
_KNOWN = re.compile(rf"https://(?:{'|'.join(_SERVICES)}){_PATH}")
_LOOPBACK = re.compile(rf"http://127\.0\.0\.1:[0-9]{{1,5}}{_PATH}")


def is_push_service(address: str) -> bool:
    return bool(_KNOWN.fullmatch(address) or (settings.PUSH_TO_LOOPBACK and _LOOPBACK.fullmatch(address)))
