import html
import json
import re

import pytest

SCOUT = {
    "characteristics": {"perception": 40, "agility": 60, "presence": 45, "strength": 65, "dexterity": 50},
    "skills": [
        {"name": "Pistage", "characteristic": "perception", "bonus": 15},
        {"name": "Épée", "characteristic": "dexterity", "bonus": 20, "use": "melee"},
    ],
    "dream_points": 0,
}


@pytest.fixture
def systems():
    return ["arcane"]


@pytest.fixture
def scout(gm, alice):
    """Alice's character: she parries at 70 and dodges at 60."""
    return gm.add("arcane.character", "Nadia", owner=alice, **SCOUT)


@pytest.fixture
def monk(gm, bob):
    """Bob's character, at 30 in everything."""
    return gm.add("arcane.character", "Odo", owner=bob, dream_points=0)


@pytest.fixture
def guard(gm):
    """An NPC who attacks and parries at 47."""
    pike = {"name": "Zzyzx pike", "characteristic": "dexterity", "bonus": 17, "use": "melee"}
    return gm.add("arcane.character", "Guard", skills=[pike], dream_points=0)


@pytest.fixture
def fight(gm, scout, monk, guard):
    """Nadia, then the guard, then Odo."""
    gm.act("arcane.start_fight", fighters=[scout, guard, monk])
    return gm.pieces("arcane.fight")[0]["id"]


@pytest.fixture
def halves(gm, fight):
    """What a fighter has left: half actions, and half reactions."""

    def left(fighter):
        turn = next(each for each in gm.sheet(fight)["turns"] if each["id"] == fighter)
        return turn["action"], turn["reaction"]

    return left


@pytest.fixture
def buttons():
    """The labels of the choices that a seat sees on a log entry."""

    def on_entry(seat, event):
        page = seat.pages().get(f"/c/{seat.campaign}/").text
        entry = page.partition(f'id="log-{event["seq"]}"')[2].partition("</article>")[0]
        labels = re.findall(r'<button class="choice".*?<span>(.*?)</span></button>', entry)
        return [html.unescape(re.sub("<.*?>", "", label)) for label in labels]

    return on_entry


@pytest.fixture
def on_page():
    """Acts as a button does, with these d100s, and returns the event."""

    def press(seat, action, *dice, **params):
        browser = seat.pages()
        browser.cookies["real_dice"] = "1"
        form = {"preset": json.dumps(params), "sides": [100] * len(dice), "face": dice}
        answer = browser.post(f"/c/{seat.campaign}/do/arcane.{action}/", form)
        assert answer.status_code < 300, answer.text
        return seat.events()[-1]

    return press


@pytest.fixture
def choices():
    """The labels of what a seat is asked to decide."""
    return lambda seat: [choice["label"] for offer in seat.offers() for choice in offer["actions"]]
