"""A migrated SQLite database to copy, since migrating from nothing takes longer than most tests."""

import hashlib
import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock

ROOT = Path(__file__).parent.parent
FOLDER = ROOT / ".pytest_cache" / "databases"
JUNO = Path(sys.executable).parent / "juno"


def environment_for(data_folder):
    """This process's, with none of its settings for Juno."""
    outside = ("JUNO_", "DJANGO_", "DATABASE_URL", "REDIS_URL")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(outside)}
    return kept | {"JUNO_DATA_DIR": str(data_folder)}


def fingerprint():
    """Of everything that decides the tables. The requirements stand for other packages' migrations."""
    packages = ("accounts", "symptoms", "voice")
    migrations = sorted(file for package in packages for file in (ROOT / package).rglob("migrations/*.py"))
    files = [ROOT / "requirements.txt", ROOT / "juno" / "settings.py", *migrations]
    return hashlib.sha256(b"".join(bytes(file) + file.read_bytes() for file in files)).hexdigest()[:16]


@cache
def migrated():
    """Made by the real `juno migrate`, once for each set of migrations."""
    template = FOLDER / f"{fingerprint()}.sqlite3"
    FOLDER.mkdir(parents=True, exist_ok=True)
    with FileLock(FOLDER / "lock"):
        if not template.exists():
            with TemporaryDirectory(dir=FOLDER) as folder:
                command = [JUNO, "migrate", "--skip-checks", "--verbosity", "0"]
                subprocess.run(command, env=environment_for(folder), check=True)
                Path(folder, "juno.sqlite3").rename(template)
    return template


def copy_migrated(path):
    path.parent.mkdir(mode=0o700, exist_ok=True)
    shutil.copy(migrated(), path)
