"""Reading environment variables. A wrong value stops Juno at the start, with the variable's name."""

import environ
from django.core.exceptions import ImproperlyConfigured

env = environ.Env()


def whole_number(name: str, *, least: int, default: int) -> int:
    if not (value := env.str(name, "").strip() or str(default)).isdecimal() or int(value) < least:
        raise ImproperlyConfigured(f"{name} must be a whole number from {least} up, or unset, not {value!r}.")
    return int(value)


def choice(name: str, *choices: str, default: str = "") -> str:
    if (value := env.str(name, "") or default) not in (*choices, default):
        raise ImproperlyConfigured(f"{name} must be {', '.join(choices)} or unset, not {value!r}.")
    return value
