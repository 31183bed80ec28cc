"""Taking damage: plot points may soften it, then it lands and calls for its tests."""

from __future__ import annotations

from django.utils.translation import gettext, ngettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.cortex.character import MAX_HARM, Character, Condition
from systems.cortex.damage import Damage, condition_after, suffer
from systems.cortex.dice import StepDie
from systems.cortex.endurance import Due, Stake, call_for
from systems.cortex.outcomes import AVERAGE, sum_of
from systems.cortex.pools import Part, Pool, Term, require_points
from systems.cortex.rolls import Pending, point_choices, require_peek
from systems.cortex.sheet_parts import DamageType
from systems.cortex.system import MAX_PLOT_POINTS, Options, Reduction, resolver
from systems.resolver import (
    Choice,
    Decision,
    Id,
    Line,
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

THREATENS = Message("cortex.threatens", _("{name} may spend plot points against {damage}."))
INCOMING = Message("cortex.incoming", _("{name} is about to take {damage}: {condition}"))
TAKES = Message("cortex.takes", _("{name} takes {damage}."))
TO_SHOCK = Message("cortex.to_shock", _("{name} is out cold, so the stun becomes shock."))
NOW = Message("cortex.now", _("{name} is now: {condition}"))
HOUSE = Message("cortex.house", _("House way, for {points}: {damage} left."))
OFFICIAL = Message(
    "cortex.official", _("Official way, for {points}: a {die} cancels {least} to {most}, {mean} on average.")
)
REDUCES = Message(
    "cortex.reduces",
    lambda n: ngettext(
        "{name} spends {count} plot point against the damage.",
        "{name} spends {count} plot points against the damage.",
        n,
    ),
)

REDUCE = "reduce"


def allowed_ways(options: Options) -> list[Reduction]:
    either = options.damage_reduction is Reduction.EITHER
    return [Reduction.HOUSE, Reduction.OFFICIAL] if either else [options.damage_reduction]


def _forecast(damage: Damage, way: Reduction, points: int, *, stun_first: bool = False) -> Line:
    if way is Reduction.HOUSE:
        return HOUSE(points=points, damage=damage.less(points, stun_first=stun_first).told())
    die = StepDie(points)
    least = len(die.sides)
    return OFFICIAL(points=points, die=str(die), least=least, most=die.size, mean=(least + die.size) / 2)


@resolver.kind("harm", pgettext_lazy("cortex", "Damage"))
class Harm(Pending):
    befalls = True

    damage: Damage = Damage()
    tests: list[Due] = []
    """Those of a called shot, made before the knock-out test."""

    def victim(self, view: View[Options]) -> Character:
        return view.get(self.about[0], Character)

    def decisions(self, table: Table[Options]) -> list[Decision]:
        victim = self.victim(table)
        points = 0 if victim.dead else min(victim.plot_points, self.damage.wounds or self.damage.stun)
        choices = [
            Choice(
                _forecast(self.damage, way, points),
                "cortex.reduce_damage",
                {"roll": self.id, "way": way.value, "points": points},
                dialog=True,
            )
            for way in allowed_ways(table.options)
            if points
        ]
        prompt = INCOMING(name=victim, damage=self.damage.told(), condition=condition_after(victim, self.damage))
        return [
            Decision(REDUCE, victim, prompt, choices, pgettext_lazy("cortex", "Take it"), essential=bool(victim.owner))
        ]

    def standing(self, table: Table[Options]) -> Damage:
        return self.damage

    def settle(self, table: Table[Options]) -> Damage:
        victim = self.victim(table)
        before = victim.condition()
        suffer(victim, self.damage)
        table.say(TAKES(name=victim, damage=self.damage.told()))
        if victim.unconscious and self.damage.stun:
            table.say(TO_SHOCK(name=victim))
        if victim.condition() not in (before, Condition.HURT):
            table.say(NOW(name=victim, condition=victim.condition()))
        tests = list(self.tests)
        if self.damage.total and victim.reeling:
            victim.peril.knockout = victim.peril.knockout or AVERAGE
            tests.append(Due(stake=Stake.KNOCKOUT, difficulty=victim.peril.knockout))
        call_for(table, victim, *tests)
        return self.damage


def inflict(table: Table[Options], victim: Character, damage: Damage, *tests: Due) -> Damage:
    harm = Harm(damage=damage, tests=list(tests))
    harm.begin(table, victim)
    if not harm.head.deleted:
        table.say(THREATENS(name=victim, damage=damage.told()))
    return harm.damage


class DamageParams(Model):
    target: Id = piece(Character, pgettext_lazy("cortex", "Victim"))
    amount: int = field(
        ..., pgettext_lazy("cortex", "Damage"), ge=0, le=MAX_HARM, chips=[Option(n, str(n)) for n in (1, 2, 3, 5, 8)]
    )
    damage_type: DamageType = field(DamageType.BASIC, pgettext_lazy("cortex", "Damage type"))


@resolver.action(_("Deal damage"), help=_("For falls, fires and the like. Armour does not count."))
def damage(table: Table[Options], params: DamageParams) -> Damage:
    """Deal damage with no attack. A player may do so only to their own character."""
    victim = table.get(params.target, Character)
    table.require_control(victim, field="target")
    return inflict(table, victim, Damage.of(params.amount, params.damage_type))


class ReduceParams(Model):
    roll: Id = piece(Harm, pgettext_lazy("cortex", "Damage"))
    points: int = field(1, pgettext_lazy("cortex", "Plot points"), ge=1, le=MAX_PLOT_POINTS, choices=point_choices)
    way: Reduction = field(
        Reduction.EITHER,
        pgettext_lazy("cortex", "Way"),
        choices=lambda view, draft: [Option(way.value, way.label) for way in allowed_ways(view.options)],
    )
    stun_first: bool = field(False, _("Cancel stun before wounds"))

    def chosen_way(self, options: Options) -> Reduction:
        way = allowed_ways(options)[0] if self.way is Reduction.EITHER else self.way
        if way not in allowed_ways(options):
            raise Refused(gettext("This table's house rules do not allow that way."), field="way")
        return way


def odds_after_reduction(
    victim: Character, damage: Damage, way: Reduction, points: int, *, stun_first: bool = False
) -> Odds:
    cancelled = sum_of(StepDie(points).sides) if way is Reduction.OFFICIAL else sum_of([]) + points
    return odds_of(
        Condition, lambda total: condition_after(victim, damage.less(total, stun_first=stun_first)), cancelled
    )


def reduction_odds(view: View[Options], params: ReduceParams) -> Odds:
    harm = require_peek(view, params.roll, Harm)
    victim = harm.victim(view)
    for way in allowed_ways(view.options):
        view.say(_forecast(harm.damage, way, params.points, stun_first=params.stun_first))
    way = params.chosen_way(view.options)
    return odds_after_reduction(victim, harm.damage, way, params.points, stun_first=params.stun_first)


@resolver.action(_("Reduce the damage"), result=Damage, odds=reduction_odds)
def reduce_damage(table: Table[Options], params: ReduceParams) -> Model:
    """Spend plot points against damage that is about to land, once. Its odds are by the victim's condition."""
    harm = table.get(params.roll, Harm)
    harm.require(table, REDUCE)
    victim, way, cancelled = harm.victim(table), params.chosen_way(table.options), params.points
    require_points(victim, params.points)
    victim.plot_points -= params.points
    table.say(REDUCES(name=victim, count=params.points))
    if way is Reduction.OFFICIAL:
        cancelled = Pool(victim, [Part(Term.PLOT_DIE, StepDie(params.points))]).throw(table).total
    harm.damage = harm.damage.less(cancelled, stun_first=params.stun_first)
    harm.declined.append(REDUCE)
    return harm.proceed(table)
