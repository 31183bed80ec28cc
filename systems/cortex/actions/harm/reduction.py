"""Plot points against damage: the house way cancels a fixed amount, and the official way rolls a die."""

from django.utils.translation import gettext, ngettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.cortex.actions.costs import spend_points
from systems.cortex.actions.harm.damage import REDUCE, IncomingDamage
from systems.cortex.actions.harm.wounds import after_damage, describe_damage
from systems.cortex.actions.params import points_field
from systems.cortex.actions.rolls.throws import Amount, roll_amount
from systems.cortex.actions.rolls.types import ROLL_OFF_DAMAGE
from systems.cortex.actions.waiting import known_roll
from systems.cortex.options import Options
from systems.cortex.rules.dice import sum_of
from systems.cortex.rules.harm.damage import Damage
from systems.cortex.rules.harm.wounds import Condition
from systems.cortex.rules.plot_points import Reduction, allowed_ways, damage_cancelled, plot_die, points_to_cancel
from systems.cortex.sheets.character import Character
from systems.cortex.system import resolver
from systems.resolver import Id, Message, Model, Odds, Refused, Table, View, field, odds_of, piece

CANCELS = Message("cortex.cancels", _("Against {damage}, a {die} cancels {least} to {most}: {mean} on average."))
REDUCES = Message(
    "cortex.reduces",
    lambda n: ngettext(
        "{name} spends {count} plot point against the damage.",
        "{name} spends {count} plot points against the damage.",
        n,
    ),
    place="told",
)


class ReduceDamageParams(Model):
    roll: Id = piece(IncomingDamage, pgettext_lazy("cortex", "Damage"))
    points: int = points_field()
    stun_first: bool = field(False, _("Cancel stun before wounds"))


class RollOffDamageParams(ReduceDamageParams):
    """The same values, in a class of their own because their dialog offers other amounts."""


def _pay(table: Table[Options], params: ReduceDamageParams, way: Reduction) -> IncomingDamage:
    incoming = table.get(params.roll, IncomingDamage)
    incoming.require(table, REDUCE)
    if way not in allowed_ways(table.options.damage_reduction):
        raise Refused(gettext("This table's house rules do not allow that way."))
    victim = incoming.victim(table)
    spend_points(victim, params.points)
    table.say(REDUCES(name=victim, count=params.points))
    return incoming


def _land_reduced(table: Table[Options], incoming: IncomingDamage, cancelled: int, *, stun_first: bool) -> Model:
    incoming.damage = incoming.damage.less(cancelled, stun_first=stun_first)
    incoming.declined.append(REDUCE)  # damage is reduced only once
    return incoming.proceed(table)


@resolver.action(
    _("Reduce the damage"),
    id="reduce_damage",
    help=_("The house way: each point cancels a set amount, wounds first."),
    result=Damage,
)
def reduce_damage(table: Table[Options], params: ReduceDamageParams) -> Model:
    """Spend plot points, at a set rate, against damage that is about to land."""
    incoming = _pay(table, params, Reduction.HOUSE)
    if params.points > points_to_cancel(incoming.damage.total, table.options):
        raise Refused(gettext("That is more points than there is damage."), field="points")
    return _land_reduced(table, incoming, damage_cancelled(params.points, table.options), stun_first=params.stun_first)


def odds_after_reduction(
    victim: Character, damage: Damage, way: Reduction, points: int, *, stun_first: bool = False
) -> Odds:
    """The chance of each condition in which the victim may end."""

    def condition(cancelled: int) -> Condition:
        return after_damage(victim, damage.less(cancelled, stun_first=stun_first)).condition()

    if way is Reduction.OFFICIAL:
        return odds_of(Condition, condition, sum_of(plot_die(points, victim.house_rules).sides))
    return odds_of(Condition, lambda: condition(damage_cancelled(points, victim.house_rules)))


def roll_off_damage_odds(view: View[Options], params: RollOffDamageParams) -> Odds:
    incoming, die = known_roll(view, params.roll, IncomingDamage), plot_die(params.points, view.options)
    victim, damage, least, most = incoming.victim(view), incoming.damage, len(die.sides), die.size
    view.say(CANCELS(damage=describe_damage(damage), die=str(die), least=least, most=most, mean=(least + most) / 2))
    return odds_after_reduction(victim, damage, Reduction.OFFICIAL, params.points, stun_first=params.stun_first)


@resolver.action(
    _("Roll against the damage"),
    id="roll_off_damage",
    help=_("The official way: the points buy a die, and what it shows is cancelled, wounds first."),
    result=Damage,
    odds=roll_off_damage_odds,
)
def roll_off_damage(table: Table[Options], params: RollOffDamageParams) -> Model:
    """Buy a die with plot points, and cancel that much of the damage. Its odds are by the victim's condition."""
    incoming = _pay(table, params, Reduction.OFFICIAL)
    victim = incoming.victim(table)
    cancelled = roll_amount(table, victim, plot_die(params.points, table.options), Amount.CANCELLED)
    hurt = after_damage(victim, incoming.damage.less(cancelled, stun_first=params.stun_first))
    ROLL_OFF_DAMAGE.settles(table, victim, hurt.condition(), total=cancelled)
    return _land_reduced(table, incoming, cancelled, stun_first=params.stun_first)
