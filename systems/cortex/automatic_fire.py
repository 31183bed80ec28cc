"""Bursts, and automatic fire on a zone."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import cycle, islice

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.cortex.attacks import Armed, Strike, expose, strike_odds, weapon_choices
from systems.cortex.blows import Aim, AttackResult, Blow
from systems.cortex.character import MAX_ROWS, Character
from systems.cortex.defences import Reach
from systems.cortex.dialogs import opponents
from systems.cortex.outcomes import Outcome
from systems.cortex.pools import Step, Term
from systems.cortex.rolls import Roll
from systems.cortex.sheet_parts import Weapon
from systems.cortex.system import Options, resolver
from systems.resolver import Id, Invalid, Line, Message, Model, Name, Odds, Refused, Table, View, field, piece

BURSTS = Message("cortex.bursts", _("{name} fires a burst at {target}."))
SPRAYS = Message("cortex.sprays", _("{name} fires a loose burst."))
SWEEPS = Message("cortex.sweeps", _("{name} sweeps a zone with automatic fire."))
SWEEP_TOTAL = Message("cortex.sweep_total", _("everyone in the zone must beat {total}."))
SWEEP_FAILS = Message("cortex.sweep_fails", _("{outcome} for the whole zone."))


BURST_STEPS = 2
BURST_SHOTS = 3


class Automatic(Armed):
    weapon: Name = field(..., _("Weapon"), choices=partial(weapon_choices, automatic=True))

    def weapon_of(self, attacker: Character) -> Weapon | None:
        weapon = super().weapon_of(attacker)
        if not (weapon and weapon.automatic and weapon.ranged):
            raise Refused(gettext("That takes an automatic ranged weapon."), field="weapon")
        return weapon


class Volley(Model):
    attacks: list[AttackResult]


def _land_in_turn(table: Table[Options], blows: Sequence[Blow]) -> Volley:
    results = []
    for blow in blows:
        target = blow.target(table)
        expose(table, blow)
        result = blow.begin(table, blow.roller(table), target)
        if isinstance(result, AttackResult) and not target.head.hidden:
            results.append(result)
    return Volley(attacks=results)


class BurstParams(Automatic, Strike):
    def steps(self, weapon: Weapon | None) -> list[Step]:
        return [*super().steps(weapon), Step(Term.BURST, BURST_STEPS)]


@resolver.action(
    pgettext_lazy("cortex", "Tight burst"),
    id="burst",
    help=_("One attack, at +2 steps."),
    result=AttackResult,
    odds=strike_odds,
)
def burst(table: Table[Options], params: BurstParams) -> Model:
    """Put a whole burst into one attack, at two steps more and normal damage."""
    return params.deliver(table, Blow, BURSTS)


class Spray(Automatic):
    targets: list[Id] = piece(Character, pgettext_lazy("cortex", "Targets"), choices=opponents)

    def blows(self, view: View[Options], weapon: Weapon | None, limit: int) -> list[Blow]:
        targets = dict.fromkeys(self.targets)
        if not 1 <= len(targets) <= limit or self.actor in targets:
            raise Invalid(gettext("Choose 1 to {limit} other characters.").format(limit=limit), field="targets")
        return [self.blow(view, Blow, weapon, target) for target in targets]


class SpreadParams(Spray):
    def steps(self, weapon: Weapon | None) -> list[Step]:
        return [*super().steps(weapon), Step(Term.BURST, -BURST_STEPS)]


def _hit_or_miss(odds: Odds) -> Odds:
    hit = odds[Outcome.SUCCESS] + odds[Outcome.CRITICAL]
    return {Aim.HIT: hit, Aim.MISS: 1 - hit}


def spread_odds(view: View[Options], params: SpreadParams) -> Odds:
    """Those of the first of the three attacks."""
    pool, weapon = params.wind_up(view)
    return _hit_or_miss(pool.forecast(view, params.blows(view, weapon, BURST_SHOTS)[0].difficulty()))


@resolver.action(
    pgettext_lazy("cortex", "Loose burst"),
    id="spread_burst",
    help=_("Three attacks at −2 steps, shared among up to three targets."),
    odds=spread_odds,
)
def spread_burst(table: Table[Options], params: SpreadParams) -> Volley:
    """Make three attacks for one action, at two steps less, dealt round the targets. A plot die goes on the first."""
    pool, weapon = params.wind_up(table)
    blows = [
        blow.model_copy(deep=True) for blow in islice(cycle(params.blows(table, weapon, BURST_SHOTS)), BURST_SHOTS)
    ]
    table.say(SPRAYS(name=pool.character))
    pool.tell(table)
    for blow in blows:
        blow.throw, pool = pool.throw(table, quietly=True), replace(pool, plot_points=0)
        table.say(blow.throw.told(pool.character))
    return _land_in_turn(table, blows)


@resolver.kind("sweep", pgettext_lazy("cortex", "Automatic fire"))
class Sweep(Roll):
    blows: list[Blow] = []

    def reading(self, table: Table[Options]) -> Line:
        return SWEEP_FAILS(outcome=Aim.MISS) if self.throw.hopeless else SWEEP_TOTAL(total=self.throw.total)

    def standing(self, table: Table[Options]) -> Volley:
        return Volley(attacks=[])

    def land(self, table: Table[Options]) -> Volley:
        present = [blow for blow in self.blows if table.find(blow.about[-1], Character)]
        shared = {"throw": self.throw, "reach": Reach.ZONE}
        return _land_in_turn(table, [blow.model_copy(update=shared, deep=True) for blow in present])


def sweep_odds(view: View[Options], params: Spray) -> Odds:
    """Against someone in the open who does not defend."""
    return _hit_or_miss(params.wind_up(view)[0].odds(view, 0))


@resolver.action(
    pgettext_lazy("cortex", "Automatic fire"),
    id="autofire",
    help=_("Everyone in a zone 1.5 to 3 m long defends, or is hit."),
    result=Volley,
    odds=sweep_odds,
)
def autofire(table: Table[Options], params: Spray) -> Model:
    """Roll once against everyone in a zone. Each may use the innate defence or dodge, and is otherwise hit."""
    pool, weapon = params.wind_up(table)
    sweep = Sweep(blows=params.blows(table, weapon, MAX_ROWS))
    table.say(SWEEPS(name=pool.character))
    sweep.throw = pool.throw(table)
    return sweep.begin(table, pool.character)
