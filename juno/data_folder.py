"""The private folder that holds the SQLite database and the generated secret key."""

from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from django.core.management.utils import get_random_secret_key
from filelock import FileLock


def private_file(path: Path) -> Path:
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot use the data folder {path.parent} ({error.strerror}). Set JUNO_DATA_DIR to a writable folder."
        ) from error
    return path


def stored_secret_key(folder: Path) -> str:
    path = private_file(folder / "secret_key")
    with FileLock(folder / "secret_key.lock"):
        if not path.read_text():
            path.write_text(get_random_secret_key())
        return path.read_text()
