"""With nothing set, Juno runs embedded on SQLite. docs/operating.md lists the environment variables."""

import warnings
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

from juno import headers, schedule
from juno.data_folder import private_file, stored_secret_key
from juno.environment import choice, env, whole_number

_package = Path(__file__).resolve().parent
BASE_DIR = _package.parent
PAGES_DIR = _package if (_package / "templates").is_dir() else BASE_DIR  # a wheel has them inside the package
DATA_DIR = Path(env.str("JUNO_DATA_DIR", "") or user_data_path("juno")).expanduser().resolve()
DATABASE_URL = env.str("DATABASE_URL", "")
REDIS_URL = env.str("REDIS_URL", "")
EMBEDDED = not REDIS_URL

DEBUG = False
SECRET_KEY = env.str("JUNO_SECRET_KEY", "") or stored_secret_key(DATA_DIR)

# Addresses

PUBLIC_URL = env.str("JUNO_URL", "").rstrip("/")
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
if PUBLIC_URL:
    _public = urlsplit(PUBLIC_URL)
    if _public.scheme not in ("http", "https") or not _public.hostname or _public.path:
        raise ImproperlyConfigured("JUNO_URL must look like https://juno.example.org, with no path.")
    ALLOWED_HOSTS.append(_public.hostname)
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
    if _public.scheme == "https":
        SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
        SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
        SECURE_SSL_REDIRECT, SECURE_SSL_HOST = True, _public.netloc
        SECURE_REDIRECT_EXEMPT = ["^readyz$", "^metrics/?$", "^api/"]  # for probes and scripts beside the server
        SECURE_HSTS_SECONDS = whole_number("JUNO_HSTS_SECONDS", least=0, default=365 * 24 * 60 * 60)
        SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
CONTENT_SECURITY_POLICY = {"DIRECTIVES": headers.CONTENT_SOURCES}
SECURE_REFERRER_POLICY = "same-origin"

# Applications

INSTALLED_APPS = [
    "juno",
    "accounts",
    "accounts.push",
    "accounts.sharing",
    "symptoms",
    "symptoms.alerts",
    "symptoms.appointments",
    "symptoms.exchange.archive",
    "symptoms.exchange.downloads",
    "symptoms.exchange",
    "symptoms.medicines",
    "symptoms.reminders",
    "symptoms.standing",
    "symptoms.summary",
    "voice.thread",
    "voice.thread.attachments",
    "voice.thread.voices",
    "voice.providers",
    "voice.memory",
    "voice.decisions",
    "voice.assistant",
    "voice.assistant.chat",
    "voice.calls",
    "voice.calls.rehearsal",
    "voice.calls.tracing",
    "voice.studies",
    "voice.studies.profiles",
    "voice.studies.experiments",
    "voice.studies.scoring",
    "voice.studies.review",
    "voice.studies.comparison",
    "allauth",
    "allauth.account",
    "allauth.mfa",
    "django_countries",
    "django_htmx",
    "drf_spectacular",
    "rest_framework",
    "django.contrib.admin.apps.SimpleAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "csp.middleware.CSPMiddleware",
    "juno.headers.permissions_policy",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.auth.middleware.LoginRequiredMiddleware",
    "accounts.middleware.personal_responses",
    "accounts.middleware.RedisIsAway",
    "accounts.two_factor.middleware.SecondFactorRequired",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "voice.calls.nudging.nudge_after_changes",
]
ROOT_URLCONF = "juno.urls"
ASGI_APPLICATION = "juno.asgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [PAGES_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]
LANGUAGE_CODE = "en"
FORMAT_MODULE_PATH = "juno.formats"
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
STATICFILES_DIRS = [PAGES_DIR / "static"]
WHITENOISE_USE_FINDERS = True  # no collectstatic step
# WhiteNoise reads a file with a plain iterator; the asynchronous alternative measured twenty times slower.
warnings.filterwarnings("ignore", message="StreamingHttpResponse must consume synchronous iterators")

# Data

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
_database: dict[str, Any]
if DATABASE_URL:
    if urlsplit(DATABASE_URL).scheme not in ("postgres", "postgresql"):
        raise ImproperlyConfigured("DATABASE_URL must start with postgresql://. Leave it unset to use SQLite.")
    _database = env.db_url("DATABASE_URL") | {"CONN_MAX_AGE": 0, "CONN_HEALTH_CHECKS": True}
    _database.setdefault("OPTIONS", {})["pool"] = {"min_size": 2, "max_size": 10, "timeout": 5}
