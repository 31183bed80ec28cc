"""The second wind: winning back stun at once, once a day."""

from __future__ import annotations

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.cortex.character import Character
from systems.cortex.dialogs import ActorParams
from systems.cortex.healing import DAY
from systems.cortex.pools import Effort, attribute_pool
from systems.cortex.rolls import Roll, RollResult
from systems.cortex.rounds import require_able
from systems.cortex.system import Options, resolver
from systems.cortex.traits import ENDURANCE, Attribute
from systems.resolver import Invalid, Line, Message, Model, Option, Refused, Table, field

DIGS_DEEP = Message("cortex.digs_deep", _("{name} digs deep for a second wind."))
WIND = Message("cortex.wind", _("stun falls by {points}."))


class WindResult(RollResult):
    recovered: int


@resolver.kind("second_wind", pgettext_lazy("cortex", "Second wind"))
class SecondWind(Roll):
    def standing(self, table: Table[Options]) -> WindResult:
        return WindResult(
            pool=self.throw.pool, total=self.throw.total, recovered=min(self.throw.total, self.roller(table).stun)
        )

    def reading(self, table: Table[Options]) -> Line:
        return WIND(points=self.standing(table).recovered)

    def land(self, table: Table[Options]) -> WindResult:
        result, character = self.standing(table), self.roller(table)
        character.stun -= result.recovered
        character.drop_lapsed_states()
        return result


class WindParams(Effort, ActorParams):
    attribute: Attribute | None = field(
        None,
        pgettext_lazy("cortex", "Attribute"),
        none=_("The better one"),
        choices=lambda view, draft: [Option(each.value, each.label) for each in ENDURANCE],
    )


@resolver.action(
    pgettext_lazy("cortex", "Second wind"),
    id="second_wind",
    help=_("Once a day, win back as much stun as the die shows."),
    result=WindResult,
    rolls=True,
)
def second_wind(table: Table[Options], params: WindParams) -> Model:
    """Once in 24 hours, roll Vitality or Willpower and recover that much stun."""
    character = table.get(params.actor, Character)
    require_able(table, character)
    if params.attribute not in (None, *ENDURANCE):
        raise Invalid(gettext("A second wind takes Vitality or Willpower."), field="attribute")
    if character.recovery.second_wind_in:
        raise Refused(gettext("{name} has already had a second wind today.").format(name=character.name))
    if not character.stun:
        raise Refused(gettext("{name} has no stun to recover.").format(name=character.name))
    pool = attribute_pool(
        character, [params.attribute or max(ENDURANCE, key=lambda each: character.attributes[each])], params
    )
    character.recovery.second_wind_in = DAY
    table.say(DIGS_DEEP(name=character))
    return SecondWind(throw=pool.throw(table)).begin(table, character)
