"""Natural healing: what the passing hours bring."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.cortex.character import Character
from systems.cortex.damage import Damage, suffer
from systems.cortex.endurance import call_for_new_round, ease_shock, endurance_pool
from systems.cortex.fight import Fight
from systems.cortex.outcomes import AVERAGE, Outcome, Throw
from systems.cortex.sheet_parts import Course
from systems.cortex.system import Options, resolver
from systems.resolver import (
    EVERYONE,
    Audience,
    Id,
    Invalid,
    Message,
    Model,
    Moment,
    Option,
    Refused,
    Sheet,
    Table,
    View,
    Who,
    Word,
    field,
    piece,
)

TIME_PASSES = Message("cortex.time_passes", _("Time passes: {days} d {hours} h. {activity}."))
ROUND_PASSES = Message("cortex.round_passes", _("A round goes by."))
CANNOT_WAIT = Message("cortex.cannot_wait", _("{name} is dying: that is played round by round."))
SHOCK_TEST = Message("cortex.shock_test", _("Hour {hour}, {name} tries to come round: {faces} {outcome}"))
DAILY_TEST = Message("cortex.daily_test", _("Daily Endurance of {name}, against {difficulty}: {faces} {outcome}"))
COURSE = Message("cortex.course", _("The wounds of {name}: {course}"))
WORSENS = Message("cortex.worsens", _("{name} loses another life point."))
RECOVERS = Message("cortex.recovers", _("{name} recovers {amount}."))
WEARS_OFF = Message("cortex.wears_off", _("The painkiller of {name} wears off."))

DAY = 24
HOURS_PER_LIFE_POINT = 2 * DAY
MAX_DAYS = 60


class Activity(Word):
    REST = "rest", pgettext_lazy("cortex", "Complete rest")
    LIGHT = "light", pgettext_lazy("cortex", "Light activity")
    BUSY = "busy", pgettext_lazy("cortex", "Hard work")


@resolver.kind("clock", pgettext_lazy("cortex", "Time gone by"))
class Clock(Sheet):
    """Also lets a page say which moment it saw, so that two taps on "let time pass" count once."""

    single = True
    rules_only = True

    hours: int = 0
    step: int = 0

    def readers(self) -> Audience:
        return EVERYONE

    def page(self, view: View[Options]) -> dict[str, Any]:
        return {"day": self.hours // DAY + 1, "hours": self.hours % DAY}


@resolver.on(Moment.SETUP)
def set_the_clock(table: Table[Options]) -> Clock:
    return table.one(Clock) or table.add(Clock())


def set_course(table: Table[Options], character: Character, course: Course) -> None:
    character.recovery.course, character.recovery.hours = course, 0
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
            outcome = throw.against(difficulty)
            table.say(
                DAILY_TEST(name=character, difficulty=difficulty, faces=throw.shown, outcome=outcome),
                to=character.readers(),
            )
        if outcome.succeeds:
            set_course(table, character, Course.OPEN if worsening else Course.REMISSION)
        elif worsening or outcome is Outcome.BOTCH:
            suffer(character, Damage(wounds=1))
            table.say(WORSENS(name=character), to=character.readers())
            set_course(table, character, Course.WORSENING)

    def _count_down(self) -> None:
        recovery = self.character.recovery
        if recovery.painkiller == 1:
            self.table.say(WEARS_OFF(name=self.character), to=self.character.readers())
        recovery.painkiller, recovery.second_wind_in = (
            max(0, recovery.painkiller - 1),
            max(0, recovery.second_wind_in - 1),
        )


def _chips(*numbers: int) -> list[Option]:
    return [Option(number, str(number)) for number in numbers]


class TimeParams(Model):
    days: int = field(0, _("Days"), ge=0, le=MAX_DAYS, chips=_chips(0, 1, 2, 7, 14), public=True)
    hours: int = field(0, _("Hours"), ge=0, le=10 * DAY, chips=_chips(0, 1, 2, 4, 8), public=True)
    activity: Activity = field(Activity.REST, pgettext_lazy("cortex", "Activity"), public=True)
    light: list[Id] = piece(Character, _("But light activity for"), list, more=True)
    busy: list[Id] = piece(Character, _("But hard work for"), list, more=True)

    def activity_of(self, character: Character) -> Activity:
        return (
            Activity.BUSY
            if character.id in self.busy
            else Activity.LIGHT
            if character.id in self.light
            else self.activity
        )


def _tick(table: Table[Options], hours: int) -> None:
    if table.one(Fight):
        raise Refused(gettext("A fight is already going on."))
    clock = set_the_clock(table)
    clock.hours, clock.step = clock.hours + hours, clock.step + 1


@resolver.action(_("Let time pass"), help=_("Every test that falls due is rolled."), who=Who.GM, passes_turn=True)
def pass_time(table: Table[Options], params: TimeParams) -> None:
    """Let hours and days go by for everyone. Dice are read character by character, oldest sheet first."""
    hours = DAY * params.days + params.hours
    if not hours:
        raise Invalid(gettext("Give at least one hour."), field="hours")
    _tick(table, hours)
    table.say(TIME_PASSES(days=hours // DAY, hours=hours % DAY, activity=params.activity))
    for character in table.all(Character):
        Convalescence(table, character, params.activity_of(character), Damage()).play(hours)


@resolver.action(_("A round passes"), who=Who.GM, passes_turn=True)
def pass_round(table: Table[Options], params: Model) -> None:
    """Outside a fight, let one round go by: the dying and the reeling owe their tests."""
    _tick(table, 0)
    table.say(ROUND_PASSES())
    call_for_new_round(table)
