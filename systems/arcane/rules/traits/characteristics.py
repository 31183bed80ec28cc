"""The nine characteristics, and what their ratings mean."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.arcane.options import Options
from systems.arcane.rules.book import TRAITS, book
from systems.resolver import Word


class Characteristic(Word, code="arcane.Characteristic"):
    STRENGTH = "strength", pgettext_lazy("arcane", "Strength")
    CONSTITUTION = "constitution", pgettext_lazy("arcane", "Constitution")
    AGILITY = "agility", pgettext_lazy("arcane", "Agility")
    DEXTERITY = "dexterity", pgettext_lazy("arcane", "Dexterity")
    PERCEPTION = "perception", pgettext_lazy("arcane", "Perception")
    PRESENCE = "presence", pgettext_lazy("arcane", "Presence")
    INTELLIGENCE = "intelligence", pgettext_lazy("arcane", "Intelligence")
    MENTAL = "mental", pgettext_lazy("arcane", "Mental")
    DREAM_LINK = "dream_link", pgettext_lazy("arcane", "Dream Link")


class Band(Word, code="arcane.Band"):
    PASSABLE = "passable", pgettext_lazy("arcane", "Passable")
    AVERAGE = "average", pgettext_lazy("arcane", "Average")
    GIFTED = "gifted", pgettext_lazy("arcane", "Gifted")
    EXCEPTIONAL = "exceptional", pgettext_lazy("arcane", "Exceptional")


LOWEST_RATING = 0
HIGHEST_RATING = 100

BENCHMARKS = TRAITS.figure(
    "benchmarks",
    {Band.PASSABLE: 20, Band.AVERAGE: 30, Band.GIFTED: 40, Band.EXCEPTIONAL: 50},
    _("Benchmarks of a characteristic"),
    LOWEST_RATING,
    HIGHEST_RATING,
)
STARTING_RATING = TRAITS.figure(
    "starting_rating", 30, _("Characteristics of a new character"), LOWEST_RATING, HIGHEST_RATING, ruling=True
)


@book.check
def _benchmarks_rise(options: Options) -> None:
    ratings = list(options[BENCHMARKS].values())
    if ratings != sorted(set(ratings)):
        raise ValueError(gettext("Each benchmark of a characteristic must be higher than the one before."))


def band_of(rating: int, options: Options) -> Band:
    """Passable up to its benchmark, gifted and exceptional from theirs, and average in between."""
    benchmarks = options[BENCHMARKS]
    if rating >= benchmarks[Band.EXCEPTIONAL]:
        return Band.EXCEPTIONAL
    if rating >= benchmarks[Band.GIFTED]:
        return Band.GIFTED
    return Band.AVERAGE if rating > benchmarks[Band.PASSABLE] else Band.PASSABLE
