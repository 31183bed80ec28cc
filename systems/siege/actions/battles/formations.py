"""Taking a formation, and leaving it."""

from django.utils.translation import gettext, ngettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Message, Refused, Table
from systems.siege.actions.battles.orders import may_begin_turn, order_for, spend_ability
from systems.siege.actions.battles.params import UnitParams
from systems.siege.options import Options
from systems.siege.rules.armies.abilities import Ability, formation_points
from systems.siege.rules.battles.abilities import leaving_takes_ability
from systems.siege.rules.battles.marks import Mark
from systems.siege.sheets.armies.forces import Unit
from systems.siege.sheets.battles.battlefield import Battlefield
from systems.siege.sheets.battles.rows import Troop
from systems.siege.system import resolver

GAINS_POINTS = Message(
    "siege.guarded",
    lambda n: ngettext(
        "{name} gained {points} temporary hit point.", "{name} gained {points} temporary hit points.", n
    ),
    counts="points",
)
BREAKS = Message("siege.breaks_formation", _("{name} broke formation."))


def change_formation(battlefield: Battlefield, troop: Troop, formation: Ability | None) -> None:
    """The last formation's temporary hit points go with it."""
    if Mark.MISLED in troop.marks:
        raise Refused(gettext("This unit believes its formation is the right one."))
    if troop.formation is formation:
        raise Refused(gettext("This would not change the unit's formation."))
    unit = battlefield.unit(troop)
    troop.formation, troop.guard = formation, formation_points(formation, unit.hit_points, battlefield.view.options)
    if troop.last_loss:
        troop.last_loss.guard = 0
    if troop.guard:
        battlefield.view.say(GAINS_POINTS(name=unit, points=troop.guard))


@resolver.action(pgettext_lazy("siege", "Break formation"), id="break_formation")
@may_begin_turn
def break_formation(table: Table[Options], params: UnitParams) -> None:
    """Leave a formation, and lose its temporary hit points. It is free, but leaving a square counts as an ability."""
    unit = table.get(params.actor, Unit)
    battlefield = Battlefield.fought_by(table, unit)
    troop = battlefield.troop(unit.id)
    (spend_ability if leaving_takes_ability(troop.formation) else order_for)(battlefield, troop)
    change_formation(battlefield, troop, None)
    table.say(BREAKS(name=unit))
