"""Adding plot points to a roll that is already made."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from systems.cortex.actions.costs import spend_points
from systems.cortex.actions.params import points_field
from systems.cortex.actions.rolls.roll import Roll
from systems.cortex.actions.rolls.throws import Throw
from systems.cortex.options import Options
from systems.cortex.rules.plot_points import bonus_from
from systems.cortex.sheets.character import Character
from systems.cortex.system import resolver
from systems.resolver import Id, Message, Model, Table, actor, piece

BOOSTS = Message(
    "cortex.boosts",
    lambda n: ngettext(
        "{name} adds {count} plot point, for {total}.", "{name} adds {count} plot points, for {total}.", n
    ),
    place="told",
)


def boost_throw(table: Table[Options], character: Character, throw: Throw, points: int) -> None:
    spend_points(character, points)
    throw.bonus += bonus_from(points, table.options)
    table.say(BOOSTS(name=character, count=points, total=throw.total))


class BoostParams(Model):
    roll: Id = piece(Roll, _("Roll"))
    actor: Id | None = actor(Character, _("Character"), None)
    points: int = points_field(..., public=True)


@resolver.action(_("Add plot points"), id="boost", help=_("They add to the total, and so to the damage of a hit."))
def boost(table: Table[Options], params: BoostParams) -> Model:
    """Add plot points to a roll that waits. `actor` says whose, when the caller plays both sides."""
    roll = table.get(params.roll, Roll)
    throws: dict[str, Throw] = {side: roll.throw_of(side) for side in roll.throws(table)}
    offers = [
        each
        for each in roll.open_decisions(table)
        if each.key in throws and params.actor in (None, throws[each.key].actor)
    ]
    offers.sort(key=lambda decision: not decision.open_to(table.caller))
    throw = throws[roll.require(table, offers[0].key if offers else "").key]
    boost_throw(table, table.get(throw.actor, Character), throw, params.points)
    return roll.proceed(table)
