"""Letting time pass: hours and days for healing, or one round for those in peril."""

from __future__ import annotations

from typing import Any

from django.utils.translation import gettext, ngettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.cortex.character import Character
from systems.cortex.damage import Damage
from systems.cortex.endurance import call_for_new_round
from systems.cortex.healing import DAY, Activity, Convalescence
from systems.cortex.system import Options, resolver
from systems.cortex.tracker import Fight
from systems.resolver import (
    EVERYONE,
    Audience,
    Id,
    Invalid,
    Message,
    Model,
    Moment,
    Sheet,
    Table,
    View,
    Who,
    field,
    number_chips,
    piece,
)

TIME_PASSES = Message("cortex.time_passes", _("Time passes: {span}. {activity}."))
DAYS = Message("cortex.days", lambda n: ngettext("{count} day", "{count} days", n))
HOURS = Message("cortex.hours", lambda n: ngettext("{count} hour", "{count} hours", n))
ROUND_PASSES = Message("cortex.round_passes", _("A round goes by."))

MAX_DAYS = 60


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
        in_peril = [each for each in view.all(Character) if each.dying or each.reeling]
        return {"day": self.hours // DAY + 1, "hours": self.hours % DAY, "in_peril": in_peril}


@resolver.on(Moment.SETUP)
def set_the_clock(table: Table[Options]) -> Clock:
    return table.one(Clock) or table.add(Clock())


class TimeParams(Model):
    days: int = field(0, _("Days"), ge=0, le=MAX_DAYS, chips=number_chips(0, 1, 2, 7, 14), public=True)
    hours: int = field(0, _("Hours"), ge=0, le=10 * DAY, chips=number_chips(0, 1, 2, 4, 8), public=True)
    activity: Activity = field(Activity.REST, pgettext_lazy("cortex", "Activity"), public=True)
    light: list[Id] = piece(Character, _("But light activity for"), list, more=True)
    busy: list[Id] = piece(Character, _("But hard work for"), list, more=True)

    def activity_of(self, character: Character) -> Activity:
        if character.id in self.busy:
            return Activity.BUSY
        return Activity.LIGHT if character.id in self.light else self.activity


def _tick(table: Table[Options], hours: int) -> None:
    Fight.require_peace(table)
    clock = set_the_clock(table)
    clock.hours, clock.step = clock.hours + hours, clock.step + 1


@resolver.action(
    _("Let time pass"), id="pass_time", help=_("Every test that falls due is rolled."), who=Who.GM, passes_turn=True
)
def pass_time(table: Table[Options], params: TimeParams) -> None:
    """Let hours and days go by for everyone. Dice are read character by character, oldest sheet first."""
    hours = DAY * params.days + params.hours
    if not hours:
        raise Invalid(gettext("Give at least one hour."), field="hours")
    _tick(table, hours)
    span = [unit(count=count) for unit, count in zip((DAYS, HOURS), divmod(hours, DAY), strict=True) if count]
    table.say(TIME_PASSES(span=span, activity=params.activity))
    for character in table.all(Character):
        Convalescence(table, character, params.activity_of(character), Damage()).play(hours)


@resolver.action(_("A round passes"), id="pass_round", who=Who.GM, passes_turn=True)
def pass_round(table: Table[Options], params: Model) -> None:
    """Outside a fight, let one round go by: the dying and the reeling owe their tests."""
    _tick(table, 0)
    table.say(ROUND_PASSES())
    call_for_new_round(table)
