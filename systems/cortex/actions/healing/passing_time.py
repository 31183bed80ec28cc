"""Letting time pass outside a fight: hours and days for healing, or one round for the dying and the reeling."""

from django.utils.translation import gettext, ngettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.cortex.actions.harm.endurance import call_for_round_tests
from systems.cortex.actions.healing.natural import Convalescence
from systems.cortex.options import Options
from systems.cortex.rules.healing.natural import HOURS_PER_DAY, Activity
from systems.cortex.sheets.character import Character
from systems.cortex.sheets.clock import Clock
from systems.cortex.sheets.fight import Fight
from systems.cortex.system import resolver
from systems.resolver import Id, Invalid, Message, Model, Table, Who, field, piece

TIME_PASSES = Message(
    "cortex.time_passes",
    _("Time passes: {span}. {activity}."),
    sentences={
        Activity.REST: _("Time passes: {span} of complete rest."),
        Activity.LIGHT: _("Time passes: {span} of light activity."),
        Activity.BUSY: _("Time passes: {span} of hard work."),
    },
    place="told",
)
DAYS = Message("cortex.days", lambda n: ngettext("{count} day", "{count} days", n))
HOURS = Message("cortex.hours", lambda n: ngettext("{count} hour", "{count} hours", n))
ROUND_PASSES = Message("cortex.round_passes", _("A round goes by."), place="told")

MAX_DAYS = 60
MAX_HOURS = 10 * HOURS_PER_DAY


def ensure_clock(table: Table[Options]) -> Clock:
    return table.one(Clock) or table.add(Clock())


def _advance_clock(table: Table[Options], hours: int) -> None:
    Fight.require_peace(table)
    clock = ensure_clock(table)
    clock.hours, clock.step = clock.hours + hours, clock.step + 1


class PassTimeParams(Model):
    days: int = field(0, _("Days"), ge=0, le=MAX_DAYS, public=True)
    hours: int = field(0, _("Hours"), ge=0, le=MAX_HOURS, public=True)
    activity: Activity = field(Activity.REST, pgettext_lazy("cortex", "Activity"), public=True)
    light: list[Id] = piece(Character, _("Except these, who are lightly active"), list, more=True)
    busy: list[Id] = piece(Character, _("Except these, who work hard"), list, more=True)


def _activity_of(params: PassTimeParams, character: Character) -> Activity:
    if character.id in params.busy:
        return Activity.BUSY
    return Activity.LIGHT if character.id in params.light else params.activity


@resolver.action(
    _("Let time pass"), id="pass_time", help=_("Every test that falls due is rolled."), who=Who.GM, passes_turn=True
)
def pass_time(table: Table[Options], params: PassTimeParams) -> None:
    """Let hours and days go by for everyone. Dice are read character by character, oldest sheet first."""
    hours = HOURS_PER_DAY * params.days + params.hours
    if not hours:
        raise Invalid(gettext("Give at least one hour."), field="hours")
    _advance_clock(table, hours)
    span = [unit(count=count) for unit, count in zip((DAYS, HOURS), divmod(hours, HOURS_PER_DAY), strict=True) if count]
    table.say(TIME_PASSES(span=span, activity=params.activity))
    start = ensure_clock(table).hours - hours
    for character in table.all(Character):
        Convalescence(table, character, _activity_of(params, character)).play(start, hours)


@resolver.action(_("A round passes"), id="pass_round", who=Who.GM, passes_turn=True)
def pass_round(table: Table[Options], params: Model) -> None:
    """Outside a fight, let one round go by: the dying and the reeling owe their tests."""
    _advance_clock(table, 0)
    table.say(ROUND_PASSES())
    call_for_round_tests(table)