else:
    _database = {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": private_file(DATA_DIR / "juno.sqlite3"),
        "CONN_MAX_AGE": None,  # a new connection reads the whole schema, which would add 30 ms to a reply
        "OPTIONS": {
            # A deferred transaction that turns into a write fails at once instead of waiting its turn.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            # WAL is no faster here, and can corrupt the file before SQLite 3.51.3.
            "init_command": "PRAGMA journal_mode=DELETE; PRAGMA synchronous=EXTRA; PRAGMA secure_delete=ON",
        },
    }
    CELERY_DB_REUSE_MAX = 1000  # tasks
DATABASES = {"default": _database}

# Messages between processes, or between threads when embedded

CHANNEL_LAYERS: dict[str, Any]
CACHES: dict[str, Any]
if EMBEDDED:
    CHANNEL_LAYERS = {"default": {"BACKEND": "juno.channel_layer.ThreadSafeChannelLayer"}}
    # Rate limits are counted here, and the default size of 300 would let a crowd push a count out.
    CACHES = {
        "default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache", "OPTIONS": {"MAX_ENTRIES": 10_000}}
    }
    CELERY_BROKER_URL = "memory://localhost/"
    CELERY_BROKER_TRANSPORT_OPTIONS = {"polling_interval": 0.01}
    CELERY_WORKER_PREFETCH_MULTIPLIER = 0
else:
    # The pub/sub layer survives a Redis restart; the list-based one drops its consumers.
    CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
            "CONFIG": {"hosts": [{"address": REDIS_URL, "socket_timeout": 15}]},
        }
    }
    CACHES = {
        "default": {
            "BACKEND": "django.core.cache.backends.redis.RedisCache",
            "LOCATION": REDIS_URL,
            "OPTIONS": {
                "pool_class": "juno.redis_pool.ProcessPool",
                "max_connections": 10_000,  # past the default of 100, requests would go uncounted
                "socket_connect_timeout": 1,  # a limit is waived sooner than waited for
                "socket_timeout": 1,
            },
        }
    }
    CELERY_BROKER_URL = REDIS_URL
    # An acknowledgement that can't reach Redis keeps its place in the worker, and a full worker stops for good.
    # So they stay in the worker. A task that dies with its worker is sent again by a sweep of the database.
    CELERY_BROKER_TRANSPORT_OPTIONS = {"ack_emulation": False}
    CELERY_WORKER_PREFETCH_MULTIPLIER = 1

CELERY_TASK_ACKS_LATE = True
CELERY_TASK_REJECT_ON_WORKER_LOST = True
CELERY_TASK_IGNORE_RESULT = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_WORKER_POOL = "threads"  # prefork opens a database pool for every task
CELERY_WORKER_CONCURRENCY = 4
CELERY_BEAT_SCHEDULER = "celery.beat:Scheduler"
CELERY_TASK_DEFAULT_QUEUE = "jobs"
CELERY_TASK_QUEUES: dict[str, Any] = {"turns": {}, "jobs": {}}
CELERY_TASK_ROUTES = {
    "voice.decisions.tasks.*": {"queue": "turns"},
    "voice.assistant.tasks.*": {"queue": "turns"},
    "voice.memory.tasks.warm_up": {"queue": "turns"},
}
CELERY_IMPORTS = ["voice.studies.experiments.trials.tasks"]  # discovery finds only an app's own tasks.py
CELERY_BEAT_SCHEDULE = schedule.SCHEDULE

# What a message needs from higher packages

ANSWER_MESSAGE = "voice.assistant.chat.replies.answer_message"
SAFETY_WATCH = "voice.calls.safety_watch.SafetyWatch"

# What a call asks of the experiments; see docs/reference/experiments.md.
CALL_SETTINGS = "voice.studies.experiments.assigning.settings_for"
CALL_VOICES = "voice.studies.experiments.voices.voices_on_trial"

# What the layers below the assistant hand up to it.
ASSISTANT_DESK = "voice.assistant.desk.reception.receive"
ASSISTANT_FORGETS = "voice.assistant.jobs.forgetting.forget_requests"

# How forgetting reaches rehearsals, from below.
REHEARSALS_FORGET_CALLS = "voice.calls.rehearsal.debrief.forgetting.forget_rehearsals"
REHEARSALS_FORGET_ABOUT = "voice.calls.rehearsal.debrief.forgetting.forget_mentions"

# Spoken calls for each web process. Embedded, the worker shares its interpreter. See docs/sizing.md.

MAX_LOCAL_CALLS = whole_number("JUNO_MAX_LOCAL_CALLS", least=1, default=4)
MAX_RELAYED_CALLS = whole_number("JUNO_MAX_RELAYED_CALLS", least=1, default=20 if EMBEDDED else 25)

# Hosted models. The admin's pages have the rest; see docs/admins.md.

OPENAI_API_KEY = env.str("OPENAI_API_KEY", "").strip()
OPENAI_BASE_URL = env.str("OPENAI_BASE_URL", "").strip().rstrip("/") or "https://api.openai.com/v1"
if not OPENAI_BASE_URL.startswith(("http://", "https://")):
    raise ImproperlyConfigured("OPENAI_BASE_URL must look like https://api.openai.com/v1, or be unset.")
