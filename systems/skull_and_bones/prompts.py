"""What each fighter is asked before the dice of a round: a stance, then orders, then the Animus of a defence."""

from __future__ import annotations

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Choice, Decision, Line, Message, Table
from systems.skull_and_bones.character import Character
from systems.skull_and_bones.fight import Fight
from systems.skull_and_bones.fighters import Fighter
from systems.skull_and_bones.habits import empty_in_hand
from systems.skull_and_bones.moves import Deed, Move, usual_weapon
from systems.skull_and_bones.pools import animus_cap, vice_would_help
from systems.skull_and_bones.spreads import losses
from systems.skull_and_bones.stances import STANCE_DICE
from systems.skull_and_bones.system import Options
from systems.skull_and_bones.traits import SIGNS, Attribute, Colour

WHICH_STANCE = Message("skull_and_bones.which_stance", _("Round {round}. {name}, choose a stance in secret."))
AFTER_BLOWS = Message("skull_and_bones.after_blows", _("Last round's damage: {dealt} dealt, {taken} taken.\n{prompt}"))
NPC_STANCES = Message("skull_and_bones.npc_stances", _("Round {round}. Stances for {names}."))
STANCE_DIE = Message("skull_and_bones.stance_die", _("{die} {stance}"))
STANCE_AND_MARKER = Message("skull_and_bones.stance_and_marker", _("{die} {stance} + {manoeuvre}"))
ALL_IN_STANCE = Message("skull_and_bones.all_in_stance", _("{die} All: {stance}"))
MOVE_WOUNDS = Message("skull_and_bones.move_wounds", _("Wounds: {losses}\nShare them differently…"))
DECIDED = Message("skull_and_bones.decided", _("One side has nobody left standing."))
END_IT = Message("skull_and_bones.end_it", _("End the fight"))
WHOM_WITH = Message("skull_and_bones.whom_with", _("Whom does {name} attack?\n{weapon}, {dice}d"))
BARE_HANDS = Message("skull_and_bones.bare_hands", pgettext_lazy("skull_and_bones", "Bare hands"))
FOE = Message("skull_and_bones.foe", _("{name}\n{die} {stance}"))
ASSAILANT = Message("skull_and_bones.assailant", _("{name}\n{die} Attacks you"))
BUSY_FOE = Message("skull_and_bones.busy_foe", _("{name}\nOff guard"))
RELOAD_IT = Message("skull_and_bones.reload_it", _("Reload {weapon}"))
OTHER_ORDERS = Message("skull_and_bones.other_orders", _("Animus, weapon, help, magic…"))
BRACES = Message("skull_and_bones.braces", _("{name} defends against {attackers}. Buy dice?"))
ANSWERS = Message("skull_and_bones.answers", _("Dice have been bought by {rivals}. Does {name} answer?"))
BUY_DICE = Message("skull_and_bones.buy_dice", _("{sign} +{points}d\n{colour}"))
NO_ANIMUS = Message("skull_and_bones.no_animus", _("No Animus"))
LEAN = Message("skull_and_bones.lean", _("Lean on the vice"))


def ask_stance(fight: Fight, fighter: Fighter, character: Character) -> Decision:
    choices = []
    for stance, die in STANCE_DICE.items():
        params = {"actors": [character.id], "stance": stance.value}
        choices.append(Choice(STANCE_DIE(die=die, stance=stance), "skull_and_bones.choose_stance", params))
    if not fighter.manoeuvre_obstacle(character, stance := character.manoeuvre.stance):
        label = STANCE_AND_MARKER(die=STANCE_DICE[stance], stance=stance, manoeuvre=character.manoeuvre.name)
        marked = {"actors": [character.id], "stance": stance.value, "manoeuvre": True}
        choices.append(Choice(label, "skull_and_bones.choose_stance", marked))
    if fighter.lost and character.attributes.left:
        label = MOVE_WOUNDS(losses=losses(fighter.lost))
        choices.append(Choice(label, "skull_and_bones.reshare", {"actor": character.id}, dialog=True))
    prompt, last = WHICH_STANCE(round=fight.round, name=character), fighter.showing
    if last.dealt or last.taken:
        prompt = AFTER_BLOWS(dealt=last.dealt, taken=last.taken, prompt=prompt)
    # Declining is an action that everyone sees, so its label must not promise a secret.
    return Decision(f"stance-{character.id}", character, prompt, choices, decline="", essential=True)


