"""Natural healing: what the passing hours do for one character."""

from dataclasses import dataclass, field

from django.utils.translation import gettext_lazy as _

from systems.cortex.actions.harm.endurance import EnduranceRoll
from systems.cortex.actions.harm.perils import DueTest
from systems.cortex.actions.harm.wounds import describe_damage, ease_shock, mark_damage
from systems.cortex.actions.params import Modifiers
from systems.cortex.actions.plot_points.boosts import boost_throw
from systems.cortex.actions.rolls.pools import Pool, attribute_pool
from systems.cortex.actions.rolls.throws import Throw
from systems.cortex.actions.waiting import begin
from systems.cortex.options import Options
from systems.cortex.rules.harm.damage import Damage
from systems.cortex.rules.harm.endurance import ENDURANCE, Peril
from systems.cortex.rules.harm.shock import HOURLY_TEST_DIFFICULTY
from systems.cortex.rules.healing.natural import (
    HOURS_BETWEEN_HEALING_TESTS,
    HOURS_TO_HEAL_ONE_STUN,
    REST_HOURS_TO_HEAL_ONE_WOUND,
    WOUNDS_PER_WORSENING,
    Activity,
    Course,
    count_an_hour,
    course_after_test,
)
from systems.cortex.rules.plot_points import points_for
from systems.cortex.rules.rolls.outcomes import Outcome
from systems.cortex.sheets.character import Character
from systems.resolver import Message, Table

CANNOT_WAIT = Message("cortex.cannot_wait", _("{name} is dying: that is played round by round."))
SHOCK_TEST = Message("cortex.shock_test", _("Hour {hour}, {name} tries to come round: {faces} {outcome}"))
DAILY_TEST = Message("cortex.daily_test", _("{name}'s daily Endurance, against {difficulty}: {faces} {outcome}"))
COURSE = Message("cortex.course", _("{name}'s wounds: {course}"))
WORSENS = Message("cortex.worsens", _("{name} loses another life point."))
RECOVERS = Message("cortex.recovers", _("{name} recovers {amount}."))
WEARS_OFF = Message("cortex.wears_off", _("{name}'s painkiller wears off."))


def set_course(table: Table[Options], character: Character, course: Course) -> None:
    character.recovery.course, character.recovery.hours = course, 0
    if course is Course.REMISSION:
        character.recovery.surgery = 0
    table.say(COURSE(name=character, course=course), to=character.readers())


@dataclass
class Convalescence:
    """One character's stretch of time, played hour by hour."""

    table: Table[Options]
    character: Character
    activity: Activity
    regained: Damage = field(default_factory=Damage)
    failed_test: Throw | None = None
    """The latest hour's test to come round, if it failed. It is blank if no die was worth throwing."""

    def play(self, hours: int) -> None:
        character = self.character
        for hour in range(1, hours + 1):
            if character.dying or character.dead or not self._has_something_to_count():
                break
            if character.unconscious:
                self._try_to_come_round(hour)
            else:
                self._heal_stun()
            self._heal_wounds()
            self._count_down_timers()
            character.drop_lapsed_states()
        if self.regained.total:
            self.table.say(RECOVERS(name=character, amount=describe_damage(self.regained)), to=character.readers())
        if character.dying:
            self.table.say(CANNOT_WAIT(name=character))
        elif self.failed_test and character.owner and character.plot_points:
            self._offer_plot_points(self.failed_test)

    def _offer_plot_points(self, throw: Throw) -> None:
        """Hours go by in one action, so only the last one's test can wait for its player."""
        table, character = self.table, self.character
        due = DueTest(stake=Peril.STAYING_UNCONSCIOUS, difficulty=HOURLY_TEST_DIFFICULTY)
        roll = EnduranceRoll(due=due, throw=throw, about=[character.id])
        if roll.open_decisions(table) and not table.keep:
            begin(table, roll, character, also_shown_to=character.controllers())

    def _has_something_to_count(self) -> bool:
        character, recovery = self.character, self.character.recovery
        return any(
            (character.stun, character.wounds, character.unconscious, recovery.painkiller, recovery.second_wind_in)
        )

    def _endurance_pool(self) -> Pool:
        return attribute_pool(self.character, ENDURANCE, Modifiers(), acting=False)

    def _try_to_come_round(self, hour: int) -> None:
        pool = self._endurance_pool()
        if sum(pool.sides) < HOURLY_TEST_DIFFICULTY:  # no roll could pass, and days of them would drown the log
            self.failed_test = Throw()
            return
        throw = pool.throw(self.table, quietly=True)
        outcome = throw.against(HOURLY_TEST_DIFFICULTY)
        self.table.say(SHOCK_TEST(hour=hour, name=self.character, faces=throw.shown, outcome=outcome))
        self.failed_test = None if outcome.succeeds else throw
        if outcome.succeeds:
            ease_shock(self.table, self.character)

    def _heal_stun(self) -> None:
        recovery = self.character.recovery
        if not self.character.stun or self.activity not in HOURS_TO_HEAL_ONE_STUN:
            return
        recovery.light_hours, healed = count_an_hour(recovery.light_hours, HOURS_TO_HEAL_ONE_STUN[self.activity])
        if healed:
            self.character.stun -= 1
            self.regained.stun += 1

    def _heal_wounds(self) -> None:
        character, recovery = self.character, self.character.recovery
        if not character.wounds:
            return
        if recovery.course is not Course.REMISSION:
            recovery.hours, test_due = count_an_hour(recovery.hours, HOURS_BETWEEN_HEALING_TESTS)
            if test_due:
                self._follow_healing_test(self._roll_healing_test())
        elif self.activity is Activity.REST or character.unconscious:
            recovery.hours, healed = count_an_hour(recovery.hours, REST_HOURS_TO_HEAL_ONE_WOUND)
            if healed:
                character.wounds -= 1
                self.regained.wounds += 1

    def _roll_healing_test(self) -> Outcome:
        table, character, difficulty = self.table, self.character, self.character.healing_difficulty
        if difficulty is None:
            return Outcome.SUCCESS
        throw = self._endurance_pool().throw(table, quietly=True)
        line = DAILY_TEST(name=character, difficulty=difficulty, faces=throw.shown, outcome=throw.against(difficulty))
        table.say(line, to=character.readers())
        # Days go by in one action, with no pause for a choice: the player makes theirs ahead, on the sheet.
        needed = points_for(difficulty - throw.total)
        if character.spends_to_heal and 0 < needed <= character.plot_points and not throw.hopeless:
            boost_throw(table, character, throw, needed)
        return throw.against(difficulty)

    def _follow_healing_test(self, outcome: Outcome) -> None:
        table, character = self.table, self.character
        course = course_after_test(character.recovery.course, outcome)
        if course is Course.WORSENING:
            mark_damage(character, Damage(wounds=WOUNDS_PER_WORSENING))
            table.say(WORSENS(name=character), to=character.readers())
        if course:
            set_course(table, character, course)

    def _count_down_timers(self) -> None:
        recovery = self.character.recovery
        if recovery.painkiller == 1:
            self.table.say(WEARS_OFF(name=self.character), to=self.character.readers())
        recovery.painkiller = max(0, recovery.painkiller - 1)
        recovery.second_wind_in = max(0, recovery.second_wind_in - 1)
