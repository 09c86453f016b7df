"""The product's own, less two deliberate delays that every sign-up and every turn would sit through."""

from juno.settings import *  # noqa: F403
from juno.settings import DATABASES

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"  # no test cuts the power
