"""Seven small games to start from, one for each common way of reading dice. Each has a test, a fight and some luck."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext

from systems.homebrew.rules.renaming import Row
from systems.resolver import Text, Word


class Mechanic(Word, code="homebrew.Mechanic"):
    PERCENTILE = "percentile", _("d100 under a skill")
    TWO_D6 = "two_d6", _("2d6, three outcomes")
    D20 = "d20", _("d20 with advantage")
    SUCCESSES = "successes", _("A pool that counts successes")
    HIGHEST = "highest", _("A pool that keeps its highest")
    FATE = "fate", _("Fate dice")
    STEP_DICE = "step_dice", _("Exploding step dice")


class Starter(NamedTuple):
    pitch: Text
    build: Callable[[], Row]


def _traits(start: int, least: int, most: int, *, die: bool = False) -> list[Row]:
    body, mind = pgettext("own game", "Body"), pgettext("own game", "Mind")
    traits = [
        (pgettext("own game", "Might"), body, _("Force a door, carry a friend, hit hard.")),
        (pgettext("own game", "Agility"), body, _("Climb, dodge, move unseen.")),
        (pgettext("own game", "Wits"), mind, _("Spot the trap, recall a legend.")),
        (pgettext("own game", "Charm"), mind, _("Persuade, lie, make a friend.")),
    ]
    bounds = {"start": start, "least": least, "most": most, "die": die}
    return [{"name": name, "group": group, "help": help, **bounds} for name, group, help in traits]


def ask(name: str, start: int, least: int, most: int) -> Row:
    return {"name": name, "start": start, "least": least, "most": most}


def step(name: str, formula: str) -> Row:
    return {"name": name, "formula": formula}


def outcome(name: str, when: str | None, tone: str, damage: str = "") -> Row:
    return {"name": name, "when": when, "tone": tone, "damage": damage}


def reroll() -> Row:
    return {"name": pgettext("own game", "Reroll"), "gauge": "Luck"}


def push(step: str, bonus: int) -> Row:
    return {"name": pgettext("own game", "Push"), "gauge": "Luck", "step": step, "bonus": bonus}


def _rolls(test: Row, blows: Sequence[Row], **attack: Any) -> list[Row]:
    """The attack is the test, rolled with the body, but for its outcomes and whatever `attack` gives."""
    fighting = {"name": pgettext("own game", "Attack"), "groups": [pgettext("own game", "Body")], "harms": "Health"}
    return [{"name": pgettext("own game", "Test"), **test}, test | fighting | {"outcomes": blows} | attack]


def _graded(great: str, good: str) -> list[Row]:
    return [
        outcome(pgettext("own game", "Great success"), great, "great"),
        outcome(pgettext("own game", "Success"), good, "good"),
        outcome(pgettext("own game", "Failure"), None, "bad"),
    ]


def _blows(great: str, good: str, damage: tuple[str, str]) -> list[Row]:
    return [
        outcome(pgettext("own game", "Hard hit"), great, "great", damage[0]),
        outcome(pgettext("own game", "Hit"), good, "good", damage[1]),
        outcome(pgettext("own game", "Miss"), None, "bad"),
    ]


def _before_last(outcomes: list[Row], extra: Row) -> list[Row]:
    return [*outcomes[:-1], extra, outcomes[-1]]


def percentile() -> Row:
    test = {
        "asks": [ask(pgettext("own game", "Bonus dice"), 0, -2, 2)],
        "steps": [
            step(pgettext("own game", "chance"), "trait + modifier"),
            step(
                pgettext("own game", "dice"),
                "if({Bonus dice} >= 0, (1 + {Bonus dice})d100kl, (1 - {Bonus dice})d100kh)",
            ),
        ],
        "outcomes": [
            outcome(pgettext("own game", "Disaster"), "dice >= 98", "awful"),
            outcome(pgettext("own game", "Triumph"), "dice <= chance / 10", "great"),
            *_graded("dice <= chance / 2", "dice <= chance"),
        ],
        "spends": [reroll()],
    }
    blows = _blows("dice <= chance / 2", "dice <= chance", ("2d6", "d6"))
    return {"traits": _traits(40, 10, 90), "rolls": _rolls(test, blows), "initiative": "Agility"}


def two_d6() -> Row:
    test = {
        "asks": [ask(pgettext("own game", "Bonus"), 0, -2, 2)],
        "steps": [
            step(pgettext("own game", "dice"), "2d6"),
            step(pgettext("own game", "total"), "dice + trait + Bonus + modifier"),
        ],
        "outcomes": [
            outcome(pgettext("own game", "Success"), "total >= 10", "good"),
            outcome(pgettext("own game", "Yes, but"), "total >= 7", "mixed"),
            outcome(pgettext("own game", "Failure"), None, "bad"),
        ],
        "spends": [reroll(), push("total", 1)],
    }
    blows = _blows("total >= 10", "total >= 7", ("d6 + 2", "2"))
    return {"traits": _traits(1, -1, 3), "rolls": _rolls(test, blows), "initiative": "2d6 + Agility"}


def d20() -> Row:
    advantage = ask(pgettext("own game", "Advantage"), 0, -1, 1)
    test = {
        "asks": [ask(pgettext("own game", "Difficulty"), 10, 5, 30), advantage],
        "steps": [
            step(pgettext("own game", "die"), "if(Advantage > 0, 2d20kh, if(Advantage < 0, 2d20kl, d20))"),
            step(pgettext("own game", "total"), "die + trait + modifier"),
        ],
        "outcomes": [
            outcome(pgettext("own game", "Disaster"), "die = 1", "awful"),
            *_graded("die = 20", "total >= Difficulty"),
        ],
        "spends": [reroll(), push("total", 2)],
    }
    blows = _blows("die = 20", "total >= {target Defence}", ("2d6 + Might", "max(1, d6 + Might)"))
    return {
        "traits": _traits(1, -2, 5),
        "values": [step(pgettext("own game", "Defence"), "10 + Agility")],
        "rolls": _rolls(test, blows, asks=[advantage]),
        "initiative": "d20 + Agility",
    }


def successes() -> Row:
    extra = ask(pgettext("own game", "Extra dice"), 0, -3, 3)
    test = {
        "asks": [ask(pgettext("own game", "Difficulty"), 1, 1, 4), extra],
        "steps": [
            step(pgettext("own game", "pool"), "(trait + {Extra dice} + modifier)d6"),
            step(pgettext("own game", "hits"), "count(pool >= 5)"),
        ],
        "outcomes": _before_last(
            _graded("hits >= Difficulty + 2", "hits >= Difficulty"),
            outcome(pgettext("own game", "Disaster"), "hits = 0 and count(pool = 1) >= 2", "awful"),
        ),
        "spends": [reroll()],
        "compared": "hits",
    }
    blows = _blows("hits >= 3", "hits >= 1", ("margin + 3", "margin + 1"))
    return {"traits": _traits(3, 1, 7), "rolls": _rolls(test, blows, asks=[extra]), "initiative": "Agility + Wits + d6"}


def highest() -> Row:
    test = {
        "asks": [ask(pgettext("own game", "Extra dice"), 0, -2, 2)],
        "steps": [
            step(pgettext("own game", "size"), "trait + {Extra dice} + modifier"),
            step(pgettext("own game", "pool"), "if(size > 0, (size)d6, 2d6kl)"),
            step(pgettext("own game", "best"), "highest(pool)"),
        ],
        "outcomes": _before_last(
            _graded("count(pool = 6) >= 2", "best = 6"), outcome(pgettext("own game", "Yes, but"), "best >= 4", "mixed")
        ),
        "spends": [push("size", 1)],
    }
    blows = _blows("best = 6", "best >= 4", ("4", "2"))
    return {"traits": _traits(2, 0, 4), "rolls": _rolls(test, blows), "initiative": "Agility"}


def fate() -> Row:
    test = {
        "asks": [ask(pgettext("own game", "Difficulty"), 2, 0, 6)],
        "steps": [
            step(pgettext("own game", "dice"), "4dF"),
            step(pgettext("own game", "total"), "dice + trait + modifier"),
        ],
        "outcomes": _before_last(
            _graded("total >= Difficulty + 3", "total > Difficulty"),
            outcome(pgettext("own game", "Yes, but"), "total = Difficulty", "mixed"),
        ),
        "spends": [reroll(), push("total", 2)],
        "compared": "total",
    }
    blows = _blows("total >= 5", "total >= 0", ("margin + 2", "margin"))
    return {"traits": _traits(1, 0, 4), "rolls": _rolls(test, blows, asks=[]), "initiative": "Wits"}


def step_dice() -> Row:
    test = {
        "asks": [ask(pgettext("own game", "Difficulty"), 5, 3, 11)],
        "steps": [
            step(pgettext("own game", "die"), "d(trait)!!"),
            step(pgettext("own game", "total"), "die + modifier"),
        ],
        "outcomes": _before_last(
            _graded("total >= Difficulty + 5", "total >= Difficulty"),
            outcome(pgettext("own game", "Disaster"), "die = 1", "awful"),
        ),
        "spends": [reroll()],
        "compared": "total",
    }
    blows = _blows("total >= 10", "total >= 3", ("d(Might) + 3", "d(Might)"))
    return {"traits": _traits(6, 4, 12, die=True), "rolls": _rolls(test, blows, asks=[]), "initiative": "d(Agility)"}


STARTERS = {
    Mechanic.PERCENTILE: Starter(
        _("Roll under a percentage. The lower, the better. Bonus dice keep the best."), percentile
    ),
    Mechanic.TWO_D6: Starter(_("Add a trait to two dice: a success, a success at a price, or a failure."), two_d6),
    Mechanic.D20: Starter(_("Add a trait and beat a difficulty. With an edge, keep the better of two dice."), d20),
    Mechanic.SUCCESSES: Starter(_("One die for each point of a trait. Every 5 or 6 counts."), successes),
    Mechanic.HIGHEST: Starter(_("One die for each point of a trait. Only the best one is read."), highest),
    Mechanic.FATE: Starter(_("Four dice of plus, blank and minus, added to a trait."), fate),
    Mechanic.STEP_DICE: Starter(
        _("Each trait is a die, from d4 to d12. On its top face, it rolls again and adds."), step_dice
    ),
}