JUNO_ENGINE = choice("JUNO_ENGINE", "cascade", "live")

# Accounts

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "start"
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"  # a message can name a symptom
SESSION_COOKIE_AGE = 180 * 24 * 60 * 60  # signing in costs energy

ACCOUNT_ADAPTER = "accounts.adapter.AccountAdapter"
ACCOUNT_EMAIL_SUBJECT_PREFIX = ""
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_FORMS = {
    "change_password": "accounts.forms.ChangePasswordForm",
    "login": "accounts.forms.LoginForm",
    "reauthenticate": "accounts.forms.ReauthenticateForm",
    "reset_password": "accounts.forms.ResetPasswordForm",
    "reset_password_from_key": "accounts.forms.ResetPasswordKeyForm",
    "signup": "accounts.forms.SignupForm",
}
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
ACCOUNT_LOGIN_METHODS = {"email"}
ACCOUNT_REAUTHENTICATION_METHODS = ["password"]
ACCOUNT_REAUTHENTICATION_TIMEOUT = 15 * 60  # time to install an authenticator app
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_SIGNUP_FIELDS = ["email*", "password1*"]
ACCOUNT_USER_MODEL_USERNAME_FIELD = None
# Juno doesn't speak TLS, so an https address means a proxy, whose own address everyone would share.
ALLAUTH_TRUSTED_PROXY_COUNT = whole_number("JUNO_PROXY_COUNT", least=0, default=int(PUBLIC_URL.startswith("https:")))

SIGNUP_CLOSED = choice("JUNO_SIGNUP", "open", "closed", default="open") == "closed"
_two_factor = "required" if PUBLIC_URL.startswith("https:") else "optional"
TWO_FACTOR_REQUIRED = choice("JUNO_TWO_FACTOR", "required", "optional", default=_two_factor) == "required"
MFA_ADAPTER = "accounts.two_factor.adapter.TwoFactorAdapter"
MFA_ALLOW_UNVERIFIED_EMAIL = True  # Juno verifies none
MFA_FORMS = {
    "activate_totp": "accounts.two_factor.forms.ActivateForm",
    "authenticate": "accounts.two_factor.forms.AuthenticateForm",
}
MFA_SUPPORTED_TYPES = ["totp", "recovery_codes"]
MFA_TOTP_ISSUER = "Juno"
MFA_TOTP_TOLERANCE = 1  # a code outlasts its 30 seconds, for slow fingers and wrong clocks

EMAIL_URL = env.str("EMAIL_URL", "")
if EMAIL_URL:
    if urlsplit(EMAIL_URL).scheme not in env.EMAIL_SCHEMES:
        raise ImproperlyConfigured("EMAIL_URL must be like smtp+tls://user:password@host:587, or unset.")
    vars().update(env.email_url("EMAIL_URL"))
EMAIL_TIMEOUT = 10
PUSH_TO_LOOPBACK = False  # only tests turn this on
DEFAULT_FROM_EMAIL = env.str("JUNO_EMAIL_FROM", f"Juno <juno@{urlsplit(PUBLIC_URL).hostname or 'localhost'}>")

# API

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "accounts.permissions.HashedTokenAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["accounts.permissions.IsPatient"],
    "DEFAULT_PARSER_CLASSES": ["symptoms.api.parsers.BoundedJSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "DEFAULT_THROTTLE_CLASSES": ["accounts.permissions.RateLimit"],
    "DEFAULT_THROTTLE_RATES": {"user": "1200/min"},
    "EXCEPTION_HANDLER": "symptoms.api.errors.exception_handler",
    "LIST_SERIALIZER_ERRORS_AS_DICT": True,
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
    "UNICODE_JSON": False,  # an error can quote a lone surrogate, which UTF-8 can't carry
    "URL_FORMAT_OVERRIDE": None,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Juno",
    "VERSION": "1",
    "COMPONENT_SPLIT_REQUEST": True,
    "POSTPROCESSING_HOOKS": ["drf_spectacular.hooks.postprocess_schema_enums", "symptoms.api.schema.add_errors"],
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
}

# Logs and metrics hold no request lines and no patient's words.

METRICS_TOKEN = env.str("JUNO_METRICS_TOKEN", "").strip()
LOG_FORMAT = choice("JUNO_LOG_FORMAT", "text", "json", default="text")
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "text": {"()": "juno.logs.PrivateFormatter", "fmt": "%(asctime)s %(levelname)s %(name)s: %(message)s"},
        "json": {"()": "juno.logs.JsonFormatter"},
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": LOG_FORMAT}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "huggingface_hub": {"level": "ERROR"},
    },
}
