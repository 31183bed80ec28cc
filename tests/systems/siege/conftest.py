import pytest


@pytest.fixture
def systems():
    return ["siege"]


@pytest.fixture
def unit(gm):
    """Makes a unit: a veteran, unless told otherwise."""

    def make(name="Unit", **data):
        return gm.add("siege.unit", name, **{"experience": "veteran", **data})

    return make


@pytest.fixture
def army(gm):
    """The players' own, which every campaign starts with."""
    return gm.pieces("siege.army")[0]["id"]


@pytest.fixture
def pikes(unit, army):
    return unit("Pikes", allied=True, army=army)


@pytest.fixture
def captain(gm, alice):
    """Alice's Fighter."""
    return gm.add("siege.hero", "Aude", owner=alice)


@pytest.fixture
def besiege(gm, pikes):
    """Makes a siege of a tower by the players' pikes, with stores so full that no die is due."""

    def make(besiegers=None, defenders=None, **data):
        besiegers = {"units": [pikes], "supplies": 500, **(besiegers or {})}
        defenders = {"supplies": 300, **(defenders or {})}
        return gm.add("siege.siege", "Keep", **{"fortress": "tower", **data}, besiegers=besiegers, defenders=defenders)

    return make
