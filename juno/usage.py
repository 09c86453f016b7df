"""What `juno` says of itself. Django would give its own version, and bury Juno's commands among forty others."""

from importlib.metadata import version

from django.core.management import get_commands

PACKAGES = ("juno", "voice", "symptoms", "accounts")


def answer_to(arguments: list[str]) -> str | None:
    """None for whatever is Django's to run."""
    match arguments:
        case [] | ["help" | "--help" | "-h"]:
            return _overview()
        case ["version" | "--version"]:
            return version("juno")
        case ["createsuperuser", *_]:
            raise SystemExit("To add an admin, run: juno adduser EMAIL --role admin")
    return None


def _overview() -> str:
    """Names alone: loading every command for its description takes seconds."""
    own = [f"  {name}" for name, app in sorted(get_commands().items()) if app.partition(".")[0] in PACKAGES]
    more = "`juno help COMMAND` says what one does. `juno help --commands` lists Django's too, such as migrate."
    return "\n".join(["Usage: juno COMMAND [OPTIONS]", "", *own, "", more])
