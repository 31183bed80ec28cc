"""The demo: a small game of smugglers, with its crew and their trouble."""

from typing import Any

from django.utils.translation import gettext, pgettext
from django.utils.translation import gettext_lazy as _

from systems.homebrew.actions.drafts import revise
from systems.homebrew.content.mechanics import ask, outcome, push, reroll, step
from systems.homebrew.content.vocabulary import HEALTH, LUCK, in_readers_language
from systems.homebrew.options import Game
from systems.homebrew.rules.renaming import Row
from systems.homebrew.sheets.characters import Character
from systems.homebrew.system import resolver
from systems.resolver import Message, Moment, Table, add_gauge, as_written

OPENING = Message(
    "homebrew.demo_opening",
    _("Fog lies on the Old Port. Six casks wait under the fish market, and the customs launch has cut its engine."),
    place="told",
)


def old_port() -> Row:
    groups = {
        pgettext("own game", "Body"): [pgettext("own game", "Grit"), pgettext("own game", "Agility")],
        pgettext("own game", "Mind"): [pgettext("own game", "Guile"), pgettext("own game", "Charm")],
        pgettext("own game", "Trades"): [pgettext("own game", "Sailing"), pgettext("own game", "Locks")],
    }
    common = {
        "asks": [ask(pgettext("own game", "Bonus"), 0, -2, 2)],
        "steps": [
            step(pgettext("own game", "dice"), "2d6"),
            step(pgettext("own game", "total"), "dice + trait + Bonus + modifier"),
        ],
        "spends": [reroll(), push("total", 2)],
        "compared": "total",
    }
    deeds = [
        outcome(pgettext("own game", "Triumph"), "dice = 12", "great"),
        outcome(pgettext("own game", "Success"), "total >= 10", "good"),
        outcome(pgettext("own game", "Yes, but"), "total >= 7", "mixed"),
        outcome(pgettext("own game", "Failure"), None, "bad"),
    ]
    blows = [
        outcome(pgettext("own game", "Hard hit"), "total >= 10", "great", "Punch + d6"),
        outcome(pgettext("own game", "Hit"), "total >= 6", "good", "Punch"),
        outcome(pgettext("own game", "Miss"), None, "bad"),
    ]
    brawl = {"name": pgettext("own game", "Brawl"), "groups": [pgettext("own game", "Body")], "harms": "Health"}
    return {
        "title": gettext("The Old Port"),
        "notes": gettext(
            "You run goods past the customs, and owe money to half the quay. Roll only when it could go wrong."
        ),
        "traits": [
            {"name": name, "group": group, "start": 1, "least": -1, "most": 3}
            for group, names in groups.items()
            for name in names
        ],
        "values": [
            step(pgettext("own game", "Punch"), "2 + Grit"),
            step(pgettext("own game", "Nerve"), "Grit + Guile"),
        ],
        "rolls": [
            {"name": pgettext("own game", "Action"), "outcomes": deeds, **common},
            {**brawl, "outcomes": blows, **common},
        ],
        "initiative": "2d6 + Agility",
        "points": 2,
    }


def cast() -> list[tuple[str, str, tuple[int, ...], bool]]:
    """Each one's name, concept and traits, and whether they are a foe."""
    return [
        ("Maëlle Kerbrat", gettext("A pilot who knows every rock by its first name."), (1, 1, 1, 0, 3, -1), False),
        ("Tonio Belcastel", gettext("A docker, gentle until he is not."), (3, 0, -1, 1, 1, 1), False),
        (gettext("The Magpie"), gettext("No door has ever held a grudge against her."), (-1, 2, 2, 0, 0, 2), False),
        (
            gettext("Inspector Vasseur"),
            gettext("Twenty years of customs, and never a bribe."),
            (1, 1, 3, 1, 1, 0),
            True,
        ),
        (gettext("Customs officer"), gettext("Cold, wet and paid by the seizure."), (1, 0, 0, 0, 1, -1), True),
    ]


@resolver.on(Moment.DEMO)
def set_the_scene(table: Table[Game]) -> None:
    grit = as_written(pgettext("own game", "Grit"))
    add_gauge(table, Character, str(HEALTH), start=f"8 + 2 * {grit}", most=f"8 + 2 * {grit}")
    add_gauge(table, Character, str(LUCK), start="3", most="3")
    game = revise(table, table.options, in_readers_language(old_port)).game
    table.set_options(game)
    for name, concept, ratings, foe in cast():
        traits = {trait.name: rating for trait, rating in zip(game.traits, ratings, strict=True)}
        leading = name == gettext("Inspector Vasseur")
        table.add(Character(concept=concept, traits=traits, offered=not foe, leading=leading), name, hidden=foe)
    table.say(OPENING())


@resolver.example("modifier", _("Against the odds"), id="against_the_odds")
def against_the_odds() -> dict[str, Any]:
    return {"actions": ["homebrew.roll"], "amount": "-1", "optional": True}


@resolver.example("written_rule", _("Lending a hand"), id="lending_a_hand")
def lending_a_hand() -> dict[str, Any]:
    text = gettext("Whoever helps gives the roll a bonus, and shares whatever comes of it.")
    return {"text": text, "actions": ["homebrew.roll"]}
