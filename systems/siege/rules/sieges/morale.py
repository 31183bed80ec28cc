"""Morale on both sides of the wall, and the desertion or the riot that it can end in."""

from typing import NamedTuple

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Part
from systems.siege.options import Options
from systems.siege.rules.book import HUNGER, book
from systems.siege.rules.rolls import SCALE, Outcome, check_of
from systems.siege.rules.sieges.referee import News, Referee
from systems.siege.rules.sieges.state import CampState, Side, SiegeState


class Desertion(NamedTuple):
    """From this morale down, each besieging unit takes this damage a fortnight."""

    morale: int
    damage: int


LOWEST_MORALE, HIGHEST_MORALE = 1, 10
STARTING_MORALE = HUNGER.figure(
    "starting_morale", {Side.BESIEGERS: 9, Side.DEFENDERS: 9}, _("Starting morale"), LOWEST_MORALE, HIGHEST_MORALE
)
MORALE_CEILINGS = HUNGER.figure(
    "morale_ceilings",
    {Side.BESIEGERS: HIGHEST_MORALE, Side.DEFENDERS: 9},
    _("Highest morale"),
    LOWEST_MORALE,
    HIGHEST_MORALE,
    help=_("Only a won sortie takes the defenders past theirs."),
)
SHORTAGE_DAYS = HUNGER.figure(
    "shortage_days", {Side.BESIEGERS: 7, Side.DEFENDERS: 14}, _("Days of food left when morale rolls begin"), 0, 999
)
MORALE_SHIFTS = HUNGER.figure(
    "morale_shifts",
    {Outcome.TRIUMPH: 1, Outcome.SUCCESS: 0, Outcome.PARTIAL: 0, Outcome.FAILURE: -1, Outcome.CATASTROPHE: -2},
    _("Morale gained or lost on a roll"),
    -9,
    9,
)
DESERTION = HUNGER.figure(
    "desertion",
    (Desertion(morale=5, damage=1), Desertion(morale=3, damage=2), Desertion(morale=1, damage=3)),
    pgettext_lazy("siege", "Desertion"),
    parts={
        0: Part(_("first stage"), key="first"),
        1: Part(_("second stage"), key="second"),
        2: Part(_("third stage"), key="third"),
        "morale": Part(_("from this morale down"), 0, HIGHEST_MORALE),
        "damage": Part(_("damage a fortnight"), 0, 20),
    },
)

# The defenders' morale.
SORTIE_MORALE = HUNGER.figure("sortie_morale", 1, _("Morale gained by a won sortie"), 0, 9)
RATION_CUT_MORALE = HUNGER.figure("ration_cut_morale", 1, _("Morale that defenders lose for each ration cut"), 0, 9)
RIOT_MORALE = HUNGER.figure("riot_morale", 2, _("Morale at which a riot brews"), 0, 9)
RIOT_DIE = HUNGER.figure("riot_die", 6, _("Sides of the die for the dawns before a riot"), 2, 20)
FALL_MORALE = HUNGER.figure("fall_morale", 1, _("Morale at which the fortress falls at dawn"), 0, 9)


@book.check
def _morale_in_order(options: Options) -> None:
    if any(options[STARTING_MORALE][side] > options[MORALE_CEILINGS][side] for side in Side):
        raise ValueError(gettext("A side's starting morale cannot be above its highest."))
    if options[FALL_MORALE] > options[RIOT_MORALE]:
        raise ValueError(gettext("The fortress cannot fall at a higher morale than that of the riot."))


def desertion_at(options: Options, morale: int) -> int:
    """The damage a fortnight that desertion deals to besiegers of this morale: that of the worst stage reached."""
    worst = 0
    for most, damage in options[DESERTION]:
        if morale <= most and damage > worst:
            worst = damage
    return worst


def is_short(camp: CampState) -> bool:
    """Whether its food is so low that it must roll for morale."""
    daily = camp.daily
    return daily > 0 and camp.supplies <= camp.shortage_days * daily


def shift_morale(options: Options, camp: CampState, by: int) -> None:
    """Moves morale within its bounds. A fall gives disadvantage on the next day."""
    before = camp.morale
    camp.morale = max(min(before + by, max(options[MORALE_CEILINGS][camp.side], before)), LOWEST_MORALE)
    camp.shaken |= camp.morale < before


def roll_morale(options: Options, camp: CampState, referee: Referee) -> None:
    """The day's roll, if it is due. Yesterday's fall weighs on today alone, roll or no roll."""
    shaken, camp.shaken = camp.shaken, False
    if not is_short(camp):
        return
    outcome = referee.roll_morale(check_of(options[SCALE], camp.modifier, False, shaken), camp)
    if not (shift := options[MORALE_SHIFTS][outcome]):
        return
    before = camp.morale
    shift_morale(options, camp, shift)
    if camp.morale != before:
        referee.tell(News.MORALE_MOVES, camp.side, camp.morale)
    if camp.side is Side.BESIEGERS and desertion_at(options, camp.morale) > desertion_at(options, before):
        referee.tell(News.DESERTION, camp.side)


def gates_open(state: SiegeState) -> bool:
    """At dawn: counts the riot down, and says whether the fortress falls."""
    if state.defenders.morale > state.options[RIOT_MORALE]:
        state.riot_in = None
        return False
    if state.riot_in:
        state.riot_in -= 1
    return state.riot_in == 0 or state.defenders.morale <= state.options[FALL_MORALE]


def check_for_riot(state: SiegeState, referee: Referee) -> None:
    """At dusk: starts the count to a riot, or calls it off if morale has recovered."""
    if state.defenders.morale > state.options[RIOT_MORALE]:
        state.riot_in = None
    elif state.defenders.morale > state.options[FALL_MORALE] and state.riot_in is None:
        state.riot_in = referee.roll_riot(state.options[RIOT_DIE])


def win_sortie(state: SiegeState) -> None:
    """Raises the defenders' morale, even past their ceiling."""
    state.defenders.morale = min(state.defenders.morale + state.options[SORTIE_MORALE], HIGHEST_MORALE)
    if state.defenders.morale > state.options[RIOT_MORALE]:
        state.riot_in = None
