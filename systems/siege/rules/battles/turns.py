"""Turns: each hero gives one order, then the GM gives as many. One side's turns make half a round.

A turn's order goes to one unit, and the player whose hero's turn it is has the last word on it. That hero also has
one movement and one deed, which may be their dragon's.
"""

from __future__ import annotations

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Word
from systems.siege.options import Options
from systems.siege.rules.book import BATTLES


class Faction(Word, code="siege.Faction"):
    PLAYERS = "players", pgettext_lazy("siege", "The players' side")
    GM = "gm", pgettext_lazy("siege", "The GM's side")

    @property
    def enemy(self) -> Faction:
        return Faction.GM if self is Faction.PLAYERS else Faction.PLAYERS


GM_ORDERS_A_HERO = BATTLES.figure("gm_orders", 1, _("The GM's orders in a round, for each hero"), 1, 5)
DEEDS_A_TURN = BATTLES.figure("deeds", 1, _("A unit's deeds in a turn"), 1, 5)
ABILITIES_A_TURN = BATTLES.figure("abilities", 1, _("A unit's abilities in a turn"), 0, 5)
"""A further ability takes the place of a deed, but a deed never takes the place of an ability."""


def first_side(*, surprised: bool) -> Faction:
    """The players begin, unless they are surprised."""
    return Faction.GM if surprised else Faction.PLAYERS


def gm_turns(heroes: int, options: Options) -> int:
    """How many orders the GM has in a round, against this many heroes who can act."""
    return max(heroes, 1) * options[GM_ORDERS_A_HERO]


def round_of(half: int) -> int:
    """The round's number, once play has passed this many times from one side to the other."""
    return half // len(Faction) + 1


def begins_round(half: int) -> bool:
    """Whether these are the turns of the side that goes first."""
    return half % len(Faction) == 0
