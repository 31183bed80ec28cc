"""Attributes. The book has no rules for making a character, so the figures here are our rulings."""

from collections.abc import Mapping

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.chill.options import Options
from systems.chill.rules.book import TRAITS, book
from systems.resolver import Word


class Attribute(Word, code="chill.Attribute"):
    AGILITY = "agility", _("Agility")
    STRENGTH = "strength", _("Strength")
    STAMINA = "stamina", _("Stamina")
    FOCUS = "focus", _("Focus")
    PERSONALITY = "personality", _("Personality")
    WILLPOWER = "willpower", _("Willpower")
    DEXTERITY = "dexterity", _("Dexterity")
    PERCEPTION = "perception", _("Perception")
    REFLEXES = "reflexes", _("Reflexes")


class Sense(Word, code="chill.Sense"):
    UNKNOWN = "sense_unknown", _("Sensing the Unknown")


BODY = (Attribute.AGILITY, Attribute.STRENGTH, Attribute.STAMINA)
MIND = (Attribute.FOCUS, Attribute.PERSONALITY, Attribute.WILLPOWER)
SENSES = (Attribute.DEXTERITY, Attribute.PERCEPTION, Attribute.REFLEXES)

TYPICAL_RATING = TRAITS.figure("typical_rating", 50, _("Attributes of a new sheet"), 1, 200, ruling=True)
LOWEST_USUAL_RATING = TRAITS.figure("lowest_rating", 10, _("Lowest usual attribute"), 0, 999, ruling=True)
HIGHEST_USUAL_RATING = TRAITS.figure("highest_rating", 100, _("Highest usual attribute"), 0, 999, ruling=True)
SENSE_UNKNOWN_SHARE = TRAITS.figure(
    "sense_unknown", 20, _("Suggested sensing of the Unknown, in per cent of perception"), ruling=True
)


@book.check
def _usual_ratings_rise(options: Options) -> None:
    if options[LOWEST_USUAL_RATING] > options[HIGHEST_USUAL_RATING]:
        raise ValueError(gettext("The lowest usual attribute is above the highest."))


def suggested_ratings(ratings: Mapping[Attribute, int]) -> dict[Attribute, int]:
    """Stamina, willpower and reflexes: each is usually the mean of the other two attributes of its group."""
    return {third: (ratings[first] + ratings[second]) // 2 for first, second, third in (BODY, MIND, SENSES)}


def suggested_sense_unknown(perception: int, options: Options) -> int:
    """The usual rating in sensing the Unknown."""
    return perception * options[SENSE_UNKNOWN_SHARE] // 100
