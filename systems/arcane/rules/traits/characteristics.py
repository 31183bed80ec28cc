"""The nine characteristics, and what their ratings mean."""

from django.utils.translation import pgettext_lazy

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

BENCHMARKS = {Band.PASSABLE: 20, Band.AVERAGE: 30, Band.GIFTED: 40, Band.EXCEPTIONAL: 50}
"""The ratings that the book names."""

STARTING_RATING = BENCHMARKS[Band.AVERAGE]


def band_of(rating: int) -> Band:
    """Passable up to its benchmark, gifted and exceptional from theirs, and average in between."""
    if rating >= BENCHMARKS[Band.EXCEPTIONAL]:
        return Band.EXCEPTIONAL
    if rating >= BENCHMARKS[Band.GIFTED]:
        return Band.GIFTED
    return Band.AVERAGE if rating > BENCHMARKS[Band.PASSABLE] else Band.PASSABLE
