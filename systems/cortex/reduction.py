"""Plot points against damage: the house way cancels one a point, and the official way rolls a die."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from django.utils.translation import gettext, ngettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.cortex.character import Character, Condition
from systems.cortex.damage import Damage, after
from systems.cortex.dialogs import in_dialog, point_choices
from systems.cortex.dice import StepDie
from systems.cortex.harm import REDUCE, Harm, allowed_ways
from systems.cortex.outcomes import sum_of
from systems.cortex.pools import roll_amount, spend
from systems.cortex.rolls import require_peek
from systems.cortex.system import MAX_PLOT_POINTS, Options, Reduction, resolver
from systems.resolver import (
    Draft,
    Id,
    Message,
    Model,
    Odds,
    Option,
    Refused,
    Table,
    View,
    field,
    odds_of,
    piece,
)

CANCELS = Message("cortex.cancels", _("Against {damage}, a {die} cancels {least} to {most}: {mean} on average."))
REDUCES = Message(
    "cortex.reduces",
    lambda n: ngettext(
        "{name} spends {count} plot point against the damage.",
        "{name} spends {count} plot points against the damage.",
        n,
    ),
)


def _damage_in(view: View[Options], draft: Draft) -> Damage:
    harm = view.peek(draft.get("roll"), Harm)
    return harm.damage if harm and in_dialog(view, draft) else Damage()


def _useful_points(view: View[Options], draft: Draft) -> Sequence[Option]:
    return point_choices(view, draft)[: _damage_in(view, draft).total]


def _dice_on_sale(view: View[Options], draft: Draft) -> Sequence[Option]:
    return [Option(each.value, f"{each.value} → {StepDie(each.value)}") for each in point_choices(view, draft)]


def _is_mixed(view: View[Options], draft: Draft) -> bool:
    damage = _damage_in(view, draft)
    return bool(damage.stun and damage.wounds)


def _points_field(choices: Callable[[View[Options], Draft], Sequence[Option]]) -> Any:
    return field(1, pgettext_lazy("cortex", "Plot points"), ge=1, le=MAX_PLOT_POINTS, choices=choices)


class ReduceParams(Model):
    roll: Id = piece(Harm, pgettext_lazy("cortex", "Damage"))
    points: int = _points_field(_useful_points)
    stun_first: bool = field(False, _("Cancel stun before wounds"), when=_is_mixed)

    def pay(self, table: Table[Options], way: Reduction) -> Harm:
        harm = table.get(self.roll, Harm)
        harm.require(table, REDUCE)
        if way not in allowed_ways(table.options):
            raise Refused(gettext("This table's house rules do not allow that way."))
        victim = harm.victim(table)
        spend(victim, self.points)
        table.say(REDUCES(name=victim, count=self.points))
        return harm

    def cancel(self, table: Table[Options], harm: Harm, cancelled: int) -> Model:
        harm.damage = harm.damage.less(cancelled, stun_first=self.stun_first)
        harm.declined.append(REDUCE)
        return harm.proceed(table)


@resolver.action(
    _("Reduce the damage"),
    id="reduce_damage",
    help=_("The house way: each point cancels one, wounds first."),
    result=Damage,
)
def reduce_damage(table: Table[Options], params: ReduceParams) -> Model:
    """Spend plot points, one for one, against damage that is about to land."""
    harm = params.pay(table, Reduction.HOUSE)
    if params.points > harm.damage.total:
        raise Refused(gettext("That is more points than there is damage."), field="points")
    return params.cancel(table, harm, params.points)


class RollOffParams(ReduceParams):
    points: int = _points_field(_dice_on_sale)


def odds_after_reduction(
    victim: Character, damage: Damage, way: Reduction, points: int, *, stun_first: bool = False
) -> Odds:
    cancelled = sum_of(StepDie(points).sides) if way is Reduction.OFFICIAL else sum_of([]) + points
    return odds_of(
        Condition, lambda total: after(victim, damage.less(total, stun_first=stun_first)).condition(), cancelled
    )


def roll_off_odds(view: View[Options], params: RollOffParams) -> Odds:
    harm, die = require_peek(view, params.roll, Harm), StepDie(params.points)
    victim, least = harm.victim(view), len(die.sides)
    view.say(CANCELS(damage=harm.damage.told(), die=str(die), least=least, most=die.size, mean=(least + die.size) / 2))
    return odds_after_reduction(victim, harm.damage, Reduction.OFFICIAL, params.points, stun_first=params.stun_first)


@resolver.action(
    _("Roll against the damage"),
    id="roll_off_damage",
    help=_("The official way: the points buy a die, and what it shows is cancelled, wounds first."),
    result=Damage,
    odds=roll_off_odds,
)
def roll_off_damage(table: Table[Options], params: RollOffParams) -> Model:
    """Buy a die with plot points, and cancel that much of the damage. Its odds are by the victim's condition."""
    harm = params.pay(table, Reduction.OFFICIAL)
    return params.cancel(table, harm, roll_amount(table, harm.victim(table), StepDie(params.points)))
