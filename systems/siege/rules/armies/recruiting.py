"""The Warlord's path: what it costs to raise a band and make it a regular unit, and who pays."""

from collections.abc import Iterable
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from systems.resolver import Sum, Word
from systems.siege.options import Options
from systems.siege.rules.armies.heroes import HeroRole
from systems.siege.rules.armies.units import part_of
from systems.siege.rules.book import ARMIES
from systems.siege.rules.rolls import Term

WARLORD_ROLE = HeroRole.FIGHTER
BAND_COST = ARMIES.figure("band_cost", 3, _("Cost of raising a band"), 0, 99)
PROFESSIONAL_COST = ARMIES.figure("unit_cost", 5, _("Cost of making a band a unit, before its parts"), 0, 99)


class Payment(NamedTuple):
    from_chest: int
    from_hero: int


def may_recruit(options: Options, role: HeroRole) -> bool:
    """Whether a hero of this role can raise troops."""
    return role is WARLORD_ROLE or not options.only_fighters_recruit


def price_of(parts: Iterable[Word], options: Options) -> Sum:
    """The adventure points that make a band a unit of these parts."""
    price = Sum.of(options[PROFESSIONAL_COST], Term.PROFESSIONAL)
    for part in parts:
        price = price.plus(part_of(part, options).cost, part)
    return price


def payment_of(cost: int, chest: int) -> Payment:
    """The points that the heroes have pooled in the war chest pay first, and the recruiter pays the rest."""
    pooled = min(chest, cost)
    return Payment(pooled, cost - pooled)
