"""Automatic weapons: bursts, and automatic fire on a zone."""

from collections.abc import Collection, Sequence
from typing import Any

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.cortex.actions.combat.attack_roll import AttackResult, AttackRoll
from systems.cortex.actions.combat.attacking import (
    PreparedAttack,
    attack_one_target,
    cover_against,
    engage_target,
    new_attack_roll,
    one_target_odds,
    prepare_attack,
)
from systems.cortex.actions.combat.params import OneTargetParams, SeveralTargetsParams, WeaponParams
from systems.cortex.actions.combat.weapons import draw_weapon, range_step
from systems.cortex.actions.costs import actor_of
from systems.cortex.actions.rolls.pools import explained_odds
from systems.cortex.actions.rolls.roll import Roll
from systems.cortex.actions.rolls.types import AUTOFIRE, BURST, SPREAD_BURST
from systems.cortex.actions.waiting import begin
from systems.cortex.options import Options
from systems.cortex.rules.combat.attacks import UNDEFENDED_DIFFICULTY, AttackOutcome, difficulty_to_hit
from systems.cortex.rules.combat.defences import Reach
from systems.cortex.rules.guns import LOOSE_BURST, TIGHT_BURST_STEPS, share_loose_burst
from systems.cortex.rules.rolls.outcomes import chance_of_success, odds_against
from systems.cortex.rules.rolls.pools import Step, Term
from systems.cortex.sheets.character import Character
from systems.cortex.sheets.fields import MAX_ROWS
from systems.cortex.sheets.rows import Weapon
from systems.cortex.system import resolver
from systems.resolver import Invalid, Line, Message, Model, Name, Odds, Refused, RollType, Table, View, field

BURSTS = Message("cortex.bursts", _("{name} fires a burst at {target}."), place="told")
SPRAYS = Message("cortex.sprays", _("{name} fires a loose burst."), place="told")
SWEEPS = Message("cortex.sweeps", _("{name} sweeps a zone with automatic fire."), place="told")
SWEEP_TOTAL = Message("cortex.sweep_total", _("Everyone in the zone must beat {total}."))
IN_THE_OPEN = Message(
    "cortex.in_the_open", _("With neither defence nor cover, only a botch misses. Damage counts from {difficulty}.")
)
SWEEP_FAILS = Message("cortex.sweep_fails", _("{outcome} for the whole zone."))


def _required_weapon_field() -> Any:
    return field(..., _("Weapon"))


class BurstParams(OneTargetParams, WeaponParams):
    weapon: Name = _required_weapon_field()


class VolleyParams(SeveralTargetsParams, WeaponParams):
    """Those of a loose burst and of automatic fire."""

    weapon: Name = _required_weapon_field()


class VolleyResult(Model):
    attacks: list[AttackResult]


def _prepare(
    view: View[Options], roll: RollType, params: BurstParams | VolleyParams, burst_steps: int = 0
) -> PreparedAttack:
    attacker = actor_of(view, params)
    weapon = draw_weapon(attacker, params)
    if not (weapon and weapon.automatic and weapon.ranged):
        raise Refused(gettext("That takes an automatic ranged weapon."), field="weapon")
    steps = range_step(weapon, params.range, view.options), Step(Term.BURST, burst_steps)
    return prepare_attack(view, roll, attacker, weapon, params, *steps)


def _rolls_by_target(view: View[Options], params: VolleyParams, weapon: Weapon | None, limit: int) -> list[AttackRoll]:
    targets = dict.fromkeys(params.targets)
    if not 1 <= len(targets) <= limit or params.actor in targets:
        raise Invalid(gettext("Choose 1 to {limit} other characters.").format(limit=limit), field="targets")
    return [new_attack_roll(view, AttackRoll, params, weapon, target) for target in targets]


def _play_in_turn(table: Table[Options], rolls: Sequence[AttackRoll]) -> VolleyResult:
    results = []
    for roll in rolls:
        target = roll.target(table)
        engage_target(table, roll)
        result = begin(table, roll, roll.roller(table), target)
        if isinstance(result, AttackResult) and not target.head.hidden:
            results.append(result)
    return VolleyResult(attacks=results)


def _hit_or_miss(odds: Odds) -> Odds:
    hit = chance_of_success(odds)
    return {AttackOutcome.HIT: hit, AttackOutcome.MISS: 1 - hit}


def burst_odds(view: View[Options], params: BurstParams) -> Odds:
    return one_target_odds(view, params, _prepare(view, BURST, params, view.options[TIGHT_BURST_STEPS]))


