"""The second wind: winning back stun at once."""

from collections.abc import Collection

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.cortex.actions.costs import require_able
from systems.cortex.actions.params import ActorParams, Modifiers
from systems.cortex.actions.rolls.pools import Pool, attribute_pool
from systems.cortex.actions.rolls.roll import Roll, RollResult
from systems.cortex.actions.rolls.types import SECOND_WIND
from systems.cortex.actions.waiting import begin
from systems.cortex.options import Options
from systems.cortex.rules.healing.natural import (
    HOURS_BETWEEN_SECOND_WINDS,
    HOURS_PER_DAY,
    SECOND_WIND_ATTRIBUTES,
    second_wind_recovery,
)
from systems.cortex.rules.traits import Attribute
from systems.cortex.sheets.character import Character
from systems.cortex.system import resolver
from systems.resolver import Invalid, Line, Message, Model, Refused, Table, View, field

DIGS_DEEP = Message("cortex.digs_deep", _("{name} digs deep for a second wind."), place="told")
WIND = Message("cortex.wind", _("Stun falls by {points}."))


class SecondWindResult(RollResult):
    recovered: int


@resolver.kind("second_wind", pgettext_lazy("cortex", "Second wind"))
class SecondWindRoll(Roll):
    def waits_on(self, table: Table[Options]) -> Collection[str]:
        return self.about[:1]

    def standing(self, table: Table[Options]) -> SecondWindResult:
        recovered = second_wind_recovery(self.throw.total, self.roller(table).stun)
        return SecondWindResult(pool=self.throw.pool, total=self.throw.total, recovered=recovered)

    def reading(self, table: Table[Options]) -> Line:
        return WIND(points=self.standing(table).recovered)

    def land(self, table: Table[Options]) -> SecondWindResult:
        result, character = self.standing(table), self.roller(table)
        character.stun -= result.recovered
        character.drop_lapsed_states()
        return result


class SecondWindParams(Modifiers, ActorParams):
    attribute: Attribute | None = field(None, pgettext_lazy("cortex", "Attribute"), none=_("The better one"))


def _pool(view: View[Options], params: SecondWindParams) -> Pool:
    character = view.get(params.actor, Character)
    attribute = params.attribute or character.attributes.best_of(SECOND_WIND_ATTRIBUTES)
    return attribute_pool(view, SECOND_WIND, character, [attribute], params)


def preview_second_wind(view: View[Options], params: SecondWindParams) -> None:
    _pool(view, params).explain(view)


@resolver.action(
    pgettext_lazy("cortex", "Second wind"),
    id="second_wind",
    help=_("Win back as much stun as the die shows."),
    result=SecondWindResult,
    rolls=True,
    preview=preview_second_wind,
)
def second_wind(table: Table[Options], params: SecondWindParams) -> Model:
    """Roll Vitality or Willpower and recover that much stun. By the book, once in 24 hours."""
    character = table.get(params.actor, Character)
    require_able(table, character)
    if params.attribute not in (None, *SECOND_WIND_ATTRIBUTES):
        raise Invalid(gettext("A second wind takes Vitality or Willpower."), field="attribute")
    if hours := character.recovery.second_wind_in:
        daily = table.options[HOURS_BETWEEN_SECOND_WINDS] == HOURS_PER_DAY
        text = (
            gettext("{name} has already had a second wind today.")
            if daily
            else gettext("{name} must wait {hours} h for another second wind.")
        )
        raise Refused(text.format(name=character.name, hours=hours))
    if not character.stun:
        raise Refused(gettext("{name} has no stun to recover.").format(name=character.name))
    pool = _pool(table, params)
    character.recovery.second_wind_in = table.options[HOURS_BETWEEN_SECOND_WINDS]
    table.say(DIGS_DEEP(name=character))
    return begin(table, SecondWindRoll(throw=pool.throw(table)), character)
