"""What a fighter is asked between the reveal and the dice: orders, or the Animus of a defence or of an answer."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Choice, Decision, Line, Message, Table
from systems.skull_and_bones.actions.combat.moves import pool_of, whole_pool
from systems.skull_and_bones.actions.guns.reloading import empty_weapon_in_hand
from systems.skull_and_bones.actions.rolls.pools import spendable_animus, vice_would_help
from systems.skull_and_bones.actions.rolls.prompts import SIGNS
from systems.skull_and_bones.actions.rolls.types import DEFENCE, ROUND_ATTACK
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.combat.stances import DEFENSIVE_ATTRIBUTE, STANCE_DICE, Deed
from systems.skull_and_bones.rules.harm.conditions import Condition
from systems.skull_and_bones.rules.rolls.pools import bought_dice
from systems.skull_and_bones.rules.traits import Attribute, Colour
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.fight import Fight
from systems.skull_and_bones.sheets.moves import Move

WHOM_WITH = Message("skull_and_bones.whom_with", _("Whom does {name} attack?\n{weapon}, {dice}d"))
UNARMED = Message("skull_and_bones.bare_hands", pgettext_lazy("skull_and_bones", "Bare hands"))
FOE = Message("skull_and_bones.foe", _("{name}\n{die} {stance}"))
ASSAILANT = Message("skull_and_bones.assailant", _("{name}\n{die} Attacks you"))
BUSY_FOE = Message("skull_and_bones.busy_foe", _("{name}\nOff guard"))
HURT_FOE = Message("skull_and_bones.hurt_foe", "{foe} {condition}")
RELOAD_IT = Message("skull_and_bones.reload_it", _("Reload {weapon}"))
OTHER_ORDERS = Message("skull_and_bones.other_orders", _("Animus, weapon, help, magic…"))
BRACES = Message("skull_and_bones.braces", _("{name} defends against {attackers}. Spend Animus on extra dice?"))
ANSWERS = Message(
    "skull_and_bones.answers", _("The other side has bought dice ({rivals}). Does {name} buy some in return?")
)
BUY_DICE = Message("skull_and_bones.buy_dice", _("{sign} +{points}d\n{colour}"))
NO_ANIMUS = Message("skull_and_bones.no_animus", _("No Animus"))
LEAN = Message("skull_and_bones.lean", _("Lean on the vice"))


def ask_orders(
    table: Table[Options], move: Move, character: Character, moves: Sequence[Move], foes: Sequence[Character]
) -> Decision:
    fight, weapon = Fight.under_way(table), character.usual_weapon(manoeuvre=move.manoeuvre)
    action, params = "skull_and_bones.orders", {"actor": character.id, "weapon": weapon}
    by_actor = {each.actor: each for each in moves}
    choices = [
        Choice(_foe_label(foe, by_actor.get(foe.id), character), action, params | {"targets": [foe.id]}) for foe in foes
    ]
    if empty := empty_weapon_in_hand(character):
        reloading = params | {"deed": Deed.RELOAD.value, "weapon": empty.name}
        choices.append(Choice(RELOAD_IT(weapon=empty.name), action, reloading))
    choices.append(Choice(OTHER_ORDERS(), action, params, dialog=True))
    with table.unexplained():
        dice = whole_pool(table, ROUND_ATTACK, Move(weapon=weapon, manoeuvre=move.manoeuvre), character).total
    prompt = WHOM_WITH(name=character, weapon=weapon or UNARMED(), dice=dice)
    decline = _("As before") if fight.fighter(character).last.targets else ""
    key = f"orders-{character.id}"
    return Decision(key, character, prompt, choices, decline, essential=bool(character.owner), parallel=True)


def _foe_label(foe: Character, move: Move | None, viewer: Character) -> Line:
    """With how hurt it looks, which the board shows to everyone."""
    label, condition = _foe_and_stance(foe, move, viewer), foe.condition()
    return label if condition is Condition.UNHURT else HURT_FOE(foe=label, condition=condition)


def _foe_and_stance(foe: Character, move: Move | None, viewer: Character) -> Line:
    if move is None:
        return BUSY_FOE(name=foe)
    if move.does(Deed.ATTACK) and viewer.id in move.targets:
        return ASSAILANT(name=foe, die=STANCE_DICE[move.stance])
    return FOE(name=foe, die=STANCE_DICE[move.stance], stance=move.stance)


def ask_defender(table: Table[Options], character: Character, attackers: list[Character]) -> Decision:
    prompt, choices = BRACES(name=character, attackers=attackers), _purchases(character, DEFENSIVE_ATTRIBUTE)
    has_boxes = DEFENCE.has_modifiers(table, optional=True)
    choices.append(Choice(NO_ANIMUS(), "skull_and_bones.brace", {"actor": character.id}, dialog=has_boxes))
    return Decision(f"brace-{character.id}", character, prompt, choices, decline="")


def ask_outbid_demon(move: Move, demon: Character, rivals: list[Character]) -> Decision:
    prompt, choices = ANSWERS(name=demon, rivals=rivals), _purchases(demon, pool_of(move, demon).attribute, move.black)
    return Decision(f"brace-{demon.id}", demon, prompt, choices, _("No more dice"), essential=True)


def _purchases(character: Character, attribute: Attribute, already: int = 0) -> list[Choice]:
    """Each way to add dice, beyond the Animus that is `already` declared."""
    action, params = "skull_and_bones.brace", {"actor": character.id}
    choices = [
        Choice(
            BUY_DICE(sign=SIGNS[colour], points=bought_dice(points, character.house_rules), colour=colour),
            action,
            params | {colour.value: points},
        )
        for colour in Colour
        for points in range(already + 1, spendable_animus(character, attribute, colour) + 1)
    ]
    if vice_would_help(character, attribute):
        choices.append(Choice(LEAN(), action, params | {"use_vice": True, "black": already}))
    return choices
