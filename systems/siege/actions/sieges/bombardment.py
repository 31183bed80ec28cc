"""Bombarding the fortress, and undermining its walls."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Id, Message, Odds, Refused, Table, View, actor, field
from systems.siege.actions.occasions import BOMBARDING, traits_of
from systems.siege.actions.params import AttackResult, modifier_field
from systems.siege.actions.rolls import WILL_DEAL, explain
from systems.siege.actions.sieges.besiegers import require_besieger, require_gunner
from systems.siege.actions.sieges.params import SiegeParams
from systems.siege.actions.sieges.referee import TableReferee
from systems.siege.options import Options
from systems.siege.rules.armies.abilities import SAP_BONUS, Ability
from systems.siege.rules.rolls import Outcome, damage_on
from systems.siege.rules.sieges.bombardment import batter, resistance_left, shot_check, shot_of, shot_terms
from systems.siege.rules.sieges.state import Shot, Side, SiegeState, Target
from systems.siege.sheets.armies.forces import Unit
from systems.siege.sheets.sieges.figures import Figure
from systems.siege.sheets.sieges.siege import Siege
from systems.siege.sheets.sieges.state import editing_state, state_of
from systems.siege.system import resolver

SAPS = Message(
    "siege.saps", _("{name} undermined the walls: engines now roll at +{bonus} against them."), formerly={"bonus": 2}
)


class BombardParams(SiegeParams):
    unit: Id = actor(Unit, pgettext_lazy("siege", "Unit"))
    target: Target = field(Target.WALLS, pgettext_lazy("siege", "Target"), public=True)
    ability: Ability | None = field(None, pgettext_lazy("siege", "Engine"))
    modifier: int = modifier_field()


def _explained_shot(view: View[Options], siege: Siege, state: SiegeState, params: BombardParams) -> Shot:
    unit = require_gunner(view, siege, params.unit, params.target, params.ability)
    shot = shot_of(unit.id, unit.attack, params.target, params.ability, view.options, params.modifier)
    modifiers = BOMBARDING.modifiers(view, unit, traits=traits_of(unit, params.ability))
    terms = shot_terms(state, shot).plus_each(modifiers)
    shot = shot._replace(modifier=shot.modifier + sum(each.amount for each in modifiers))
    explain(view, shot_check(state, shot), terms, to=unit.readers())
    return shot


def bombard_odds(view: View[Options], params: BombardParams) -> Odds:
    siege = view.get(params.siege, Siege)
    state = state_of(view, siege)
    shot = _explained_shot(view, siege, state, params)
    view.say(WILL_DEAL(damage=damage_on(Outcome.SUCCESS, shot.damage, view.options)))
    return shot_check(state, shot).odds()


@resolver.action(pgettext_lazy("siege", "Bombard"), id="bombard", odds=bombard_odds)
def bombard(table: Table[Options], params: BombardParams) -> AttackResult:
    """One roll a day: the unit's attack plus its engine's bonus, doubled on a triumph."""
    siege = table.get(params.siege, Siege)
    referee = TableReferee(table, siege)
    with editing_state(table, siege) as state:
        shot = _explained_shot(table, siege, state, params)
        if state.bombarded:
            raise Refused(gettext("The fortress has already been bombarded today."))
        if not resistance_left(state, shot.target):
            raise Refused(gettext("Nothing is left standing there."), field="target")
        outcome, damage = batter(state, shot, referee)
    referee.settle()
    return AttackResult(outcome=outcome, damage=damage)


class SapParams(SiegeParams):
    unit: Id = actor(Unit, pgettext_lazy("siege", "Unit"))


@resolver.action(
    pgettext_lazy("siege", "Dig a sap"),
    id="sap",
    help=_("A tunnel under the walls, which helps engines to bring them down. It takes a unit with the Sap ability."),
)
def sap(table: Table[Options], params: SapParams) -> None:
    """Undermine the walls. Siege engines get a bonus against them and the gate, until the breach."""
    siege = table.get(params.siege, Siege)
    unit = require_besieger(table, siege, params.unit, Ability.SAP)
    if siege.sapped or not siege.walls:
        raise Refused(gettext("There is no wall left to undermine."))
    siege.sapped = True
    table.secrecy.narrow_to(siege.sees(Side.BESIEGERS, Figure.ORDERS))
    table.say(SAPS(name=unit, bonus=table.options[SAP_BONUS]))
