"""Sending a unit to forage."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Id, Model, Odds, Refused, Table, View, actor, field, piece
from systems.siege.actions.occasions import FORAGING, traits_of
from systems.siege.actions.params import modifier_field
from systems.siege.actions.rolls import explain
from systems.siege.actions.sieges.besiegers import require_besieger
from systems.siege.actions.sieges.params import SiegeParams
from systems.siege.actions.sieges.referee import TableReferee
from systems.siege.options import Options
from systems.siege.rules.rolls import Outcome
from systems.siege.rules.sieges.foraging import forage_check, forage_terms, gather
from systems.siege.rules.sieges.state import Forage, SiegeState
from systems.siege.sheets.armies.forces import Unit
from systems.siege.sheets.sieges.siege import Siege
from systems.siege.sheets.sieges.state import editing_state, forage_of, state_of, write_zone
from systems.siege.sheets.sieges.zone import Zone
from systems.siege.system import resolver

ADJACENT_LABEL = _("A neighbouring zone, further away")


class ForageParams(SiegeParams):
    unit: Id = actor(Unit, pgettext_lazy("siege", "Unit"))
    zone: Id = piece(Zone, pgettext_lazy("siege", "Zone"))
    adjacent: bool = field(False, ADJACENT_LABEL)
    modifier: int = modifier_field()


class ForageResult(Model):
    modifier: int
    outcome: Outcome
    supplies: int


def _explained_forage(view: View[Options], siege: Siege, state: SiegeState, params: ForageParams) -> Forage:
    unit = require_besieger(view, siege, params.unit)
    order = forage_of(view, unit, view.get(params.zone, Zone), adjacent=params.adjacent, modifier=params.modifier)
    modifiers = FORAGING.modifiers(view, unit, traits=traits_of(unit))
    terms = forage_terms(state, order).plus_each(modifiers)
    order = order._replace(modifier=order.modifier + sum(each.amount for each in modifiers))
    explain(view, forage_check(state, order), terms, to=unit.readers())
    return order


def forage_odds(view: View[Options], params: ForageParams) -> Odds:
    siege = view.get(params.siege, Siege)
    state = state_of(view, siege)
    return forage_check(state, _explained_forage(view, siege, state, params)).odds()


@resolver.action(pgettext_lazy("siege", "Forage"), id="forage", odds=forage_odds)
def forage(table: Table[Options], params: ForageParams) -> ForageResult:
    """Send one unit to feed the besieging army, once a day. Every roll wears the zone."""
    siege = table.get(params.siege, Siege)
    referee = TableReferee(table, siege)
    with editing_state(table, siege) as state:
        order = _explained_forage(table, siege, state, params)
        if state.foraged:
            raise Refused(gettext("The army has already foraged today."))
        modifier = forage_check(state, order).modifier
        outcome, supplies = gather(state, order, referee)
    write_zone(table, order.zone)
    table.secrecy.narrow_to(referee.foraging_seen_by)
    referee.settle()
    return ForageResult(modifier=modifier, outcome=outcome, supplies=supplies)
