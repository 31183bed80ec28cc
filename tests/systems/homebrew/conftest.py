import pytest

from tests.systems.homebrew.games import OLD_PORT


@pytest.fixture
def systems():
    return ["homebrew"]


@pytest.fixture
def old_port(gm):
    gm.house_rules("homebrew", **OLD_PORT)


@pytest.fixture
def ana(gm, alice, old_port):
    return gm.add("homebrew.character", "Ana", owner=alice, traits={"Cran": 3})
