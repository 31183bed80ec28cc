from functools import partial

import pytest

PISTOL = {"name": "Pistol", "skill": "Guns", "die": "d6", "damage_type": "lethal", "ranged": True}
CARBINE = PISTOL | {"name": "Carbine", "die": "d8", "automatic": True}
KNIFE = {"name": "Knife", "die": "d4"}


def skills(**dice):
    return [{"name": name, "die": die} for name, die in dice.items()]


@pytest.fixture
def systems():
    return ["cortex"]


@pytest.fixture
def captain(gm, alice):
    """Alice's: 14 life points, 6 plot points, Agility d8, and d6 in her skills."""
    return gm.add(
        "cortex.character",
        "Odile",
        owner=alice,
        attributes={"agility": "d8", "vitality": "d8"},
        skills=skills(Guns="d6", melee_weapons="d6", unarmed_combat="d6", Athletics="d6"),
        weapons=[PISTOL, CARBINE, KNIFE],
    )


@pytest.fixture
def doctor(gm, bob):
    """Bob's: d6 in every attribute."""
    return gm.add("cortex.character", "Anselme", owner=bob, skills=skills(medical_expertise="d6", Surgery="d12"))


@pytest.fixture
def raider(gm):
    """20 life points, no plot points, Agility d6."""
    return gm.add(
        "cortex.character",
        "Raider",
        attributes={"vitality": "d10", "willpower": "d10"},
        skills=skills(Athletics="d4", melee_weapons="d4"),
        weapons=[KNIFE],
        plot_points=0,
    )


@pytest.fixture
def play(gm):
    """Plays one of the system's actions as the GM, and gives its result."""
    return lambda action, **given: gm.act(f"cortex.{action}", **given)["result"]


@pytest.fixture
def shoot(play, captain, raider):
    return partial(play, "attack", actor=captain, target=raider, weapon="Pistol")


@pytest.fixture
def stab(play, captain, raider):
    """The raider's d6 + d4 at the captain."""
    return partial(play, "attack", actor=raider, target=captain, weapon="Knife")


@pytest.fixture
def fight(play, captain, raider):
    """Round 1, the captain's turn. Call it to reach the next round, with the dice of any test that falls due."""
    play("start_fight", fighters=[captain, raider], dice=[8, 6, 1, 2])

    def next_round(*dice):
        play("next_turn")
        return play("next_turn", dice=list(dice))

    return next_round


@pytest.fixture
def has(gm):
    """Whether a sheet holds these values."""

    def check(piece, **values):
        sheet = gm.sheet(piece)
        assert {name: sheet[name] for name in values} == values
        return True

    return check
