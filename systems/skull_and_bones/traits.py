"""Natures, attributes, virtues, vices and talents."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import UNNAMED, Draft, Model, Name, Option, View, Word, field, fold, number_chips
from systems.skull_and_bones.system import Options

MAX_RATING = 20
MAX_ANIMUS = 99
RATINGS = number_chips(1, 2, 3)
CARE_TALENTS = ("soins", "medecine", "premiers soins", "chirurgie", "care", "medicine", "first aid", "surgery")


class Nature(Word, code="skull_and_bones.Nature"):
    """In the order in which they declare. The later one wins a tie."""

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


SIGNS = {Colour.WHITE: "○", Colour.BLACK: "◆"}


class Term(Word, code="skull_and_bones.Term"):
    """What a sum is made of, besides traits."""

    MASK = "mask", pgettext_lazy("skull_and_bones", "mask")
    POWER = "power", pgettext_lazy("skull_and_bones", "power")
    MANOEUVRE = "manoeuvre", pgettext_lazy("skull_and_bones", "manoeuvre")
    SUCCESSES = "successes", pgettext_lazy("skull_and_bones", "successes")
    DEFENCE = "defence", pgettext_lazy("skull_and_bones", "defence")
    TALENT = "talent", pgettext_lazy("skull_and_bones", "talent")
    WEAPON = "weapon", pgettext_lazy("skull_and_bones", "weapon")
    CONCENTRATED = "concentrated", pgettext_lazy("skull_and_bones", "concentrated fire")
    BLAST = "blast", pgettext_lazy("skull_and_bones", "near the impact")


class Leaning(NamedTuple):
    """A virtue or a vice, with its rating."""

    trait: Virtue | Vice
    rating: int

    @property
    def colour(self) -> Colour:
        return Colour.BLACK if isinstance(self.trait, Vice) else Colour.WHITE


class RatedVirtue(Model):
    name: Virtue = Virtue.FAITH
    rating: int = field(1, _("Rating of the virtue"), ge=0, le=5)


class RatedVice(Model):
    name: Vice = Vice.PRIDE
    rating: int = field(1, _("Rating of the vice"), ge=0, le=5)


class Track(Model):
    rating: int = field(0, pgettext_lazy("skull_and_bones", "Rating"), ge=0, le=MAX_RATING)
    damage: int = field(0, pgettext_lazy("skull_and_bones", "Damage"), ge=0, le=MAX_RATING)

    @property
    def left(self) -> int:
        return max(0, self.rating - self.damage)

    def mend(self) -> None:
        self.damage = max(0, min(self.damage, self.rating) - 1)


class Score(Track):
    rating: int = field(2, pgettext_lazy("skull_and_bones", "Rating"), ge=0, le=MAX_RATING)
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


def demonic_only() -> Any:
    return field(False, _("Only in demonic form (D)"), more=True, gm_only=True)


class Talent(Model):
    name: Name = field(UNNAMED, _("Name"))
    rating: int = field(1, pgettext_lazy("skull_and_bones", "Rating"), ge=0, le=MAX_RATING, chips=RATINGS)
    care: bool = field(False, _("Allows first aid and nursing"), more=True)
    demonic: bool = demonic_only()

    @property
    def heals(self) -> bool:
        return self.care or fold(self.name) in CARE_TALENTS


def talent_choices(view: View[Options], draft: Draft) -> Sequence[Option]:
    from systems.skull_and_bones.character import Character  # which is made of these traits

    character = view.find(draft.get("actor"), Character)
    if character is None or not character.controlled_by(view.caller):
        return []
    return [Option(each.name, f"{each.name} {each.rating}") for each in character.talents]
