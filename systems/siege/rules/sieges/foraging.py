"""Living off the land, once a day, which wears it out. What a forage yields is a house rule: `forage_days`."""

from collections.abc import Collection

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Part, Sum, Word
from systems.siege.options import Options
from systems.siege.rules.armies.abilities import Ability
from systems.siege.rules.book import BESIEGING
from systems.siege.rules.rolls import SCALE, Check, Outcome, Term, check_of, sum_of
from systems.siege.rules.sieges.referee import News, Referee
from systems.siege.rules.sieges.state import Forage, Side, SiegeState, ZoneState
from systems.siege.rules.sieges.supplies import army_food


class Wear(Word, code="siege.Wear"):
    UNTOUCHED = "untouched", pgettext_lazy("siege", "Untouched by war"), "good"
    TOUCHED = "touched", pgettext_lazy("siege", "Touched by war"), "mixed"
    RAVAGED = "ravaged", pgettext_lazy("siege", "Ravaged by war"), "awful"


ZONE_LEVELS = {1: Wear.UNTOUCHED, 2: Wear.TOUCHED, 3: Wear.RAVAGED}
_LEVELS = {level: Part(wear.label, key=wear.value) for level, wear in ZONE_LEVELS.items()}
ZONE_PENALTIES = BESIEGING.figure(
    "zone_penalties", {1: 0, 2: 2, 3: 5}, _("Penalty to forage in a zone"), 0, 20, parts=_LEVELS
)
FORAGES_BORNE = BESIEGING.figure(
    "forages_borne", {1: 3, 2: 5}, _("Forages before a zone worsens"), 1, 99, parts=_LEVELS
)

ADJACENT_PENALTY = BESIEGING.figure("adjacent", 3, _("Penalty to forage in a neighbouring zone"), 0, 20)
ARMY_SIZE_PENALTY = BESIEGING.figure(
    "army_size_penalty", 1, _("Penalty to forage for each step of an army's size"), 0, 20
)
ARMY_SIZE_STEP = BESIEGING.figure("army_size_step", 5, _("Foraging: units in each step of an army's size"), 1, 100)
"""The penalty counts once for each this many units, or part of it, beyond the first this many."""


def army_size_penalty(units: int, options: Options) -> int:
    """What a large army takes off its roll."""
    return options[ARMY_SIZE_PENALTY] * ((units - 1) // options[ARMY_SIZE_STEP])


def forages_with_advantage(abilities: Collection[Ability]) -> bool:
    """Whether a unit with these abilities does."""
    return Ability.LIVE_OFF_THE_LAND in abilities


def _modifiers(state: SiegeState, forage: Forage) -> tuple[int, ...]:
    options = state.options
    size = army_size_penalty(len(state.besiegers.units), options)
    distance = options[ADJACENT_PENALTY] if forage.adjacent else 0
    return -options[ZONE_PENALTIES][forage.zone.level], -distance, -size, state.forage_modifier, forage.modifier


def forage_terms(state: SiegeState, forage: Forage) -> Sum:
    """The roll's modifiers, with their labels."""
    return sum_of(_modifiers(state, forage), (Term.ZONE, Term.DISTANCE, Term.ARMY_SIZE, Term.FORTRESS, Term.MODIFIER))


def forage_check(state: SiegeState, forage: Forage) -> Check:
    """The roll. It adds up bare numbers, since a forecast has no time for labels."""
    return check_of(state.options[SCALE], sum(_modifiers(state, forage)), forage.advantage)


def gather(state: SiegeState, forage: Forage, referee: Referee) -> tuple[Outcome, int]:
    """Rolls the day's forage and wears the zone. Returns the outcome, and the supplies gained."""
    outcome = referee.roll_forage(forage_check(state, forage), forage)
    supplies = army_food(len(state.besiegers.units), getattr(state.options.forage_days, outcome), state.options)
    state.besiegers.supplies += supplies
    state.foraged = True
    referee.tell_supplies(supplies)
    _wear(state.options, forage.zone, referee)
    return outcome, supplies


def _wear(options: Options, zone: ZoneState, referee: Referee) -> None:
    zone.forages += 1
    borne = options[FORAGES_BORNE]
    if zone.level in borne and zone.forages >= borne[zone.level]:
        zone.level, zone.forages = zone.level + 1, 0
        referee.tell(News.ZONE_WORN, Side.BESIEGERS, zone.level, zone.id)
