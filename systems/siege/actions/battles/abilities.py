"""Using an ability that is not an attack: one that always works, or one that takes a roll."""

from collections.abc import Collection
from itertools import product

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Id, Invalid, Message, Odds, Refused, Table, View, field, piece
from systems.siege.actions.battles.formations import GAINS_POINTS, change_formation
from systems.siege.actions.battles.marks import mark_unit
from systems.siege.actions.battles.orders import may_begin_turn, spend_ability
from systems.siege.actions.battles.params import UnitParams, UnitRollParams
from systems.siege.actions.battles.rolls import Rolling, agreed_attempt, explained_odds, roll_attempt, unit_attempt
from systems.siege.actions.battles.targets import designated, sappable_terrain
from systems.siege.actions.occasions import ABILITY_ROLL
from systems.siege.actions.params import RollResult
from systems.siege.options import Options
from systems.siege.rules.armies.abilities import FORTIFICATION_POINTS, SAP_BONUS, Ability
from systems.siege.rules.battles.abilities import (
    HIDDEN_MANOEUVRES,
    ROLLED_ABILITIES,
    UNROLLED_ABILITIES,
    UNROLLED_MARKS,
    ability_works,
    with_ability,
)
from systems.siege.rules.battles.rolls import Attempt
from systems.siege.rules.battles.squares import Square
from systems.siege.sheets.armies.forces import Unit
from systems.siege.sheets.battles.battlefield import Battlefield
from systems.siege.sheets.battles.rows import Troop
from systems.siege.system import resolver

USES = Message("siege.uses", _("{name} used “{ability}”."))
UNDERMINES = Message("siege.undermines", _("Engines now roll at +{bonus} against {terrain}."), formerly={"bonus": 2})


def _user(view: View[Options], key: str, ability: Ability, among: Collection[Ability]) -> tuple[Battlefield, Troop]:
    """The unit that uses an ability, provided that it has it, and is fighting."""
    unit = view.get(key, Unit)
    if ability not in among:
        raise Invalid(gettext("This ability is not used in that way."), field="ability")
    unit.require_ability(view, ability)
    battlefield = Battlefield.fought_by(view, unit)
    return battlefield, battlefield.troop(key)


class UseAbilityParams(UnitParams):
    ability: Ability = field(..., pgettext_lazy("siege", "Ability"), public=True)
    targets: list[Id] = piece(Unit, pgettext_lazy("siege", "Units"), list)
    square: Square | None = field(None, pgettext_lazy("siege", "Terrain"), public=True)


@resolver.action(pgettext_lazy("siege", "Use an ability"), id="use_ability")
@may_begin_turn
def use_ability(table: Table[Options], params: UseAbilityParams) -> None:
    """Take a formation, raise a shield wall or a field fortification, give covering fire, or dig a sap."""
    battlefield, troop = _user(table, params.actor, params.ability, UNROLLED_ABILITIES)
    spend_ability(battlefield, troop)
    targets = designated(battlefield, troop, params.ability, params.targets)
    table.say(USES(name=battlefield.unit(troop), ability=params.ability))
    match params.ability:
        case ability if ability in UNROLLED_MARKS:
            mark_unit(battlefield, targets[0], UNROLLED_MARKS[ability])
        case Ability.FIELD_FORTIFICATION:
            for each in targets:
                each.shelter = table.options[FORTIFICATION_POINTS]
                table.say(GAINS_POINTS(name=battlefield.unit(each), points=each.shelter))
        case Ability.SAP:
            _sap(battlefield, troop, params.square)
        case formation:
            change_formation(battlefield, troop, formation)


def _sap(battlefield: Battlefield, troop: Troop, square: str | None) -> None:
    terrain = sappable_terrain(battlefield, troop).get(square or "")
    if terrain is None:
        raise Refused(gettext("A sap is dug under nearby terrain that has hit points."), field="square")
    terrain.sapped = True
    battlefield.view.say(UNDERMINES(terrain=terrain.mention, bonus=battlefield.view.options[SAP_BONUS]))


class TryAbilityParams(UnitRollParams):
    ability: Ability = field(..., pgettext_lazy("siege", "Ability"), public=True)
    targets: list[Id] = piece(Unit, pgettext_lazy("siege", "Units"), list)


def _attempt(battlefield: Battlefield, troop: Troop, params: TryAbilityParams) -> Attempt:
    hidden = params.ability in HIDDEN_MANOEUVRES
    attempt = unit_attempt(battlefield, troop, agreed_attempt(battlefield.view, params), hidden=hidden)
    return with_ability(attempt, params.ability, battlefield.view.options)


def try_ability_odds(view: View[Options], params: TryAbilityParams) -> Odds:
    battlefield, troop = _user(view, params.actor, params.ability, ROLLED_ABILITIES)
    rolling = Rolling(ABILITY_ROLL, battlefield.unit(troop), params.ability)
    return explained_odds(view, rolling, _attempt(battlefield, troop, params))


@resolver.action(pgettext_lazy("siege", "Roll for an ability"), id="try_ability", odds=try_ability_odds)
@may_begin_turn
def try_ability(table: Table[Options], params: TryAbilityParams) -> RollResult:
    """Rally, retreat in order, brace, hide, plant a fifth column, keep order or live off the land."""
    battlefield, troop = _user(table, params.actor, params.ability, ROLLED_ABILITIES)
    spend_ability(battlefield, troop)
    targets = designated(battlefield, troop, params.ability, params.targets)
    table.say(USES(name=battlefield.unit(troop), ability=params.ability))
    rolling = Rolling(ABILITY_ROLL, battlefield.unit(troop), params.ability)
    outcome = roll_attempt(table, rolling, _attempt(battlefield, troop, params), battlefield.unit(targets[0]))
    if ability_works(params.ability, outcome, table.options):
        for target, mark in product(targets, ROLLED_ABILITIES[params.ability]):
            mark_unit(battlefield, target, mark)
    return RollResult(outcome=outcome)
