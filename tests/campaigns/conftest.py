"""The app knows no system, but needs one to be tested with."""

import pytest


@pytest.fixture
def hero(gm, alice):
    """Alice's character. Every attribute is 50, so a roll of 55 waits for a boost."""
    return gm.add("chill.character", "Nadia", owner=alice)


@pytest.fixture
def npc(gm):
    return gm.add("chill.character", "Thug", npc=True)


@pytest.fixture
def tokens(gm):
    return gm.pieces("chill.tokens")[0]["id"]
