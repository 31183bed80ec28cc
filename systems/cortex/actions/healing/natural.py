"""Natural healing: what the passing hours do for one character."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from systems.cortex.actions.harm.endurance import EnduranceRoll
from systems.cortex.actions.harm.perils import DueTest
from systems.cortex.actions.harm.wounds import describe_damage, ease_shock, mark_damage
from systems.cortex.actions.params import UNPREPARED
from systems.cortex.actions.plot_points.boosts import boost_throw
from systems.cortex.actions.rolls.pools import Pool, attribute_pool
from systems.cortex.actions.rolls.throws import Throw
from systems.cortex.actions.rolls.types import ENDURE, HEALING_TEST
from systems.cortex.actions.waiting import begin
from systems.cortex.options import Options
from systems.cortex.rules.harm.damage import Damage
from systems.cortex.rules.harm.endurance import ENDURANCE, Peril
from systems.cortex.rules.harm.shock import HOURS_BETWEEN_SHOCK_TESTS, SHOCK_TEST_DIFFICULTY
from systems.cortex.rules.healing.natural import (
    HOURS_BETWEEN_HEALING_TESTS,
    HOURS_PER_DAY,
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
from systems.cortex.rules.rolls.pools import Part
from systems.cortex.sheets.character import Character
from systems.resolver import Message, RollType, Table

CANNOT_WAIT = Message("cortex.cannot_wait", _("{name} is dying: that is played round by round."), place="told")
SHOCK_TEST = Message(
    "cortex.shock_test", _("Hour {hour}, {name} tries to come round: {faces} {outcome}"), place="working"
)
DAILY_TEST = Message(
    "cortex.daily_test", _("{name}'s daily Endurance, against {difficulty}: {faces} {outcome}"), place="working"
)
PERIODIC_TEST = Message(
    "cortex.healing_test", _("{name}'s healing test, against {difficulty}: {faces} {outcome}"), place="working"
)
COURSE = Message(
    "cortex.course",
    _("{name}'s wounds: {course}"),
    sentences={
        Course.OPEN: _("{name} is getting no worse, but is not yet healing."),
        Course.REMISSION: _("{name} is in remission: rest will now heal the wounds."),
        Course.WORSENING: _("{name} takes a turn for the worse."),
    },
    place="told",
)
WORSENS = Message(
    "cortex.worsens",
    lambda n: ngettext("{name} loses another life point.", "{name} loses {count} more life points.", n),
    formerly={"count": 1},
    place="outcome",
    tone="bad",
    final=True,
)
RECOVERS = Message("cortex.recovers", _("{name} recovers {amount}."), place="outcome", tone="good", final=True)
WEARS_OFF = Message("cortex.wears_off", _("{name}'s painkiller wears off."), place="quiet")


def _enter_course(character: Character, course: Course) -> None:
    character.recovery.course, character.recovery.hours = course, 0
    if course is Course.REMISSION:
        character.recovery.surgery = 0


def set_course(table: Table[Options], character: Character, course: Course) -> None:
    _enter_course(character, course)
    table.say(COURSE(name=character, course=course), to=character.readers())


@dataclass
class Convalescence:
    """One character's stretch of time, played hour by hour."""

    table: Table[Options]
    character: Character
    activity: Activity
    regained: Damage = field(default_factory=Damage)
    worsened: int = 0
    """The wounds that failed tests have added."""
    course: Course | None = None
    """The last that a test has set."""
    failed_test: Throw | None = None
    """The latest test to come round, if it failed. It is blank if no die was worth throwing."""
    explained: Sequence[Part] = ()
    """The last pool whose house rules the log has named."""

    def play(self, start: int, hours: int) -> None:
        """`start` is the clock's hour, by which the tests to come round fall due."""
        character = self.character
        for hour in range(1, hours + 1):
            if character.dying or character.dead or not self._has_something_to_count():
                break
            if not character.unconscious:
                self._heal_stun()
            elif (start + hour) % self.table.options[HOURS_BETWEEN_SHOCK_TESTS] == 0:
                self._try_to_come_round(hour)
            self._heal_wounds()
            self._count_down_timers()
            character.drop_lapsed_states()
        self._sum_up()
        if character.dying:
            self.table.say(CANNOT_WAIT(name=character))
        elif self.failed_test and character.owner and character.plot_points:
            self._offer_plot_points(self.failed_test)
        self._let_failure_stand()

    def _sum_up(self) -> None:
        """However many days have gone by, each of these is said once."""
        say, character = self.table.say, self.character
        if self.worsened:
            say(WORSENS(name=character, count=self.worsened), to=character.readers())
        if self.course and character.wounds:
            say(COURSE(name=character, course=self.course), to=character.readers())
        if self.regained.total:
            say(RECOVERS(name=character, amount=describe_damage(self.regained)), to=character.readers())

    def _let_failure_stand(self) -> None:
        if throw := self.failed_test:
            options = self.table.options
            throw.settles(self.table, throw.against(options[SHOCK_TEST_DIFFICULTY], options))
        self.failed_test = None

    def _offer_plot_points(self, throw: Throw) -> None:
        """Hours go by in one action, so only the last one's test can wait for its player."""
        table, character = self.table, self.character
        due = DueTest(stake=Peril.STAYING_UNCONSCIOUS, difficulty=table.options[SHOCK_TEST_DIFFICULTY])
        roll = EnduranceRoll(due=due, throw=throw, about=[character.id])
        if roll.open_decisions(table) and not table.keep:
            self.failed_test = None
            begin(table, roll, character, also_shown_to=character.controllers())

    def _has_something_to_count(self) -> bool:
        character, recovery = self.character, self.character.recovery
        return any(
            (character.stun, character.wounds, character.unconscious, recovery.painkiller, recovery.second_wind_in)
        )

    def _endurance_pool(self, roll: RollType) -> Pool:
        return attribute_pool(self.table, roll, self.character, ENDURANCE, UNPREPARED, acting=False)

    def _throw(self, pool: Pool) -> Throw:
        if pool.house_steps and pool.parts != self.explained:
            pool.explain(self.table)
            self.explained = pool.parts
        return pool.throw(self.table, quietly=True)

    def _try_to_come_round(self, hour: int) -> None:
        self._let_failure_stand()
        table, pool, difficulty = self.table, self._endurance_pool(ENDURE), self.table.options[SHOCK_TEST_DIFFICULTY]
        if sum(pool.sides) < difficulty:  # no roll could pass, and days of them would drown the log
            self.failed_test = Throw()
            return
        throw = self._throw(pool)
        outcome = throw.against(difficulty, table.options)
        table.say(SHOCK_TEST(hour=hour, name=self.character, faces=throw.shown, outcome=outcome))
        if outcome.succeeds:
            throw.settles(table, outcome)
            ease_shock(table, self.character)
        else:
            self.failed_test = throw

    def _heal_stun(self) -> None:
        recovery, period = self.character.recovery, self.table.options[HOURS_TO_HEAL_ONE_STUN][self.activity]
        if not (self.character.stun and period):
            return
        recovery.light_hours, healed = count_an_hour(recovery.light_hours, period)
        if healed:
            self.character.stun -= 1
            self.regained.stun += 1

    def _heal_wounds(self) -> None:
        character, recovery = self.character, self.character.recovery
        if not character.wounds:
            return
        if recovery.course is not Course.REMISSION:
            recovery.hours, test_due = count_an_hour(recovery.hours, self.table.options[HOURS_BETWEEN_HEALING_TESTS])
            if test_due:
                self._follow_healing_test(self._roll_healing_test())
        elif self.activity is Activity.REST or character.unconscious:
            recovery.hours, healed = count_an_hour(recovery.hours, self.table.options[REST_HOURS_TO_HEAL_ONE_WOUND])
            if healed:
                character.wounds -= 1
                self.regained.wounds += 1

    def _roll_healing_test(self) -> Outcome:
        table, character, difficulty = self.table, self.character, self.character.healing_difficulty
        if difficulty is None:
            return Outcome.SUCCESS
        options, throw = table.options, self._throw(self._endurance_pool(HEALING_TEST))
        wording = DAILY_TEST if options[HOURS_BETWEEN_HEALING_TESTS] == HOURS_PER_DAY else PERIODIC_TEST
        line = wording(
            name=character, difficulty=difficulty, faces=throw.shown, outcome=throw.against(difficulty, options)
        )
        table.say(line, to=character.readers())
        # Days go by in one action, with no pause for a choice: the player makes theirs ahead, on the sheet.
        needed = points_for(difficulty - throw.total, options)
        if character.spends_to_heal and 0 < needed <= character.plot_points and not throw.hopeless:
            boost_throw(table, character, throw, needed)
        outcome = throw.against(difficulty, options)
        throw.settles(table, outcome)
        return outcome

    def _follow_healing_test(self, outcome: Outcome) -> None:
        table, character = self.table, self.character
        course = course_after_test(character.recovery.course, outcome)
        if course is Course.WORSENING:
            wounds = table.options[WOUNDS_PER_WORSENING]
            mark_damage(character, Damage(wounds=wounds))
            self.worsened += wounds
        if course:
            _enter_course(character, course)
            self.course = course

    def _count_down_timers(self) -> None:
        recovery = self.character.recovery
        if recovery.painkiller == 1:
            self.table.say(WEARS_OFF(name=self.character), to=self.character.readers())
        recovery.painkiller = max(0, recovery.painkiller - 1)
        recovery.second_wind_in = max(0, recovery.second_wind_in - 1)
