import pytest

from tests.mock_discord import MockDiscord


@pytest.fixture
def channel(gm, settings):
    with MockDiscord() as mock:
        settings.TABLEE_WEBHOOK_ORIGINS = [mock.origin]
        gm.ok("PUT", "discord/", {"url": mock.url})
        yield mock
