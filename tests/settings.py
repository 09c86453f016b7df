import atexit
import os
import shutil
import tempfile

os.environ["JUNO_DATA_DIR"] = tempfile.mkdtemp(prefix="juno-tests-")
os.environ["OPENAI_BASE_URL"] = "http://127.0.0.1:9/v1"
os.environ.pop("OPENAI_API_KEY", None)
os.environ.pop("JUNO_ENGINE", None)
atexit.register(shutil.rmtree, os.environ["JUNO_DATA_DIR"], ignore_errors=True)

from juno.settings import *  # noqa: E402, F403
from juno.settings import DATA_DIR, DATABASE_URL, DATABASES  # noqa: E402

WHITENOISE_AUTOREFRESH = True  # or every test client would first list all the static files
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
if not DATABASE_URL:
    # A file, because threads share an in-memory database without SQLite's real locking.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"  # no test cuts the power
