"""The rows and parts that a character's sheet is made of."""

from collections.abc import Sequence
from typing import Self, TypeVar

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.chill.rules.attributes import TYPICAL_RATING, Attribute
from systems.chill.rules.combat.attacks import MELEE_SKILL, MELEE_WEAPON_INJURY
from systems.chill.rules.harm.injuries import Injury
from systems.chill.rules.skills import Skill
from systems.chill.rules.traits import (
    QUIRK_MODIFIERS,
    SPECIALISATION_BONUSES,
    TRAIT_WORDS,
)
from systems.resolver import UNNAMED, Invalid, Model, Name, ShortText, field, find_named

MAX_RATING = 999
MAX_ROWS = 50
MAX_SKILLS = 200


class Attributes(Model):
    agility: int = field(TYPICAL_RATING.default, Attribute.AGILITY.label, ge=0, le=MAX_RATING)
    strength: int = field(TYPICAL_RATING.default, Attribute.STRENGTH.label, ge=0, le=MAX_RATING)
    stamina: int = field(TYPICAL_RATING.default, Attribute.STAMINA.label, ge=0, le=MAX_RATING)
    focus: int = field(TYPICAL_RATING.default, Attribute.FOCUS.label, ge=0, le=MAX_RATING)
    personality: int = field(TYPICAL_RATING.default, Attribute.PERSONALITY.label, ge=0, le=MAX_RATING)
    willpower: int = field(TYPICAL_RATING.default, Attribute.WILLPOWER.label, ge=0, le=MAX_RATING)
    dexterity: int = field(TYPICAL_RATING.default, Attribute.DEXTERITY.label, ge=0, le=MAX_RATING)
    perception: int = field(TYPICAL_RATING.default, Attribute.PERCEPTION.label, ge=0, le=MAX_RATING)
    reflexes: int = field(TYPICAL_RATING.default, Attribute.REFLEXES.label, ge=0, le=MAX_RATING)

    @classmethod
    def of(cls, *ratings: int) -> Self:
        """From nine ratings, in the order of `Attribute`."""
        return cls(**{attribute.value: rating for attribute, rating in zip(Attribute, ratings, strict=True)})

    def __getitem__(self, attribute: Attribute) -> int:
        rating: int = getattr(self, attribute)
        return rating


class Specialisation(Model):
    name: Name = field(UNNAMED, _("Name"))
    skill: Name = field(Skill.CLOSE_COMBAT.value, _("Skill"), words=list(Skill))
    bonus: int = field(SPECIALISATION_BONUSES.default[0], _("Bonus"), ge=0, le=MAX_RATING)


class Motivation(Model):
    """It has two boxes, both cleared each game night. A blank motivation has none."""

    text: ShortText = field("", _("Motivation"), help=_("Why this envoy stands against the Unknown."))
    used: bool = field(False, _("Motivation used as a token"))
    troubled: bool = field(False, _("Motivation has brought trouble"))
    trouble_over: bool = False
    """The box stays ticked all night, but the trouble ends with its scene."""

    @property
    def can_pay(self) -> bool:
        return bool(self.text) and not self.used

    @property
    def can_bring_trouble(self) -> bool:
        return bool(self.text) and not self.troubled

    @property
    def in_trouble(self) -> bool:
        return self.troubled and not self.trouble_over


class HistoryEntry(Model):
    """An event of a character's past. The player and the GM each have one box on it, which is never cleared."""

    text: Name = field(UNNAMED, _("What happened"))
    used_by_player: bool = field(False, _("Used by the player"))
    used_by_gm: bool = field(False, _("Used by the GM"))


class Quirk(Model):
    """An edge, which adds its modifier when it applies, or a drawback, which takes it off."""

    name: Name = field(UNNAMED, _("Name"))
    modifier: int = field(QUIRK_MODIFIERS.default[0], _("Worth"), ge=0, le=100)
    applies: ShortText = field("", _("When it applies"))


class Weapon(Model):
    name: Name = field(UNNAMED, _("Name"))
    trait: Name = field(MELEE_SKILL.value, _("Trait"), words=TRAIT_WORDS)
    injury: Injury = field(MELEE_WEAPON_INJURY.default, _("Injury"))
    former_trait: Name | None = None
    """The specialisation that it was used with before it changed hands."""


class Discipline(Model):
    """A power of the Art or, on an NPC, of the Evil Way."""

    name: Name = field(UNNAMED, _("Name"))
    effect: ShortText = field("", _("Effect"), lines=3)
    trait: Name | None = field(None, _("Trait to test"), none=_("No roll"), words=TRAIT_WORDS)
    free: bool = field(False, _("Costs no token"), help=_("Some disciplines of the Evil Way are free."), gm_only=True)


class RoundState(Model):
    """What holds until the round ends."""

    frozen: bool = field(False, _("Cannot act"))
    halved: bool = field(False, _("Hindered by a failed reaction"))
    reacted: bool = field(False, _("Has tried to react"))
    ready: bool = field(False, _("Ready to defend"))
    delayed: bool = field(False, _("Delaying"))


Row = TypeVar("Row", Quirk, Weapon, Discipline)


def row_named(rows: Sequence[Row], name: str, param: str) -> Row:
    """The row with this name. If there is none, the refusal blames `param`."""
    if row := find_named(rows, name):
        return row
    raise Invalid(gettext("There is no “{name}” on this sheet.").format(name=name), field=param)
