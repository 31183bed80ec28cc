"""The rolls and the moments on which a table can hang its own modifiers and triggers."""

from django.utils.translation import gettext_lazy as _

from systems.resolver import Fact, RollType, Sheet, Text, Word
from systems.siege.rules.armies.abilities import Ability
from systems.siege.rules.armies.heroes import HeroRole
from systems.siege.rules.armies.units import Experience, Speciality, Tag
from systems.siege.rules.rolls import Outcome
from systems.siege.rules.sieges.features import Theme
from systems.siege.rules.sieges.state import Side
from systems.siege.sheets.armies.forces import Unit
from systems.siege.sheets.armies.hero import Hero
from systems.siege.sheets.battles.battle import Battle
from systems.siege.sheets.sieges.siege import Siege
from systems.siege.system import resolver

_TRAITS: dict[type[Sheet], list[Word]] = {Unit: [*Speciality, *Experience, *Tag, *Ability], Hero: [*HeroRole]}
"""All that `traits_of` can give."""


def _d20(key: str, by: type[Sheet], label: Text = "") -> RollType:
    return resolver.roll(key, label, by=by, outcomes=Outcome, unit=_("points on the d20"), traits=_TRAITS.get(by, ()))


PLAIN_ROLL = _d20("roll", Hero)

FORAGING = _d20("forage", Unit)
BOMBARDING = _d20("bombard", Unit)
MORALE_ROLLS = {
    Side.BESIEGERS: _d20("besiegers_morale", Siege, _("Besiegers' morale")),
    Side.DEFENDERS: _d20("defenders_morale", Siege, _("Defenders' morale")),
}
VERMIN_HUNT = _d20("desperate_meal", Siege)
FEATURES_ROLL = resolver.roll("roll_features", by=Siege, outcomes=Theme)
RIOT_ROLL = resolver.roll("riot", _("Dawns before the riot"), by=Siege)

ATTACK = _d20("attack", Unit)
DEMOLITION = _d20("demolish", Unit)
SINGLING_OUT = _d20("single_out", Unit)
ABILITY_ROLL = _d20("try_ability", Unit)
UNIT_DEED = _d20("deed", Unit)
HERO_DEED = _d20("hero_deed", Hero)
TOSS = resolver.roll("toss", by=Battle)

DAY_ENDS = resolver.occasion("day", _("At the end of each day of siege"), of=Siege, counts=Fact.DAY)
TURN_STARTS = resolver.occasion("turn", _("At the start of each turn of a battle"), of=Battle, counts=Fact.ROUND)


def traits_of(roller: Sheet | None, ability: Ability | None = None) -> list[Word]:
    """What a rule for one trait can name: a hero's role, or what a unit is made of and the ability that it uses."""
    own = roller.parts if isinstance(roller, Unit) else [roller.role] if isinstance(roller, Hero) else []
    return [*own, ability] if ability else [*own]
