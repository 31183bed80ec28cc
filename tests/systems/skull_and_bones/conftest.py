import json
from dataclasses import dataclass
from functools import partial

import pytest

from campaigns.drawing.log.entries import entries, follow_ups_of
from campaigns.drawing.recent import Recent
from campaigns.engine import service
from campaigns.engine.store import CampaignStore
from campaigns.log.wording import as_text
from config.testing.seats import Seat, reason


def trait(name, rating):
    return {"name": name, "rating": rating}


def ratings(*values):
    names = ("active", "reactive", "mental", "social")
    return {name: {"rating": value} for name, value in zip(names, values, strict=True)}


DOCTEUR = {
    "attributes": {
        "active": {"rating": 2, "virtue": trait("fortitude", 2), "vice": trait("wrath", 3)},
        "reactive": {"rating": 3},
        "mental": {"rating": 1, "virtue": trait("faith", 3), "vice": trait("pride", 1)},
        "social": {"rating": 1},
    },
    "talents": [trait("Sabre", 2), trait("Médecine", 1)],
    "weapons": [{"name": "Sabre", "talent": "Sabre"}],
    "white_animus": 5,
    "black_animus": 2,
}


@dataclass
class Player:
    """A seat that calls this system's actions by their short names."""

    seat: Seat

    def __getattr__(self, name):
        return getattr(self.seat, name)

    def do(self, action, /, **given):
        return self.seat.act(f"skull_and_bones.{action}", **given)

    def hold(self, action, /, **given):
        return self.do(action, keep=False, **given)

    def refusal(self, action, /, **given):
        return self.seat.refusal(f"skull_and_bones.{action}", **given)

    def make(self, name, nature="human", scores=(2, 2, 2, 2), **data):
        start = {"nature": nature, "attributes": ratings(*scores), "white_animus": 0}
        return self.seat.add("skull_and_bones.character", name, **start | data)

    def left(self, piece):
        return [each["rating"] - each["damage"] for each in self.seat.sheet(piece)["attributes"].values()]

    def tap(self, action, /, **params):
        """Acts from a page, where NPCs answer by themselves."""
        answer = self.pages().post(f"/c/{self.campaign}/do/skull_and_bones.{action}/", {"preset": json.dumps(params)})
        assert answer.status_code < 300

    def asking(self, action, /, dice=None, **params):
        """The raw answer to a request that, like a page's, asks before a choice lapses and waits for real dice."""
        return self.send("POST", f"actions/skull_and_bones.{action}/", {"params": params, "dice": dice, "ask": True})

    def question(self, action, /, **params):
        return reason(self.asking(action, **params))

    def dialog(self, action, /, **params):
        return self.pages().get(f"/c/{self.campaign}/do/skull_and_bones.{action}/", {"preset": json.dumps(params)}).text

    def follow_ups(self):
        """The params of each button on the recent entries, by its label."""
        member = self.member()
        store = CampaignStore(member.campaign)
        recent = Recent.read(member.campaign_id, member.person, member.campaign.seq)
        shown = entries(store, member, recent.events, recent.undone, follow_ups=partial(follow_ups_of, store, member))
        return {as_text(choice.label): choice.params for entry in shown for choice in entry.follow_ups}

    def place(self, piece):
        [fight] = self.seat.pieces("skull_and_bones.fight")
        return next(each for each in fight["derived"]["places"] if each["id"] == piece)

    def asked(self):
        return [offer["decision"].partition("-")[0] for offer in self.seat.offers()]


@pytest.fixture
def systems():
    return ["skull_and_bones"]


@pytest.fixture
def gm(gm):
    return Player(gm)


@pytest.fixture
def alice(alice):
    return Player(alice)


@pytest.fixture
def bob(bob):
    return Player(bob)


@pytest.fixture
def doc(gm, alice):
    """Alice's Docteur."""
    return gm.add("skull_and_bones.character", "Léonie", owner=alice, **DOCTEUR)


@pytest.fixture
def friend(gm, bob):
    """Bob's Docteur."""
    return gm.add("skull_and_bones.character", "Gaspard", owner=bob, **DOCTEUR)


@pytest.fixture
def soldier(gm):
    return gm.make("Soldier", scores=(3, 2, 2, 2))


@pytest.fixture
def demon(gm):
    return gm.make("Fiend", "demon", (2, 2, 3, 3), black_animus=5)


@pytest.fixture
def server_rolls(monkeypatch):
    """Sets the faces that the server throws next."""

    def load(*faces):
        left = list(faces)
        monkeypatch.setattr(service, "throw_die", lambda sides: left.pop(0))

    return load


@pytest.fixture
def declare(gm):
    """Seals everyone's stance, starting the fight if need be."""

    def seal(offensive=(), defensive=(), manoeuvres=()):
        if not gm.pieces("skull_and_bones.fight"):
            gm.do("start_fight", fighters=[*offensive, *defensive])
        for actor in (*offensive, *defensive):
            stance = "offensive" if actor in offensive else "defensive"
            event = gm.hold("choose_stance", actors=[actor], stance=stance, manoeuvre=actor in manoeuvres)
        return event

    return seal