def ask_npc_stances(fight: Fight, npcs: list[Character]) -> Decision:
    params = {"actors": [each.id for each in npcs]}
    label = ALL_IN_STANCE if len(npcs) > 1 else STANCE_DIE
    choices = [
        Choice(label(die=die, stance=stance), "skull_and_bones.choose_stance", params | {"stance": stance.value})
        for stance, die in STANCE_DICE.items()
    ]
    decline = _("As before") if fight.round > 1 else ""
    return Decision("stances", None, NPC_STANCES(round=fight.round, names=npcs), choices, decline, essential=True)


def ask_to_end() -> Decision:
    choice = Choice(END_IT(), "skull_and_bones.end_fight")
    return Decision("over", None, DECIDED(), [choice], _("Fight on"), essential=True)


def ask_orders(table: Table[Options], move: Move, character: Character, moves: Sequence[Move]) -> Decision:
    fight, weapon = Fight.under_way(table), usual_weapon(character, manoeuvre=move.manoeuvre)
    params, by_actor = {"actor": character.id, "weapon": weapon}, {each.actor: each for each in moves}
    choices = [
        Choice(_foe(foe, by_actor.get(foe.id), character), "skull_and_bones.orders", params | {"targets": [foe.id]})
        for foe in fight.foes_of(table, character)
    ]
    if empty := empty_in_hand(character):
        reloading = params | {"deed": Deed.RELOAD.value, "weapon": empty.name}
        choices.append(Choice(RELOAD_IT(weapon=empty.name), "skull_and_bones.orders", reloading))
    choices.append(Choice(OTHER_ORDERS(), "skull_and_bones.orders", params, dialog=True))
    dice = Move(weapon=weapon).pool(character).dice(character).total + move.extra_dice(character)
    prompt = WHOM_WITH(name=character, weapon=weapon or BARE_HANDS(), dice=dice)
    decline = _("As before") if fight.fighter(character).last.targets else ""
    return Decision(f"orders-{character.id}", character, prompt, choices, decline, essential=bool(character.owner))


def _foe(foe: Character, move: Move | None, viewer: Character) -> Line:
    if move is None:
        return BUSY_FOE(name=foe)
    if move.does(Deed.ATTACK) and viewer.id in move.targets:
        return ASSAILANT(name=foe, die=STANCE_DICE[move.stance])
    return FOE(name=foe, die=STANCE_DICE[move.stance], stance=move.stance)


def _purchases(character: Character, attribute: Attribute, above: int = 0) -> list[Choice]:
    params = {"actor": character.id}
    choices = [
        Choice(
            BUY_DICE(sign=SIGNS[colour], points=points, colour=colour),
            "skull_and_bones.brace",
            params | {colour.value: points},
        )
        for colour in Colour
        for points in range(above + 1, animus_cap(character, attribute, colour) + 1)
    ]
    if vice_would_help(character, attribute):
        choices.append(Choice(LEAN(), "skull_and_bones.brace", params | {"use_vice": True, "black": above}))
    return choices


def ask_brace(character: Character, attackers: list[Character]) -> Decision:
    prompt, choices = BRACES(name=character, attackers=attackers), _purchases(character, Attribute.REACTIVE)
    choices.append(Choice(NO_ANIMUS(), "skull_and_bones.brace", {"actor": character.id}))
    return Decision(f"brace-{character.id}", character, prompt, choices, decline="")


def ask_answer(move: Move, demon: Character, rivals: list[Character]) -> Decision:
    prompt, choices = ANSWERS(name=demon, rivals=rivals), _purchases(demon, move.pool(demon).attribute, move.black)
    return Decision(f"brace-{demon.id}", demon, prompt, choices, _("No more dice"), essential=True)
