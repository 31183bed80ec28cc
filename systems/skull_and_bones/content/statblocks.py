"""A shorthand for the sheets of ready-made characters."""

from typing import Any, NamedTuple

from systems.skull_and_bones.rules.guns.figures import WeaponType
from systems.skull_and_bones.rules.traits import Attribute, Nature, Vice, Virtue
from systems.skull_and_bones.sheets.attributes import Attributes, RatedVice, RatedVirtue, Score
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.rows import Talent, Weapon

Rated = int | tuple[int, dict[Any, int]]
"""An attribute's rating, alone or with its virtue and its vice."""


class Skill(NamedTuple):
    """A talent and, if it is one for fighting, the weapon that goes with it."""

    name: str
    rating: int
    arm: WeaponType | None = None
    demonic: bool = False

    def talent(self) -> Talent:
        return Talent(name=self.name, rating=self.rating, demonic=self.demonic)

    def weapons(self) -> list[Weapon]:
        if self.arm is None:
            return []
        name = self.name if self.arm is WeaponType.MELEE else str(self.arm.label)
        return [Weapon(name=name, talent=self.name, type=self.arm, demonic=self.demonic)]


def grenades(count: int) -> Weapon:
    return Weapon(name=str(WeaponType.GRENADE.label), type=WeaponType.GRENADE, capacity=count)


def _score(rated: Rated) -> Score:
    rating, traits = (rated, {}) if isinstance(rated, int) else rated
    score = Score(rating=rating)
    for trait, strength in traits.items():
        if isinstance(trait, Virtue):
            score.virtue = RatedVirtue(name=trait, rating=strength)
        elif isinstance(trait, Vice):
            score.vice = RatedVice(name=trait, rating=strength)
    return score


def statblock(nature: Nature, *parts: Rated | Skill | Weapon, **rest: Any) -> Character:
    """The four attributes in order, then skills and spare weapons. A Docteur favours their first skill."""
    scores = [_score(each) for each in parts if not isinstance(each, Skill | Weapon)]
    skills = [each for each in parts if isinstance(each, Skill)]
    spare = [each for each in parts if isinstance(each, Weapon)]
    usual = {"favoured_talent": skills[0].name} if nature is Nature.DOCTOR else {"white_animus": 0}
    return Character(
        nature=nature,
        adamic=nature is not Nature.HUMAN,
        attributes=Attributes(**{each.value: score for each, score in zip(Attribute, scores, strict=True)}),
        talents=[each.talent() for each in skills],
        weapons=[*(weapon for each in skills for weapon in each.weapons()), *spare],
        **usual | rest,
    )
