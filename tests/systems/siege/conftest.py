from functools import partial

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


class Fight:
    """A battle under way on a 5 × 5 field, played by the GM. `sides` maps squares to the data of veteran units."""

    def __init__(self, gm, allies, foes, heroes=(), **data):
        self.gm, self.ids, troops = gm, {}, []
        for side, units in (("players", allies), ("gm", foes)):
            for square, sheet in units.items():
                sheet = {"experience": "veteran", "allied": side == "players", **sheet}
                self.ids[square] = gm.add("siege.unit", f"Unit {square}", **sheet)
                troops.append({"unit": self.ids[square], "side": side, "square": square, "fought": True})
        first = self.ids[next(iter(allies))]
        champions = [{"hero": hero, "side": "players", "unit": first, "played": hero == heroes[0]} for hero in heroes]
        turn = {"hero": next(iter(heroes), None)}
        self.id = gm.add(
            "siege.battle", "Ford", phase="fighting", troops=troops, champions=champions, turn=turn, **data
        )

    def __getitem__(self, square):
        """The unit that started on this square."""
        return self.ids[square]

    def act(self, action, square, /, *dice, **params):
        return self.gm.act(f"siege.{action}", actor=self[square], dice=list(dice), **params)["result"]

    def refusal(self, action, square, /, **params):
        return self.gm.refusal(f"siege.{action}", actor=self[square], **params)

    def hit(self, square, target, *dice, **params):
        """The damage of one attack."""
        return self.act("attack", square, *dice, target=self[target], **params)["damage"]

    def end_turn(self, times=1):
        for _turn in range(times):
            self.gm.act("siege.end_turn", battle=self.id)

    def counter(self, square):
        return next(each for each in self.gm.sheet(self.id)["counters"] if each["unit"] == self[square])


@pytest.fixture
def fight(gm):
    return partial(Fight, gm)
