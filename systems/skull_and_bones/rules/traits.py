"""What a character is made of: a nature, four attributes, virtues and vices, and talents."""

from collections.abc import Iterable
from typing import NamedTuple

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Word
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.book import TRAITS, book

MAX_RATING = 20
"""The most that a sheet holds, which leaves room for demons."""
HIGHEST_MORAL_RATING = 5
"""Of an exceptional being's virtue or vice."""
LEAST_USUAL_RATING = TRAITS.figure(
    "least_rating", 1, _("Lowest usual rating of an attribute or a talent"), 0, MAX_RATING
)
MOST_USUAL_RATING = TRAITS.figure(
    "most_rating", 3, _("Highest usual rating of an attribute or a talent"), 1, MAX_RATING
)
ORDINARY_RATING = TRAITS.figure("ordinary", 1, _("Attributes of an ordinary human"), 1, MAX_RATING)
ORDINARY_BEST_RATING = TRAITS.figure("ordinary_best", 2, _("Best attribute of an ordinary human"), 1, MAX_RATING)
"""An ordinary human has this in one attribute, `ORDINARY_RATING` in the others, and no virtue or vice."""
NEW_ATTRIBUTE_RATING = TRAITS.figure("new_attribute", 2, _("Attributes of a blank sheet"), 1, MAX_RATING, ruling=True)


def usual_ratings(options: Options) -> range:
    """Of an attribute or a talent."""
    return range(options[LEAST_USUAL_RATING], options[MOST_USUAL_RATING] + 1)


@book.check
def _some_rating_is_usual(options: Options) -> None:
    if not usual_ratings(options):
        raise ValueError(gettext("The lowest usual rating cannot be above the highest."))


class Nature(Word, code="skull_and_bones.Nature"):
    HUMAN = "human", pgettext_lazy("skull_and_bones", "Human")
    DOCTOR = "doctor", pgettext_lazy("skull_and_bones", "Docteur")
    DEMON = "demon", pgettext_lazy("skull_and_bones", "Demon")


class Attribute(Word, code="skull_and_bones.Attribute"):
    ACTIVE = "active", pgettext_lazy("skull_and_bones", "Active")
    REACTIVE = "reactive", pgettext_lazy("skull_and_bones", "Reactive")
    MENTAL = "mental", pgettext_lazy("skull_and_bones", "Mental")
    SOCIAL = "social", pgettext_lazy("skull_and_bones", "Social")


class Virtue(Word, code="skull_and_bones.Virtue"):
    FAITH = "faith", pgettext_lazy("skull_and_bones", "Faith")
    HOPE = "hope", pgettext_lazy("skull_and_bones", "Hope")
    CHARITY = "charity", pgettext_lazy("skull_and_bones", "Charity")
    JUSTICE = "justice", pgettext_lazy("skull_and_bones", "Justice")
    PRUDENCE = "prudence", pgettext_lazy("skull_and_bones", "Prudence")
    FORTITUDE = "fortitude", pgettext_lazy("skull_and_bones", "Fortitude")
    TEMPERANCE = "temperance", pgettext_lazy("skull_and_bones", "Temperance")


class Vice(Word, code="skull_and_bones.Vice"):
    SLOTH = "sloth", pgettext_lazy("skull_and_bones", "Sloth")
    PRIDE = "pride", pgettext_lazy("skull_and_bones", "Pride")
    GLUTTONY = "gluttony", pgettext_lazy("skull_and_bones", "Gluttony")
    LUST = "lust", pgettext_lazy("skull_and_bones", "Lust")
    AVARICE = "avarice", pgettext_lazy("skull_and_bones", "Avarice")
    WRATH = "wrath", pgettext_lazy("skull_and_bones", "Wrath")
    ENVY = "envy", pgettext_lazy("skull_and_bones", "Envy")


class Colour(Word, code="skull_and_bones.Colour"):
    WHITE = "white", pgettext_lazy("skull_and_bones", "white Animus")
    BLACK = "black", pgettext_lazy("skull_and_bones", "black Animus")


class MoralTrait(NamedTuple):
    """A virtue or a vice, with its rating."""

    name: Virtue | Vice
    rating: int

    @property
    def colour(self) -> Colour:
        """The Animus that goes with it."""
        return Colour.BLACK if isinstance(self.name, Vice) else Colour.WHITE


def virtue_or_vice(name: str) -> Virtue | Vice | None:
    """The one with this key, or this label in any language."""
    return Virtue.named(name) or Vice.named(name)


def strongest_first(traits: Iterable[MoralTrait]) -> list[MoralTrait]:
    """Each virtue and vice once, at its best rating, since two attributes may have the same one."""
    strongest: dict[str, MoralTrait] = {}
    for trait in sorted(traits, key=lambda trait: -trait.rating):
        strongest.setdefault(trait.name, trait)
    return list(strongest.values())


def is_usual_rating(nature: Nature, rating: int, options: Options) -> bool:
    """Whether an attribute or a talent is within the usual range, which does not bind demons."""
    return nature is Nature.DEMON or rating in usual_ratings(options)


def ordinary_ratings(best: Attribute, options: Options) -> list[int]:
    """The four attributes of an ordinary human, in order."""
    return [options[ORDINARY_BEST_RATING if attribute is best else ORDINARY_RATING] for attribute in Attribute]
