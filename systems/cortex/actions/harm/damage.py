"""Taking damage: it waits for the victim's plot points, then lands and calls for its tests."""

from collections.abc import Collection, Iterator
from itertools import islice

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.cortex.actions.harm.endurance import call_for_tests
from systems.cortex.actions.harm.perils import DueTest, warn_of_death
from systems.cortex.actions.harm.wounds import after_damage, describe_damage, mark_damage
from systems.cortex.actions.rolls.roll import QUICK_CHOICES, SPEND
from systems.cortex.actions.waiting import begin
from systems.cortex.options import Options
from systems.cortex.rules.harm.damage import Damage, DamageType
from systems.cortex.rules.harm.endurance import Peril
from systems.cortex.rules.harm.wounds import DYING_TEST, KNOCK_OUT_TEST, Condition
from systems.cortex.rules.plot_points import Reduction, allowed_ways, damage_cancelled, points_to_cancel
from systems.cortex.sheets.character import Character
from systems.cortex.sheets.fields import MAX_HARM
from systems.cortex.system import resolver
from systems.resolver import Choice, Decision, Id, Line, Message, Model, Table, View, Waiting, field, piece

THREATENS = Message("cortex.threatens", _("{name} may spend plot points against {damage}."), place="working")
INCOMING = Message("cortex.incoming", _("{name} is about to take {damage}, and would then be: {condition}"))
TAKES = Message("cortex.takes", _("{name} takes {damage}."), place="outcome", tone="bad", final=True)
TO_SHOCK = Message("cortex.to_shock", _("{name} is out cold, so the stun becomes shock."), place="working")
NOW = Message(
    "cortex.now",
    _("{name} is now: {condition}"),
    sentences={
        Condition.SERIOUSLY_WOUNDED: pgettext_lazy("cortex", "{name} is seriously wounded."),
        Condition.DYING: pgettext_lazy("cortex", "{name} is dying."),
        Condition.DEAD: pgettext_lazy("cortex", "{name} is dead."),
    },
    place="outcome",
    final=True,
    topic="condition",
)
WITH_TEST = Message("cortex.with_test", _("{condition}, with a test to stay conscious"))
HOUSE = Message("cortex.house", _("Soften it with plot points…"))
HOUSE_AT = Message("cortex.house_at", _("Cancel {damage} for each point…"))
OFFICIAL = Message("cortex.official", _("Buy a die to soften it…"))

REDUCE = "reduce"
"""The key of the victim's decision."""


def _outlook(victim: Character, damage: Damage) -> Line | Condition:
    """The condition in which this damage would leave the victim."""
    hurt = after_damage(victim, damage)
    return WITH_TEST(condition=hurt.condition()) if hurt.reeling and damage.total else hurt.condition()


@resolver.kind("harm", pgettext_lazy("cortex", "Damage"))
class IncomingDamage(Waiting):
    cancel_label = _("Cancel the damage")
    precedence = 1  # before the next attack of a loose burst

    damage: Damage = Damage()
    tests: list[DueTest] = []
    """Those of a called shot, made before the knock-out test."""

    def victim(self, view: View[Options]) -> Character:
        return view.get(self.about[0], Character)

    def waits_on(self, table: Table[Options]) -> Collection[str]:
        return self.about[:1]

    def decisions(self, table: Table[Options]) -> list[Decision]:
        victim, ways, choices = self.victim(table), allowed_ways(table.options.damage_reduction), list[Choice]()
        if victim.plot_points and self.damage.total and not victim.dead:
            if Reduction.HOUSE in ways:
                choices += islice(self._quick_reductions(victim, table.options), QUICK_CHOICES)
                rate = damage_cancelled(1, table.options)
                label = HOUSE() if rate == 1 else HOUSE_AT(damage=rate)
                choices.append(Choice(label, "cortex.reduce_damage", {"roll": self.id}, dialog=True))
            if Reduction.OFFICIAL in ways:
                choices.append(Choice(OFFICIAL(), "cortex.roll_off_damage", {"roll": self.id}, dialog=True))
        prompt = INCOMING(name=victim, damage=describe_damage(self.damage), condition=_outlook(victim, self.damage))
        decline = pgettext_lazy("cortex", "Take it")
        return [Decision(REDUCE, victim, prompt, choices, decline, essential=bool(victim.owner))]

    def _quick_reductions(self, victim: Character, options: Options) -> Iterator[Choice]:
        """The fewest points that leave the victim in each better condition."""
        outlook = _outlook(victim, self.damage)
        for points in range(1, min(victim.plot_points, points_to_cancel(self.damage.total, options)) + 1):
            if outlook != (outlook := _outlook(victim, self.damage.less(damage_cancelled(points, options)))):
                label = SPEND(count=points, reading=outlook)
                yield Choice(label, "cortex.reduce_damage", {"roll": self.id, "points": points})

    def standing(self, table: Table[Options]) -> Damage:
        return self.damage

    def settle(self, table: Table[Options]) -> Damage:
        victim = self.victim(table)
        before = victim.condition()
        mark_damage(victim, self.damage)
        if victim.dead and before is not Condition.DEAD:
            warn_of_death(table, self, victim)
        table.say(TAKES(name=victim, damage=describe_damage(self.damage)), to=victim.readers())
        if victim.unconscious and self.damage.stun:
            table.say(TO_SHOCK(name=victim), to=victim.readers())
        if victim.condition() not in (before, Condition.HURT):
            table.say(NOW(name=victim, condition=victim.condition()))
        self._call_for_tests(table, victim)
        return self.damage

    def _call_for_tests(self, table: Table[Options], victim: Character) -> None:
        tests, last = list(self.tests), victim.peril
        if victim.dying and not last.dying and table.options.dying_test_at_once:
            last.dying = table.options[DYING_TEST].first
            tests.append(DueTest(stake=Peril.BLEEDING_OUT, difficulty=last.dying))
        if self.damage.total and victim.reeling:
            last.knockout = last.knockout or table.options[KNOCK_OUT_TEST].first
            tests.append(DueTest(stake=Peril.PASSING_OUT, difficulty=last.knockout))
        call_for_tests(table, victim, *tests)


def inflict(table: Table[Options], victim: Character, damage: Damage, *tests: DueTest) -> Damage:
    """Deals damage, which waits if the victim could reduce it. `tests` are made once it lands."""
    incoming = IncomingDamage(damage=damage, tests=list(tests))
    begin(table, incoming, victim, also_shown_to=victim.controllers())
    if not incoming.head.deleted:
        table.say(THREATENS(name=victim, damage=describe_damage(damage)), to=victim.readers())
    return incoming.damage


class DamageParams(Model):
    target: Id = piece(Character, pgettext_lazy("cortex", "Victim"))
    amount: int = field(..., pgettext_lazy("cortex", "Damage"), ge=0, le=MAX_HARM)
    damage_type: DamageType = field(DamageType.BASIC, pgettext_lazy("cortex", "Damage type"))


@resolver.action(_("Deal damage"), id="damage", help=_("For falls, fires and the like. Armour does not count."))
def damage(table: Table[Options], params: DamageParams) -> Damage:
    """Deal damage with no attack. A player may do so only to their own character."""
    victim = table.get(params.target, Character)
    table.require_control(victim, field="target")
    return inflict(table, victim, Damage.of(params.amount, params.damage_type, table.options))
