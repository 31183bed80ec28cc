"""The product's settings, plus the bare view that a roll is measured against."""

from config.settings import *  # noqa: F403

ROOT_URLCONF = "tests.benchmarks.bare"
