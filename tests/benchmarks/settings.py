"""The product's settings, plus the bare view that a roll is measured against, and odds that are never cached."""

from config import settings
from config.settings import *  # noqa: F403

ROOT_URLCONF = "tests.benchmarks.bare"
MIDDLEWARE = [*settings.MIDDLEWARE, "tests.benchmarks.uncached.middleware"]
