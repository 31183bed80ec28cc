"""One settings file, fed by the environment. With nothing set, it is secure and serves one machine."""

from importlib.metadata import entry_points
from pathlib import Path
from urllib.parse import unquote, urlsplit

import environ
from csp.constants import NONE, SELF

from config import data_folder
from config.postgres import address

env = environ.Env()
BASE_DIR = Path(__file__).resolve().parent.parent

TABLEE_DATA = data_folder.location()
TABLEE_URL = env.str("TABLEE_URL", "").rstrip("/")
TABLEE_PATH = urlsplit(TABLEE_URL).path
TABLEE_ROOM_URL = env.str("TABLEE_ROOM_URL", "").rstrip("/")
TABLEE_HOSTS = [name.strip() for name in [*env.list("TABLEE_HOSTS", default=[]), urlsplit(TABLEE_URL).hostname] if name]
TABLEE_WEBHOOK_ORIGINS = env.list("TABLEE_WEBHOOK_ORIGINS", default=[])

DEBUG = env.bool("TABLEE_DEBUG", False)
SECRET_KEY = env.str("TABLEE_SECRET_KEY", "") or data_folder.secret_key(TABLEE_DATA)
ALLOWED_HOSTS = ["*"]  # config.hosts does the checking

# The Django apps of the games that are packages of their own.
TABLEE_GAMES = sorted(game.value.replace(":", ".") for game in entry_points(group="tablee.systems"))

INSTALLED_APPS = [
    "config",
    "campaigns",
    "systems.skull_and_bones",
    "systems.chill",
    "systems.cortex",
    "systems.arcane",
    "systems.siege",
    "systems.space_aces",
    "systems.homebrew",
    *TABLEE_GAMES,  # after ours, whose templates and French they cannot replace
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.postgres",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "axes",
    "corsheaders",
    "django_htmx",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "rest_framework",
    "template_partials",
]

MIDDLEWARE = [
    "config.hosts.known_hosts_only",
    "config.mounting.cookies_under_the_path",
    "django.middleware.security.SecurityMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "config.compression.Compression",
    "config.compression.StaticFiles",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "config.urls"
FORCE_SCRIPT_NAME = TABLEE_PATH or None

TABLEE_PRIVATE_DATABASE = not env.str("DATABASE_URL", "")
TABLEE_DAILY_BACKUPS = env.bool("TABLEE_DAILY_BACKUPS", True)
DATABASES = {"default": address.django_database(TABLEE_DATA) if TABLEE_PRIVATE_DATABASE else env.db()}
DATABASES["default"]["ENGINE"] = "config.postgres.backend"
DATABASES["default"]["HOST"] = unquote(DATABASES["default"]["HOST"])  # a socket's folder, in a URL
DATABASES["default"]["CONN_HEALTH_CHECKS"] = True
# Short waits, which the backend repeats. Left to itself, the pool waits minutes between two tries after a long outage.
_POOL = {"min_size": 1, "max_size": 12, "timeout": 0.5, "reconnect_timeout": 0.5}
DATABASES["default"].setdefault("OPTIONS", {})["pool"] = _POOL

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            # Built in, so that a system's templates use them without naming `campaigns`.
            "builtins": ["django.templatetags.i18n", "campaigns.templatetags.table", "campaigns.templatetags.pictures"],
        },
    }
]

STATIC_URL = f"{TABLEE_PATH}/static/"
STATICFILES_DIRS = [BASE_DIR / "static"]
WHITENOISE_USE_FINDERS = True  # served from where they are installed, with no collectstatic step

AUTH_USER_MODEL = "campaigns.User"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "log_in"
LOGIN_REDIRECT_URL = "home"
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = 0.25  # hours
AXES_LOCKOUT_PARAMETERS = [["ip_address", "username"]]
AXES_LOCKOUT_TEMPLATE = "accounts/locked_out.html"
AXES_RESET_ON_SUCCESS = AXES_DISABLE_ACCESS_LOG = True

SESSION_ENGINE = "campaigns.web.sessions"
# A guest's session is all they have, so it lasts; browsers cap a cookie at about 400 days.
SESSION_COOKIE_AGE = LANGUAGE_COOKIE_AGE = 400 * 24 * 3600
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = TABLEE_URL.startswith("https:")
SECURE_REDIRECT_EXEMPT = [r"(^|/)health/$"]
SECURE_HSTS_SECONDS = 180 * 24 * 3600 if SECURE_SSL_REDIRECT else 0
# Holding a domain's other names to HTTPS, or listing it with the browsers, is its owner's decision and not ours.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
CSRF_TRUSTED_ORIGINS = [TABLEE_URL.removesuffix(TABLEE_PATH)] if TABLEE_URL else []
if TABLEE_PATH:  # the name is shared with a site, which may have cookies of the usual names, and decides on HSTS
    SESSION_COOKIE_NAME, CSRF_COOKIE_NAME, LANGUAGE_COOKIE_NAME = (
        name + TABLEE_PATH.replace("/", "-") for name in ("session", "csrf", "language")
    )
    SECURE_HSTS_SECONDS = 0
    SILENCED_SYSTEM_CHECKS += ["security.W004"]
DATA_UPLOAD_MAX_MEMORY_SIZE = 1024 * 1024
# For each campaign. In base64, this much still leaves a campaign's file room for its log.
TABLEE_PICTURES_MB = env.int("TABLEE_PICTURES_MB", default=150)
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

# By token only: no credentials are allowed, so a listed origin cannot ride on a session.
CORS_ALLOWED_ORIGINS = [origin.strip().rstrip("/") for origin in env.list("TABLEE_CORS_ORIGINS", default=[])]
CORS_URLS_REGEX = r"^/api/"
CORS_ALLOW_HEADERS = ["authorization", "content-type", "idempotency-key", "if-match", "last-event-id"]
CORS_EXPOSE_HEADERS = ["content-disposition", "etag", "retry-after"]

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("fr", "Français")]
FORMAT_MODULE_PATH = "config.formats"
TIME_ZONE = "UTC"

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "campaigns.api.authentication.TokenAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_PARSER_CLASSES": ["campaigns.api.bodies.JsonParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "campaigns.api.problems.respond",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Tablée",
    "DESCRIPTION": "Everything that the pages can do. Send `Authorization: Token <token>`.",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SERVERS": [{"url": TABLEE_PATH}] if TABLEE_PATH else [],
    "SERVE_INCLUDE_SCHEMA": False,
    "POSTPROCESSING_HOOKS": ["campaigns.api.schema.add_components"],
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"discreet": {"()": "config.logs.Discreet"}},
    "filters": {"outages": {"()": "config.logs.BriefOnOutages"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "discreet", "filters": ["outages"]}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    # A refusal is no fault of the server's, and its path may hold an invite link.
    "loggers": {
        "django": {"level": "ERROR", "handlers": []},
        "axes": {"level": "ERROR"},
        "psycopg": {"level": "ERROR"},
    },
}
