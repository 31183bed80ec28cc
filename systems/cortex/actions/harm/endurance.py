"""Calling for a victim's test, to stay awake, alive or armed, and rolling it."""

from collections.abc import Collection
from dataclasses import replace

from django.utils.translation import gettext_lazy as _

from systems.cortex.actions.harm.perils import DueTest, fail_test, pass_test, still_applies, warn_of_death
from systems.cortex.actions.params import UNPREPARED, Modifiers
from systems.cortex.actions.rolls.plain import PlainRoll, TestResult
from systems.cortex.actions.rolls.pools import Pool, attribute_pool, explained_odds
from systems.cortex.actions.rolls.roll import COMES_TO, PREPARE
from systems.cortex.actions.rolls.types import ENDURE
from systems.cortex.actions.waiting import begin, known_roll
from systems.cortex.options import Options
from systems.cortex.rules.combat.manoeuvres import GRIP_ROLL
from systems.cortex.rules.harm.endurance import ENDURANCE, FATAL_PERILS, Peril
from systems.cortex.rules.harm.wounds import DYING_TEST, KNOCK_OUT_TEST
from systems.cortex.sheets.character import Character
from systems.cortex.system import resolver
from systems.resolver import Choice, Decision, Id, Line, Message, Model, Odds, Table, View, piece

OWES = Message("cortex.owes", _("{name} must reach {difficulty} with {stake}."), place="told")
FALLS_DUE = Message("cortex.falls_due", OWES.text, place="standing")
ENDURED = Message("cortex.endured", COMES_TO.text, place="working")
LAPSES = Message("cortex.lapses", _("{name} no longer needs this test."), place="quiet")

ROLL = "roll"
"""The key of the decision that calls for the dice."""


@resolver.kind("ordeal", _("Endurance test"))
class EnduranceRoll(PlainRoll):
    """Waits for the victim's player to roll. Tests that fell due together are made one after the other."""

    has_criticals = False
    precedence = 2  # before the next damage of a loose burst

    due: DueTest = DueTest()
    later: list[DueTest] = []

    @property
    def is_rolled(self) -> bool:
        return bool(self.throw.actor)

    def victim(self, view: View[Options]) -> Character:
        return view.get(self.about[0], Character)

    def waits_on(self, table: Table[Options]) -> Collection[str]:
        return self.about[:1]

    def subject(self, table: Table[Options]) -> Peril:
        return self.due.stake

    def to_reach(self) -> int:
        return self.due.difficulty

    def pool(self, view: View[Options], modifiers: Modifiers) -> Pool:
        attributes = GRIP_ROLL if self.due.stake is Peril.DROPPED_WEAPON else ENDURANCE
        return attribute_pool(view, ENDURE, self.victim(view), attributes, modifiers, acting=False)

    def prompt(self, table: Table[Options]) -> Line:
        return OWES(name=self.victim(table), difficulty=self.due.difficulty, stake=self.due.stake)

    def decisions(self, table: Table[Options]) -> list[Decision]:
        victim = self.victim(table)
        has_a_say = victim.owner or victim.plot_points
        if not (has_a_say and still_applies(self.due.stake, victim)):
            return []
        essential = bool(victim.owner)  # too much hangs on a player's test for the next turn to pass over it
        if self.is_rolled:
            return [replace(each, essential=essential) for each in super().decisions(table)]
        choice = Choice(PREPARE(), "cortex.endure", {"roll": self.id}, dialog=True)
        return [Decision(ROLL, victim, self.prompt(table), [choice], _("Roll"), essential=essential)]

    def decline(self, table: Table[Options], decision: Decision) -> None:
        if decision.key == ROLL:
            self.throw = self.pool(table, UNPREPARED).throw(table)
        super().decline(table, decision)

    def conclude(self, table: Table[Options]) -> None:
        """What befalls the victim is its card's outcome, rather than the success or failure."""
        table.say(ENDURED(name=self.victim(table), reading=self.reading(table)))
        self.tell_triggers(table)

    def settle(self, table: Table[Options]) -> Model:
        victim = self.victim(table)
        if still_applies(self.due.stake, victim):
            if not self.is_rolled:
                self.throw = self.pool(table, UNPREPARED).throw(table)
            self.conclude(table)
            (pass_test if self.succeeds else fail_test)(table, victim, self.due)
            victim.drop_lapsed_states()
            if self.due.stake in FATAL_PERILS and victim.dead:
                warn_of_death(table, self, victim)
        else:
            table.say(LAPSES(name=victim))
        call_for_tests(table, victim, *self.later)
        return self.standing(table) if self.is_rolled else Model()


def call_for_tests(table: Table[Options], victim: Character, *tests: DueTest) -> None:
    """Starts the first of these tests that applies. The others follow it."""
    if due := [each for each in tests if still_applies(each.stake, victim)]:
        roll = EnduranceRoll(due=due[0], later=due[1:], about=[victim.id])
        table.say(FALLS_DUE(name=victim, difficulty=roll.due.difficulty, stake=roll.due.stake))
        begin(table, roll, victim, also_shown_to=victim.controllers())


def call_for_round_tests(table: Table[Options]) -> None:
    """As a round begins, the dying and the reeling each face a harder test than their last."""
    for character in table.all(Character):
        last, due = character.peril, []
        if character.dying:
            last.dying = table.options[DYING_TEST].after(last.dying)
            due.append(DueTest(stake=Peril.BLEEDING_OUT, difficulty=last.dying))
        if character.reeling:
            last.knockout = table.options[KNOCK_OUT_TEST].after(last.knockout)
            due.append(DueTest(stake=Peril.PASSING_OUT, difficulty=last.knockout))
        call_for_tests(table, character, *due)


class EndureParams(Modifiers):
    roll: Id = piece(EnduranceRoll, _("Roll"))


def endure_odds(view: View[Options], params: EndureParams) -> Odds:
    roll = known_roll(view, params.roll, EnduranceRoll)
    return explained_odds(view, roll.pool(view, params), roll.to_reach())


@resolver.action(_("Endurance test"), id="endure", result=TestResult, odds=endure_odds)
def endure(table: Table[Options], params: EndureParams) -> Model:
    """Make the test that a character owes, with a plot die if they wish. `keep` rolls it plainly."""
    roll = table.get(params.roll, EnduranceRoll)
    roll.require(table, ROLL)
    roll.throw = roll.pool(table, params).throw(table)
    return roll.proceed(table)
