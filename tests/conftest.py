import gc
import os
from contextlib import nullcontext

import pytest
from django.conf import settings
from django.core.cache import cache
from django.utils import translation

from config.postgres import cluster
from tests.seats import open_table
from tests.server import Server


def pytest_collection_finish():
    """What is imported stays to the end, so the garbage collector need not walk it again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def django_db_modify_db_settings():
    with nullcontext() if os.environ.get("DATABASE_URL") else cluster.running(settings.TABLEE_DATA):
        yield


@pytest.fixture(autouse=True)
def _fresh_process_state():
    yield
    cache.clear()
    translation.deactivate()


@pytest.fixture
def systems():
    """The campaign's systems. A system's own tests override this."""
    return ["chill"]


@pytest.fixture
def gm(db, systems):
    return open_table(systems)


@pytest.fixture
def alice(gm):
    return gm.invite("Alice")


@pytest.fixture
def bob(gm):
    return gm.invite("Bob")


@pytest.fixture
def spectator(gm):
    return gm.invite("Sam", spectator=True)


@pytest.fixture(scope="session")
def server():
    """A real `tablee serve`, with a database of its own."""
    with Server.fresh() as running:
        running.start()
        yield running
