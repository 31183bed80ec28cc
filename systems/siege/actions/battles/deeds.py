"""Whatever else a unit cares to try."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Message, Name, Odds, Table, View, field
from systems.siege.actions.battles.orders import may_begin_turn, spend_deed
from systems.siege.actions.battles.params import UnitRollParams
from systems.siege.actions.battles.rolls import Rolling, agreed_attempt, explained_odds, roll_attempt, unit_attempt
from systems.siege.actions.occasions import UNIT_DEED
from systems.siege.actions.params import RollResult
from systems.siege.options import Options
from systems.siege.rules.battles.rolls import Attempt
from systems.siege.sheets.armies.forces import Unit
from systems.siege.sheets.battles.battlefield import Battlefield
from systems.siege.system import resolver

TRIES = Message("siege.tries", _("{name} tried this: {deed}"))


class DeedParams(UnitRollParams):
    deed: Name = field(..., _("What is attempted"), public=True)
    hidden: bool = field(False, _("It is a feint or a hidden manoeuvre"))


def _attempt(battlefield: Battlefield, params: DeedParams) -> Attempt:
    agreed = agreed_attempt(battlefield.view, params)
    return unit_attempt(battlefield, battlefield.troop(params.actor), agreed, hidden=params.hidden)


def deed_odds(view: View[Options], params: DeedParams) -> Odds:
    unit = view.get(params.actor, Unit)
    return explained_odds(view, Rolling(UNIT_DEED, unit), _attempt(Battlefield.fought_by(view, unit), params))


@resolver.action(
    pgettext_lazy("siege", "Try something else"),
    id="deed",
    help=_("The unit does this instead of moving or attacking. The GM says what comes of it."),
    odds=deed_odds,
)
@may_begin_turn
def deed(table: Table[Options], params: DeedParams) -> RollResult:
    """Spend the unit's deed on anything at all, with a d20."""
    unit = table.get(params.actor, Unit)
    battlefield = Battlefield.fought_by(table, unit)
    spend_deed(battlefield, battlefield.troop(unit.id))
    table.say(TRIES(name=unit, deed=params.deed))
    return RollResult(outcome=roll_attempt(table, Rolling(UNIT_DEED, unit), _attempt(battlefield, params)))
