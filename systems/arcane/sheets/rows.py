"""The parts of a character's sheet, skills aside: characteristics, reputations, arcanes, wounds and spells."""

from typing import Annotated, Any, Self

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from pydantic import Field

from systems.arcane.rules.harm import Severity
from systems.arcane.rules.traits.bonuses import LARGEST_BONUS, USUAL_ARCANE_BONUS, USUAL_REPUTATION_BONUS
from systems.arcane.rules.traits.characteristics import HIGHEST_RATING, LOWEST_RATING, STARTING_RATING, Characteristic
from systems.resolver import UNNAMED, Model, Name, ShortText, field

Penalty = Annotated[int, Field(ge=0, le=HIGHEST_RATING)]


def rating_field(characteristic: Characteristic) -> Any:
    return field(STARTING_RATING.default, characteristic.label, ge=LOWEST_RATING, le=HIGHEST_RATING)


def bonus_field(usual: int) -> Any:
    return field(usual, pgettext_lazy("arcane", "Bonus"), ge=-LARGEST_BONUS, le=LARGEST_BONUS)


def signed(bonus: int) -> str:
    """A bonus as a sheet writes it: "+5" or "−10"."""
    return f"{bonus:+}".replace("-", "−")


def with_minus_sign(number: int) -> str:
    return str(number).replace("-", "−")


class Characteristics(Model):
    strength: int = rating_field(Characteristic.STRENGTH)
    constitution: int = rating_field(Characteristic.CONSTITUTION)
    agility: int = rating_field(Characteristic.AGILITY)
    dexterity: int = rating_field(Characteristic.DEXTERITY)
    perception: int = rating_field(Characteristic.PERCEPTION)
    presence: int = rating_field(Characteristic.PRESENCE)
    intelligence: int = rating_field(Characteristic.INTELLIGENCE)
    mental: int = rating_field(Characteristic.MENTAL)
    dream_link: int = rating_field(Characteristic.DREAM_LINK)

    @classmethod
    def all_at(cls, rating: int) -> Self:
        return cls(**{each.value: rating for each in Characteristic})

    def __getitem__(self, characteristic: Characteristic) -> int:
        value: int = getattr(self, characteristic)
        return value


class Reputation(Model):
    name: Name = field(UNNAMED, _("God, entity or group"))
    bonus: int = bonus_field(USUAL_REPUTATION_BONUS.default)


class Arcanum(Model):
    """An arcane: a lasting gift or flaw."""

    name: Name = field(UNNAMED, _("Name"))
    bonus: int = bonus_field(USUAL_ARCANE_BONUS.default)
    applies: ShortText = field("", _("When it applies"))
    always_on: ShortText | None = field(
        None, _("Always on for"), none=_("Nothing: ticked when it applies"), words=list(Characteristic)
    )


class Wound(Model):
    description: ShortText = field("", pgettext_lazy("arcane", "Description"))
    severity: Severity = field(Severity.LIGHT, pgettext_lazy("arcane", "Severity"))
    penalties: dict[Characteristic, Penalty] = field(dict, _("Points lost"))

    @property
    def losses(self) -> list[tuple[Characteristic, int]]:
        return [(each, self.penalties[each]) for each in Characteristic if self.penalties.get(each)]


class Spell(Model):
    """A spell that is being kept up."""

    name: Name = field(UNNAMED, _("Name"))
