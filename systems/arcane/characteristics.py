"""The nine characteristics, what their values mean, and the other terms of a threshold."""

from __future__ import annotations

from typing import Any

from django.utils.translation import pgettext_lazy

from systems.resolver import Model, Word, field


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

    @classmethod
    def of(cls, value: int) -> Band:
        floors = ((50, cls.EXCEPTIONAL), (40, cls.GIFTED), (21, cls.AVERAGE))
        return next((band for floor, band in floors if value >= floor), cls.PASSABLE)


def _rating(characteristic: Characteristic) -> Any:
    return field(30, characteristic.label, ge=0, le=100)


class Characteristics(Model):
    strength: int = _rating(Characteristic.STRENGTH)
    constitution: int = _rating(Characteristic.CONSTITUTION)
    agility: int = _rating(Characteristic.AGILITY)
    dexterity: int = _rating(Characteristic.DEXTERITY)
    perception: int = _rating(Characteristic.PERCEPTION)
    presence: int = _rating(Characteristic.PRESENCE)
    intelligence: int = _rating(Characteristic.INTELLIGENCE)
    mental: int = _rating(Characteristic.MENTAL)
    dream_link: int = _rating(Characteristic.DREAM_LINK)

    def __getitem__(self, characteristic: Characteristic) -> int:
        value: int = getattr(self, characteristic)
        return value


class Term(Word, code="arcane.Term"):
    WOUNDS = "wounds", pgettext_lazy("arcane", "wounds")
    SET = "set", pgettext_lazy("arcane", "the GM's call")
    INNATE = "innate", pgettext_lazy("arcane", "innate skill")
    MODIFIER = "modifier", pgettext_lazy("arcane", "circumstances")
    DESCRIPTION = "description", pgettext_lazy("arcane", "description")
    STANDARD_ATTACK = "standard_attack", pgettext_lazy("arcane", "standard attack")
    EXHAUSTION = "exhaustion", pgettext_lazy("arcane", "exhaustion")
    ROLL_TO_MATCH = "roll_to_match", pgettext_lazy("arcane", "the attempt's roll")
    FAILED_ROLL = "failed_roll", pgettext_lazy("arcane", "the failed roll")
    AS_ROLLED = "as_rolled", pgettext_lazy("arcane", "still")
