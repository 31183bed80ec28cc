"""A pytest plugin: a real PostgreSQL, and the members of one campaign. Define `systems` to say what they play."""

import os
from collections.abc import Iterator
from contextlib import nullcontext

import pytest
from django.conf import settings
from django.core.cache import cache
from django.utils import translation

from config.postgres import cluster

pytest.register_assert_rewrite(*(f"config.testing.{name}" for name in ("conformance", "random_play", "seats")))

from config.testing.seats import Seat, open_table  # noqa: E402 (so that its assertions explain themselves)


@pytest.fixture(scope="session")
def django_db_modify_db_settings() -> Iterator[None]:
    with nullcontext() if os.environ.get("DATABASE_URL") else cluster.running(settings.TABLEE_DATA):
        yield


@pytest.fixture(autouse=True)
def _fresh_process_state() -> Iterator[None]:
    yield
    cache.clear()
    translation.deactivate()


@pytest.fixture
def gm(db: None, systems: list[str]) -> Seat:
    return open_table(systems)


@pytest.fixture
def alice(gm: Seat) -> Seat:
    return gm.invite("Alice")


@pytest.fixture
def bob(gm: Seat) -> Seat:
    return gm.invite("Bob")


@pytest.fixture
def spectator(gm: Seat) -> Seat:
    return gm.invite("Sam", spectator=True)
