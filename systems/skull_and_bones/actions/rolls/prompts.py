"""What the roller of a throw, and each of their helpers, is asked while it waits."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext, pgettext_lazy

from systems.resolver import Choice, Decision, Line, Message, Table, whole_percent
from systems.skull_and_bones.actions.rolls.rerolls import (
    open_activations,
    places_to_reroll,
    talents_to_lend,
    volunteers,
)
from systems.skull_and_bones.actions.rolls.throws import SUCCESSES, Helper, Reroller, Throw
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.rolls.helping import HELPER_DICE
from systems.skull_and_bones.rules.rolls.odds import chance_after
from systems.skull_and_bones.rules.rolls.rerolls import activation_cost
from systems.skull_and_bones.rules.rolls.successes import marked_face
from systems.skull_and_bones.rules.traits import Colour
from systems.skull_and_bones.sheets.character import Character

STANDS_AT = Message("skull_and_bones.stands_at", _("{name}: {dice} → {successes}\n{outlook} {question}"))
FREE_REROLL = Message(
    "skull_and_bones.free_reroll",
    lambda n: ngettext(
        "A virtue ○ or a vice ◆ rerolls the dice shown, with these odds of reaching {goal} success. "
        "The first is free: say how it drives you.",
        "A virtue ○ or a vice ◆ rerolls the dice shown, with these odds of reaching {goal} successes. "
        "The first is free: say how it drives you.",
        n,
    ),
    counts="goal",
)
STILL_FREE = Message(
    "skull_and_bones.still_free",
    lambda n: ngettext(
        "Another virtue ○ or vice ◆ may get you to {goal} success. It is free too: say how it drives you.",
        "Another virtue ○ or vice ◆ may get you to {goal} successes. It is free too: say how it drives you.",
        n,
    ),
    counts="goal",
)
PAID_REROLL = Message(
    "skull_and_bones.paid_reroll",
    lambda n: ngettext(
        "A virtue ○ or a vice ◆ may still get you to {goal} success. It costs {cost} Animus, white or black.",
        "A virtue ○ or a vice ◆ may still get you to {goal} successes. It costs {cost} Animus, white or black.",
        n,
    ),
    counts="goal",
    formerly={"cost": 1},
)
MAY_HELP = Message("skull_and_bones.may_help", _("{helper} may help {name}: {dice} → {successes}\n{question}"))
ACTIVATION = Message("skull_and_bones.activation", _("{sign} {trait}\n{dice} · {percent}%"))
LEND = Message("skull_and_bones.lend", _("Lend a die with {talent}"))
LEND_SEVERAL = Message("skull_and_bones.lend_several", _("Lend {dice} dice with {talent}"))
ACCEPT = Message("skull_and_bones.accept", _("Accept help from {name}"))

SIGNS = {Colour.WHITE: "○", Colour.BLACK: "◆"}


class RerollTurn(NamedTuple):
    """Someone who may act on a throw now: its roller, or a helper."""

    throw: Throw
    who: Reroller

    @property
    def key(self) -> str:
        """That of their decision."""
        return f"{self.throw.key}-{self.who.actor}"


def ask_roller(table: Table[Options], roll: str, throw: Throw, goal: int, outlook: Line) -> Decision:
    turn, roller = RerollTurn(throw, throw), table.get(throw.actor, Character)
    accepting = [
        Choice(ACCEPT(name=each), "skull_and_bones.accept_help", {"roll": roll, "helper": each.id})
        for each in volunteers(table, throw)
    ]
    return Decision(
        turn.key,
        None if throw.discreet and not roller.owner else roller,  # the log would say whose choice it was
        STANDS_AT(outlook=outlook, **_prompt_values(table, turn, goal)),
        [*_activation_choices(table, roll, turn, goal), *accepting],
        _("Keep these dice"),
    )


def ask_helper(table: Table[Options], roll: str, throw: Throw, helper: Helper, goal: int) -> Decision:
    turn, character = RerollTurn(throw, helper), table.get(helper.actor, Character)
    lending = [
        Choice(_lending(table, each.name), "skull_and_bones.lend_die", _params(roll, turn) | {"talent": each.name})
        for each in talents_to_lend(table, throw, helper)
    ]
    return Decision(
        turn.key,
        character,
        MAY_HELP(helper=character, **_prompt_values(table, turn, goal)),
        [*lending, *_activation_choices(table, roll, turn, goal)],
        pgettext_lazy("skull_and_bones", "Leave it"),
        essential=_needs_the_gms_consent(table, throw, helper),
    )


def _lending(table: Table[Options], talent: str) -> Line:
    dice = table.options[HELPER_DICE]
    return LEND(talent=talent) if dice == 1 else LEND_SEVERAL(dice=dice, talent=talent)


def _question(table: Table[Options], who: Reroller, goal: int) -> Line:
    if cost := activation_cost(len(who.used), table.options):
        return PAID_REROLL(goal=goal, cost=cost)
    return (STILL_FREE if who.used else FREE_REROLL)(goal=goal)


def _needs_the_gms_consent(table: Table[Options], throw: Throw, helper: Helper) -> bool:
    """An NPC whom a player has named as a helper does not start helping by itself."""
    roller, character = table.get(throw.actor, Character), table.get(helper.actor, Character)
    return bool(roller.owner) and not (character.owner or helper.lent or helper.used)


def _params(roll: str, turn: RerollTurn) -> dict[str, str]:
    return {"roll": roll, "actor": turn.who.actor, "hand": turn.throw.key}


def _prompt_values(table: Table[Options], turn: RerollTurn, goal: int) -> dict[str, Any]:
    return {
        "name": table.get(turn.throw.actor, Character),
        "dice": turn.throw.shown() or None,
        "successes": SUCCESSES(count=turn.throw.successes),
        "question": _question(table, turn.who, goal),
    }


def _activation_choices(table: Table[Options], roll: str, turn: RerollTurn, goal: int) -> Iterator[Choice]:
    """Each shows the dice that it would reroll, and the chance of then reaching the goal."""
    throw, who = turn
    for trait in open_activations(table, throw, who):
        places = places_to_reroll(throw, who, trait, table.options)
        dice = [marked_face(throw.faces[place], throw.scale) for place in places]
        odds = chance_after(throw.faces, places, goal, throw.scale)
        label = ACTIVATION(sign=SIGNS[trait.colour], trait=trait.name, dice=dice, percent=whole_percent(odds))
        yield Choice(label, "skull_and_bones.activate", _params(roll, turn) | {"trait": trait.name.value})
