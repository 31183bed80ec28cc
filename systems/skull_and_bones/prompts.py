"""What each fighter is asked before the dice of a round: a stance, then orders, then the Animus of a defence."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.resolver import Choice, Decision, Face, Invalid, Message, Refused, Table, find_named
from systems.skull_and_bones.character import Character
from systems.skull_and_bones.fight import Fight, Fighter
from systems.skull_and_bones.guns import reloadable
from systems.skull_and_bones.magic import colour_of
from systems.skull_and_bones.moves import Deed, Move, favoured, usual_weapon
from systems.skull_and_bones.pools import animus_cap, vice_would_help
from systems.skull_and_bones.sheet_parts import Stance
from systems.skull_and_bones.successes import SIDES
from systems.skull_and_bones.system import Options
from systems.skull_and_bones.traits import Attribute, Colour
from systems.skull_and_bones.weapons import Weapon

WHICH_STANCE = Message("skull_and_bones.which_stance", _("Round {round}. {name}, choose a stance in secret."))
NPC_STANCES = Message("skull_and_bones.npc_stances", _("Round {round}. Stances for {names}."))
STANCE_DIE = Message("skull_and_bones.stance_die", _("{die} {stance}"))
STANCE_AND_MARKER = Message("skull_and_bones.stance_and_marker", _("{die} {stance} + {manoeuvre}"))
ALL_IN_STANCE = Message("skull_and_bones.all_in_stance", _("{die} All: {stance}"))
ONE_BY_ONE = Message("skull_and_bones.one_by_one", _("Choose who…"))
WHICH_ORDERS = Message("skull_and_bones.which_orders", _("What does {name} do?"))
ATTACK_THEM = Message("skull_and_bones.attack_them", _("Attack {name}"))
RELOAD_IT = Message("skull_and_bones.reload_it", _("Reload {weapon}"))
OTHER_ORDERS = Message("skull_and_bones.other_orders", _("Animus, weapon, help, magic…"))
BRACES = Message("skull_and_bones.braces", _("{name} defends against {attackers}."))
BUY_DICE = Message("skull_and_bones.buy_dice", _("+{points} with {colour}"))
LEAN = Message("skull_and_bones.lean", _("Lean on the vice"))

STANCE_DICE = {Stance.OFFENSIVE: Face(SIDES, 6, "counts"), Stance.DEFENSIVE: Face(SIDES, 1)}
NPCS = "stances"


def ask_stance(fight: Fight, fighter: Fighter, character: Character) -> Decision:
    choices = []
    for stance, die in STANCE_DICE.items():
        params = {"actors": [character.id], "stance": stance.value}
        choices.append(Choice(STANCE_DIE(die=die, stance=stance), "skull_and_bones.choose_stance", params))
        if not fighter.manoeuvre_obstacle(character, stance):
            label = STANCE_AND_MARKER(die=die, stance=stance, manoeuvre=character.manoeuvre.name)
            choices.append(Choice(label, "skull_and_bones.choose_stance", params | {"manoeuvre": True}))
    prompt = WHICH_STANCE(round=fight.round, name=character)
    # Declining is an action that everyone sees, so its label must not promise a secret.
    return Decision(f"stance-{character.id}", character, prompt, choices, decline="", essential=True)


def ask_npc_stances(fight: Fight, npcs: list[Character]) -> Decision:
    params = {"actors": [each.id for each in npcs]}
    choices = [
        Choice(
            ALL_IN_STANCE(die=die, stance=stance), "skull_and_bones.choose_stance", params | {"stance": stance.value}
        )
        for stance, die in STANCE_DICE.items()
    ]
    choices.append(Choice(ONE_BY_ONE(), "skull_and_bones.choose_stance", params, dialog=True))
    return Decision(NPCS, None, NPC_STANCES(round=fight.round, names=npcs), choices, _("As before"), essential=True)


def ask_orders(table: Table[Options], fight: Fight, move: Move, character: Character) -> Decision:
    params = {"actor": character.id, "weapon": usual_weapon(character, manoeuvre=move.manoeuvre)}
    choices = [
        Choice(ATTACK_THEM(name=foe), "skull_and_bones.orders", params | {"targets": [foe.id]})
        for foe in fight.foes_of(table, character)
    ]
    if weapon := empty_in_hand(character):
        choices.append(
            Choice(
                RELOAD_IT(weapon=weapon.name),
                "skull_and_bones.orders",
                params | {"deed": Deed.RELOAD.value, "weapon": weapon.name},
            )
        )
    choices.append(Choice(OTHER_ORDERS(), "skull_and_bones.orders", params, dialog=True))
    decline = _("As before") if fight.fighter(character).last.targets else _("Any foe")
    return Decision(
        f"orders-{character.id}",
        character,
        WHICH_ORDERS(name=character),
        choices,
        decline,
        essential=bool(character.owner),
    )


def ask_brace(character: Character, attackers: list[Character]) -> Decision:
    params = {"actor": character.id}
    choices = [
        Choice(BUY_DICE(points=points, colour=colour), "skull_and_bones.brace", params | {colour.value: points})
        for colour in Colour
        for points in range(1, animus_cap(character, Attribute.REACTIVE, colour) + 1)
    ]
    if vice_would_help(character, Attribute.REACTIVE):
        choices.append(Choice(LEAN(), "skull_and_bones.brace", params | {"use_vice": True}))
    return Decision(
        f"brace-{character.id}", character, BRACES(name=character, attackers=attackers), choices, _("No Animus")
    )


def empty_in_hand(character: Character) -> Weapon | None:
    weapon = find_named(character.weapons, character.in_hand or "")
    return weapon if weapon and weapon.rounds == 0 else None


def habitual_orders(table: Table[Options], fight: Fight, move: Move, moves: Sequence[Move]) -> Move:
    """The same orders as last time if they still make sense; else an attack on the foe who is least beset."""
    character = table.get(move.actor, Character)
    kept = {"actor": move.actor, "stance": move.stance, "manoeuvre": move.manoeuvre}
    last, standing = (
        fight.fighter(character).last.model_copy(update=kept, deep=True),
        [each.id for _fighter, each in fight.present(table) if not each.down],
    )
    lasting = last.targets or not character.owner  # with no target, a player's button says "Any foe"
    if last.ordered and lasting and last.deed is not Deed.RELOAD and set(last.targets) <= set(standing):
        for orders in (last, last.model_copy(update={"white": 0, "black": 0, "guard": 0})):
            with suppress(Refused, Invalid):
                check_orders(orders, character)
                return orders
    weapon, foes = usual_weapon(character, manoeuvre=move.manoeuvre), fight.foes_of(table, character)
    if weapon is None and (empty := empty_in_hand(character)):
        return move.model_copy(update={"deed": Deed.RELOAD, "weapon": empty.name})
    if not foes:
        return move.model_copy(update={"deed": Deed.OTHER})
    foe = min(foes, key=lambda foe: (foe.id not in last.targets, sum(foe.id in each.targets for each in moves)))
    return move.model_copy(update={"weapon": weapon, "targets": [foe.id]})


def check_orders(move: Move, character: Character) -> None:
    move.check_pools(character)
    if move.deed is Deed.ATTACK:
        move.check_attack(character)
        if move.manoeuvre and character.is_doctor and not favoured(character, move.held(character)):
            raise Refused(gettext("A manoeuvre needs the favoured weapon."), field="weapon")
    elif move.deed is Deed.HELP:
        if len(move.targets) != 1 or character.id in move.targets:
            raise Invalid(gettext("Choose one fighter to help."), field="targets")
        if not (move.talent or character.is_doctor):
            raise Refused(gettext("Only a Docteur can help without a useful talent."), field="talent")
    elif move.deed is Deed.RELOAD:
        reloadable(character, move.weapon)
    elif move.casting:
        power = character.pick(character.powers, move.casting.power, "power")
        character.require_animus(colour_of(character, power), move.casting.cost, "power")
