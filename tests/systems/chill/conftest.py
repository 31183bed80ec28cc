import re

import pytest

ENVOY = {
    "attributes": {"agility": 70, "strength": 44, "stamina": 60, "focus": 50, "willpower": 60, "reflexes": 55},
    "trained": ["close_combat"],
    "specialisations": [{"name": "Boxe française", "skill": "close_combat", "bonus": 30}],
}


@pytest.fixture
def envoy(gm, alice):
    """Alice's character."""
    return gm.add("chill.character", "Nadia", owner=alice, **ENVOY)


@pytest.fixture
def thug(gm):
    return gm.add("chill.character", "Thug", npc=True, attributes={"agility": 60, "stamina": 50})


@pytest.fixture
def friend(gm, bob):
    """Bob's character. Every attribute is 50."""
    return gm.add("chill.character", "Idris", owner=bob)


@pytest.fixture
def lurker(gm):
    return gm.add("chill.character", "Lurker", npc=True, hidden=True)


@pytest.fixture
def asks():
    """What the pages would ask someone before doing an action, which is then not done."""

    def questions(seat, action, **params):
        before = seat.events()
        answer = seat.send("POST", f"actions/{action}/", {"params": params, "ask": True})
        assert (answer.status_code, seat.events()) == (409, before)
        return re.split(r"(?<=\.)\s", answer.json()["detail"])

    return questions


@pytest.fixture
def pool(gm):
    """Two light tokens and two dark. Call it to count them, or to set them."""
    [piece] = gm.pieces("chill.tokens")

    def tokens(*counts):
        if counts:
            gm.edit(piece["id"], light=counts[0], dark=counts[1])
        sheet = gm.sheet(piece["id"])
        return sheet["light"], sheet["dark"]

    tokens(2, 2)
    return tokens