@resolver.action(
    pgettext_lazy("cortex", "Tight burst"),
    id="burst",
    help=_("The whole burst goes into one attack."),
    result=AttackResult,
    odds=burst_odds,
)
def burst(table: Table[Options], params: BurstParams) -> Model:
    """Put a whole burst into one attack, with a bonus to the skill and normal damage."""
    return attack_one_target(table, params, _prepare(table, BURST, params, table.options[TIGHT_BURST_STEPS]), BURSTS)


def spread_burst_odds(view: View[Options], params: VolleyParams) -> Odds:
    """Those of its first attack."""
    pool, weapon = _prepare(view, SPREAD_BURST, params, view.options[LOOSE_BURST].skill_steps)
    first = _rolls_by_target(view, params, weapon, view.options[LOOSE_BURST].attacks)[0]
    return _hit_or_miss(explained_odds(view, pool, first.difficulty(view.options)))


@resolver.action(
    pgettext_lazy("cortex", "Loose burst"),
    id="spread_burst",
    help=_("Several attacks, shared among the targets."),
    odds=spread_burst_odds,
)
def spread_burst(table: Table[Options], params: VolleyParams) -> VolleyResult:
    """Make several attacks for one action, at a penalty, dealt round the targets. A plot die goes on the first."""
    pool, weapon = _prepare(table, SPREAD_BURST, params, table.options[LOOSE_BURST].skill_steps)
    by_target = _rolls_by_target(table, params, weapon, table.options[LOOSE_BURST].attacks)
    shared = share_loose_burst(by_target, table.options)
    rolls = [roll.model_copy(deep=True) for roll in shared]
    table.say(SPRAYS(name=pool.character))
    pool.explain(table)
    for roll in rolls:
        roll.note_ambush(table, pool.character)
        roll.throw, pool = pool.throw(table, quietly=True), pool.without_plot_die()
        table.say(roll.throw.describe(pool.character))
    return _play_in_turn(table, rolls)


@resolver.kind("sweep", pgettext_lazy("cortex", "Automatic fire"))
class AutofireRoll(Roll):
    """One throw for a whole zone. Once it stands, it becomes an attack on each target."""

    blows: list[AttackRoll] = []

    def waits_on(self, table: Table[Options]) -> Collection[str]:
        return [roll.about[-1] for roll in self.blows]

    def reading(self, table: Table[Options]) -> Line:
        return SWEEP_FAILS(outcome=AttackOutcome.MISS) if self.throw.hopeless else SWEEP_TOTAL(total=self.throw.total)

    def standing(self, table: Table[Options]) -> VolleyResult:
        return VolleyResult(attacks=[])

    def tell_triggers(self, table: Table[Options]) -> None:
        """It is the first attack that does so, once its target has answered: the odds too are against that one."""

    def land(self, table: Table[Options]) -> VolleyResult:
        present = [roll for roll in self.blows if table.find(roll.about[-1], Character)]
        rolls = [roll.model_copy(update={"reach": Reach.ZONE}, deep=True) for roll in present]
        for place, roll in enumerate(rolls):
            roll.throw = self.throw.model_copy(update={"made_for": ""} if place else {})
        return _play_in_turn(table, rolls)


def autofire_odds(view: View[Options], params: VolleyParams) -> Odds:
    """Against the first target, if they do not defend."""
    pool = _prepare(view, AUTOFIRE, params).pool
    if cover := cover_against(view, params, next(iter(params.targets), "")):
        return _hit_or_miss(explained_odds(view, pool, difficulty_to_hit(0, cover, view.options)))
    pool.explain(view)
    view.say(IN_THE_OPEN(difficulty=view.options[UNDEFENDED_DIFFICULTY]))
    return _hit_or_miss(odds_against(pool.sides, 0, view.options))


@resolver.action(
    pgettext_lazy("cortex", "Automatic fire"),
    id="autofire",
    help=_("Everyone in the zone defends, or is hit."),
    result=VolleyResult,
    odds=autofire_odds,
)
def autofire(table: Table[Options], params: VolleyParams) -> Model:
    """Roll once against everyone in a zone. Each may use the innate defence or dodge, and is otherwise hit."""
    pool, weapon = _prepare(table, AUTOFIRE, params)
    rolls = _rolls_by_target(table, params, weapon, MAX_ROWS)
    for roll in rolls:
        roll.note_ambush(table, pool.character)
    table.say(SWEEPS(name=pool.character))
    return begin(table, AutofireRoll(blows=rolls, throw=pool.throw(table)), pool.character)
