"""The Warlord's path: what it costs to raise a band and make it a regular unit, and who pays."""

from collections.abc import Iterable
from typing import NamedTuple

from systems.resolver import Sum, Word
from systems.siege.options import Options
from systems.siege.rules.armies.heroes import HeroRole
from systems.siege.rules.armies.units import PARTS
from systems.siege.rules.rolls import Term

WARLORD_ROLE = HeroRole.FIGHTER
BAND_COST = 3
PROFESSIONAL_COST = 5
"""To make a band a unit, before the cost of its parts."""


class Payment(NamedTuple):
    from_chest: int
    from_hero: int


def may_recruit(options: Options, role: HeroRole) -> bool:
    """Whether a hero of this role can raise troops."""
    return role is WARLORD_ROLE or not options.only_fighters_recruit


def price_of(parts: Iterable[Word]) -> Sum:
    """The adventure points that make a band a unit of these parts."""
    price = Sum.of(PROFESSIONAL_COST, Term.PROFESSIONAL)
    for part in parts:
        price = price.plus(PARTS[part].cost, part)
    return price


def payment_of(cost: int, chest: int) -> Payment:
    """The points that the heroes have pooled in the war chest pay first, and the recruiter pays the rest."""
    pooled = min(chest, cost)
    return Payment(pooled, cost - pooled)
