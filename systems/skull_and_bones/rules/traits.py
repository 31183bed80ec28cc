"""What a character is made of: a nature, four attributes, virtues and vices, and talents."""

from collections.abc import Iterable
from typing import NamedTuple

from django.utils.translation import pgettext_lazy

from systems.resolver import Word

USUAL_RATINGS = range(1, 4)
"""Of an attribute, a talent, a virtue or a vice: 1 to 3."""
HIGHEST_MORAL_RATING = 5
"""Of an exceptional being's virtue or vice."""
ORDINARY_RATING = 1
ORDINARY_BEST_RATING = 2
"""An ordinary human has this in one attribute, `ORDINARY_RATING` in the others, and no virtue or vice."""
NEW_ATTRIBUTE_RATING = 2
"""Our ruling, for a blank sheet."""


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


def is_usual_rating(nature: Nature, rating: int) -> bool:
    """Whether an attribute or a talent is within the book's range, which does not bind demons."""
    return nature is Nature.DEMON or rating in USUAL_RATINGS


def ordinary_ratings(best: Attribute) -> list[int]:
    """The four attributes of an ordinary human, in order."""
    return [ORDINARY_BEST_RATING if attribute is best else ORDINARY_RATING for attribute in Attribute]
