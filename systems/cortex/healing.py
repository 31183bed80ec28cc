"""Natural healing: what the passing hours bring."""

from __future__ import annotations

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.cortex.character import Character
from systems.cortex.damage import Damage, suffer
from systems.cortex.endurance import ease_shock, endurance_pool
from systems.cortex.outcomes import AVERAGE, Outcome, Throw
from systems.cortex.rolls import raise_throw
from systems.cortex.sheet_parts import Course
from systems.cortex.system import Options
from systems.resolver import (
    Message,
    Table,
    Word,
)

CANNOT_WAIT = Message("cortex.cannot_wait", _("{name} is dying: that is played round by round."))
SHOCK_TEST = Message("cortex.shock_test", _("Hour {hour}, {name} tries to come round: {faces} {outcome}"))
DAILY_TEST = Message("cortex.daily_test", _("{name}'s daily Endurance, against {difficulty}: {faces} {outcome}"))
COURSE = Message("cortex.course", _("{name}'s wounds: {course}"))
WORSENS = Message("cortex.worsens", _("{name} loses another life point."))
RECOVERS = Message("cortex.recovers", _("{name} recovers {amount}."))
WEARS_OFF = Message("cortex.wears_off", _("{name}'s painkiller wears off."))

DAY = 24
HOURS_PER_LIFE_POINT = 2 * DAY


class Activity(Word, code="cortex.Activity"):
    REST = "rest", pgettext_lazy("cortex", "Complete rest")
    LIGHT = "light", pgettext_lazy("cortex", "Light activity")
    BUSY = "busy", pgettext_lazy("cortex", "Hard work")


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
    regained: Damage

    def play(self, hours: int) -> None:
        character = self.character
        for hour in range(1, hours + 1):
            if character.dying or character.dead or not self._has_something_to_count():
                break
            if character.unconscious:
                self._fight_shock(hour)
            else:
                self._catch_breath()
            self._mend()
            self._count_down()
            character.drop_lapsed_states()
        if self.regained.total:
            self.table.say(RECOVERS(name=character, amount=self.regained.told()), to=character.readers())
        if character.dying:
            self.table.say(CANNOT_WAIT(name=character))

    def _has_something_to_count(self) -> bool:
        character, recovery = self.character, self.character.recovery
        return any(
            (character.stun, character.wounds, character.unconscious, recovery.painkiller, recovery.second_wind_in)
        )

    def _endure(self) -> Throw:
        return endurance_pool(self.character).throw(self.table, quietly=True)

    def _fight_shock(self, hour: int) -> None:
        pool = endurance_pool(self.character)
        if sum(pool.sides) < AVERAGE:  # no roll could pass, and days of them would drown the log
            return
        throw = self._endure()
        self.table.say(SHOCK_TEST(hour=hour, name=self.character, faces=throw.shown, outcome=throw.against(AVERAGE)))
        if throw.against(AVERAGE).succeeds:
            ease_shock(self.table, self.character)

    def _catch_breath(self) -> None:
        recovery = self.character.recovery
        if not self.character.stun or self.activity is Activity.BUSY:
            return
        recovery.light_hours = int(self.activity is Activity.LIGHT and not recovery.light_hours)
        if not recovery.light_hours:
            self.character.stun -= 1
            self.regained.stun += 1

    def _mend(self) -> None:
        character, recovery = self.character, self.character.recovery
        if not character.wounds:
            return
        if recovery.course is not Course.REMISSION:
            recovery.hours += 1
            if recovery.hours >= DAY:
                recovery.hours = 0
                self._daily_test()
        elif self.activity is Activity.REST or character.unconscious:
            recovery.hours += 1
            if recovery.hours >= HOURS_PER_LIFE_POINT:
                recovery.hours, character.wounds = 0, character.wounds - 1
                self.regained.wounds += 1

    def _daily_test(self) -> None:
        table, character, outcome = self.table, self.character, Outcome.SUCCESS
        worsening = character.recovery.course is Course.WORSENING
        if difficulty := character.healing_difficulty:
            throw = self._endure()
            table.say(
                DAILY_TEST(name=character, difficulty=difficulty, faces=throw.shown, outcome=throw.against(difficulty)),
                to=character.readers(),
            )
            outcome = self._make_up(throw, difficulty)
        if outcome.succeeds:
            set_course(table, character, Course.OPEN if worsening else Course.REMISSION)
        elif worsening or outcome is Outcome.BOTCH:
            suffer(character, Damage(wounds=1))
            table.say(WORSENS(name=character), to=character.readers())
            set_course(table, character, Course.WORSENING)

    def _make_up(self, throw: Throw, difficulty: int) -> Outcome:
        """Days go by in one action, with no pause for a choice: the player makes theirs ahead, on the sheet."""
        character, short = self.character, difficulty - throw.total
        if character.spends_to_heal and 0 < short <= character.plot_points and not throw.hopeless:
            raise_throw(self.table, character, throw, short)
        return throw.against(difficulty)

    def _count_down(self) -> None:
        recovery = self.character.recovery
        if recovery.painkiller == 1:
            self.table.say(WEARS_OFF(name=self.character), to=self.character.readers())
        recovery.painkiller, recovery.second_wind_in = (
            max(0, recovery.painkiller - 1),
            max(0, recovery.second_wind_in - 1),
        )
