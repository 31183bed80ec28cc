"""Taking damage: it waits for the victim's plot points, then lands and calls for its tests."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.cortex.character import MAX_HARM, Character, Condition
from systems.cortex.damage import Damage, after, suffer
from systems.cortex.endurance import Due, Stake, call_for
from systems.cortex.outcomes import AVERAGE, EASY
from systems.cortex.rolls import QUICK_CHOICES, SPEND, Pending
from systems.cortex.sheet_parts import DamageType
from systems.cortex.system import Options, Reduction, resolver
from systems.resolver import (
    Choice,
    Decision,
    Id,
    Line,
    Message,
    Model,
    Table,
    View,
    field,
    number_chips,
    piece,
)

THREATENS = Message("cortex.threatens", _("{name} may spend plot points against {damage}."))
INCOMING = Message("cortex.incoming", _("{name} is about to take {damage}: {condition}"))
TAKES = Message("cortex.takes", _("{name} takes {damage}."))
TO_SHOCK = Message("cortex.to_shock", _("{name} is out cold, so the stun becomes shock."))
NOW = Message("cortex.now", _("{name} is now: {condition}"))
WITH_TEST = Message("cortex.with_test", _("{condition}, and a knock-out test"))
HOUSE = Message("cortex.house", _("Cancel point for point…"))
OFFICIAL = Message("cortex.official", _("Buy a die against it…"))

REDUCE = "reduce"


def allowed_ways(options: Options) -> list[Reduction]:
    either = options.damage_reduction is Reduction.EITHER
    return [Reduction.HOUSE, Reduction.OFFICIAL] if either else [options.damage_reduction]


def outlook(victim: Character, damage: Damage) -> Line | Condition:
    hurt = after(victim, damage)
    return WITH_TEST(condition=hurt.condition()) if hurt.reeling and damage.total else hurt.condition()


@resolver.kind("harm", pgettext_lazy("cortex", "Damage"))
class Harm(Pending):
    befalls = True

    damage: Damage = Damage()
    tests: list[Due] = []
    """Those of a called shot, made before the knock-out test."""

    def victim(self, view: View[Options]) -> Character:
        return view.get(self.about[0], Character)

    def decisions(self, table: Table[Options]) -> list[Decision]:
        victim, ways, choices = self.victim(table), allowed_ways(table.options), list[Choice]()
        if victim.plot_points and self.damage.total and not victim.dead:
            if Reduction.HOUSE in ways:
                choices += islice(self._reprieves(victim), QUICK_CHOICES)
                choices.append(Choice(HOUSE(), "cortex.reduce_damage", {"roll": self.id}, dialog=True))
            if Reduction.OFFICIAL in ways:
                choices.append(Choice(OFFICIAL(), "cortex.roll_off_damage", {"roll": self.id}, dialog=True))
        prompt = INCOMING(name=victim, damage=self.damage.told(), condition=outlook(victim, self.damage))
        return [
            Decision(REDUCE, victim, prompt, choices, pgettext_lazy("cortex", "Take it"), essential=bool(victim.owner))
        ]

    def _reprieves(self, victim: Character) -> Iterator[Choice]:
        """The fewest points that spare the victim each worse fate."""
        fate = outlook(victim, self.damage)
        for points in range(1, min(victim.plot_points, self.damage.total) + 1):
            if fate != (fate := outlook(victim, self.damage.less(points))):
                yield Choice(
                    SPEND(count=points, reading=fate), "cortex.reduce_damage", {"roll": self.id, "points": points}
                )

    def standing(self, table: Table[Options]) -> Damage:
        return self.damage

    def settle(self, table: Table[Options]) -> Damage:
        victim = self.victim(table)
        before = victim.condition()
        suffer(victim, self.damage)
        table.say(TAKES(name=victim, damage=self.damage.told()), to=victim.readers())
        if victim.unconscious and self.damage.stun:
            table.say(TO_SHOCK(name=victim), to=victim.readers())
        if victim.condition() not in (before, Condition.HURT):
            table.say(NOW(name=victim, condition=victim.condition()))
        tests = list(self.tests)
        if victim.dying and not victim.peril.dying and table.options.dying_test_at_once:
            victim.peril.dying = EASY
            tests.append(Due(stake=Stake.DYING, difficulty=EASY))
        if self.damage.total and victim.reeling:
            victim.peril.knockout = victim.peril.knockout or AVERAGE
            tests.append(Due(stake=Stake.KNOCKOUT, difficulty=victim.peril.knockout))
        call_for(table, victim, *tests)
        return self.damage


def inflict(table: Table[Options], victim: Character, damage: Damage, *tests: Due) -> Damage:
    harm = Harm(damage=damage, tests=list(tests))
    harm.begin(table, victim)
    if not harm.head.deleted:
        table.say(THREATENS(name=victim, damage=damage.told()), to=victim.readers())
    return harm.damage


class DamageParams(Model):
    target: Id = piece(Character, pgettext_lazy("cortex", "Victim"))
    amount: int = field(..., pgettext_lazy("cortex", "Damage"), ge=0, le=MAX_HARM, chips=number_chips(1, 2, 3, 5, 8))
    damage_type: DamageType = field(DamageType.BASIC, pgettext_lazy("cortex", "Damage type"))


@resolver.action(_("Deal damage"), id="damage", help=_("For falls, fires and the like. Armour does not count."))
def damage(table: Table[Options], params: DamageParams) -> Damage:
    """Deal damage with no attack. A player may do so only to their own character."""
    victim = table.get(params.target, Character)
    table.require_control(victim, field="target")
    return inflict(table, victim, Damage.of(params.amount, params.damage_type))
