"""A character's four attributes and Endurance, each with its rating and the damage that it has taken."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Model, field
from systems.skull_and_bones.rules.traits import (
    HIGHEST_MORAL_RATING,
    MAX_RATING,
    NEW_ATTRIBUTE_RATING,
    Attribute,
    Vice,
    Virtue,
)


class RatedVirtue(Model):
    name: Virtue = Virtue.FAITH
    rating: int = field(1, _("Rating of the virtue"), ge=0, le=HIGHEST_MORAL_RATING)


class RatedVice(Model):
    name: Vice = Vice.PRIDE
    rating: int = field(1, _("Rating of the vice"), ge=0, le=HIGHEST_MORAL_RATING)


class Track(Model):
    """A rating that damage wears down."""

    rating: int = field(0, pgettext_lazy("skull_and_bones", "Rating"), ge=0, le=MAX_RATING)
    damage: int = field(0, pgettext_lazy("skull_and_bones", "Damage"), ge=0, le=MAX_RATING)

    @property
    def left(self) -> int:
        return max(0, self.rating - self.damage)

    def heal(self, points: int) -> None:
        self.damage = max(0, min(self.damage, self.rating) - points)


class Score(Track):
    """One attribute, with its own virtue and vice."""

    rating: int = field(NEW_ATTRIBUTE_RATING.default, pgettext_lazy("skull_and_bones", "Rating"), ge=0, le=MAX_RATING)
    virtue: RatedVirtue | None = field(None, pgettext_lazy("skull_and_bones", "Virtue"))
    vice: RatedVice | None = field(None, pgettext_lazy("skull_and_bones", "Vice"))


class Attributes(Model):
    active: Score = field(Score, Attribute.ACTIVE.label)
    reactive: Score = field(Score, Attribute.REACTIVE.label)
    mental: Score = field(Score, Attribute.MENTAL.label)
    social: Score = field(Score, Attribute.SOCIAL.label)

    def __getitem__(self, attribute: Attribute) -> Score:
        score: Score = getattr(self, attribute)
        return score

    @property
    def left(self) -> int:
        return sum(self[attribute].left for attribute in Attribute)

    @property
    def full(self) -> int:
        return sum(self[attribute].rating for attribute in Attribute)

    @property
    def hurt(self) -> list[Attribute]:
        return [attribute for attribute in Attribute if self[attribute].left < self[attribute].rating]

    @property
    def weakest_hurt(self) -> Attribute | None:
        """Where a regained point goes when nobody chooses."""
        return min(self.hurt, key=lambda attribute: self[attribute].left, default=None)

    def left_in_each(self) -> dict[Attribute, int]:
        return {attribute: self[attribute].left for attribute in Attribute}
