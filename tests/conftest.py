import gc

import pytest

pytest_plugins = ["config.testing.fixtures"]
pytest.register_assert_rewrite("config.testing.seats")

from tests.server import Server  # noqa: E402


def pytest_collection_finish():
    """What is imported stays to the end, so the garbage collector need not walk it again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
def systems():
    """The campaign's systems. A system's own tests override this."""
    return ["chill"]


@pytest.fixture(scope="session")
def server():
    """A real `tablee serve`, with a database of its own."""
    with Server.fresh() as running:
        running.start()
        yield running
