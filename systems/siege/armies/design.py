"""What a unit is made of: a speciality, an experience and tags. A band is one that has not been paid for yet."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from pydantic import ValidationInfo, field_validator

from systems.resolver import Forbidden, Id, Invalid, Model, Name, Sum, Table, View, Word, actor, field, fold
from systems.siege.armies.abilities import Ability, Speciality
from systems.siege.armies.army import Allegiance, Army
from systems.siege.armies.hero import Hero
from systems.siege.d20 import Term
from systems.siege.system import Options, resolver

PROFESSIONAL_COST = 5
MOST_TAGS = 20


class Experience(Word, code="siege.Experience"):
    GREEN = "green", pgettext_lazy("siege", "Green")
    TRAINED = "trained", pgettext_lazy("siege", "Trained")
    VETERAN = "veteran", pgettext_lazy("siege", "Veteran")


class Tag(Word, code="siege.Tag"):
    HEAVY = "heavy", pgettext_lazy("siege", "Heavy")
    LIGHT = "light", pgettext_lazy("siege", "Light")
    RANGED = "ranged", pgettext_lazy("siege", "Ranged")
    GOOD_EQUIPMENT = "good_equipment", pgettext_lazy("siege", "Good equipment")
    IMPROVED_EQUIPMENT = "improved_equipment", pgettext_lazy("siege", "Improved equipment")
    GALLEY = "galley", pgettext_lazy("siege", "Galley")


class Part(NamedTuple):
    cost: int = 0
    attack: int = 0
    hit_points: int = 0
    ability: Ability | None = None


PARTS: dict[str, Part] = {
    Speciality.INFANTRY: Part(cost=0),
    Speciality.CAVALRY: Part(cost=2),
    Speciality.ENGINEERS: Part(cost=4),
    Speciality.NAVY: Part(cost=5),
    Experience.GREEN: Part(cost=0, attack=1, hit_points=2),
    Experience.TRAINED: Part(cost=2, attack=2, hit_points=4),
    Experience.VETERAN: Part(cost=5, attack=4, hit_points=10),
    Tag.HEAVY: Part(attack=2),
    Tag.LIGHT: Part(ability=Ability.SKIRMISH),
    Tag.RANGED: Part(ability=Ability.COVERING_FIRE),
    Tag.GOOD_EQUIPMENT: Part(cost=2, attack=1, hit_points=2),
    Tag.IMPROVED_EQUIPMENT: Part(cost=3, attack=2, hit_points=5),
    Tag.GALLEY: Part(ability=Ability.RAMMING),
}
TAG_LIMITS = {Experience.GREEN: 1, Experience.TRAINED: 3, Experience.VETERAN: MOST_TAGS}


def tag_fault(tags: Sequence[str], experience: Experience) -> str | None:
    if len({fold(tag) for tag in tags}) < len(tags):
        return gettext("A unit cannot have the same tag twice.")
    if len(tags) > TAG_LIMITS[experience]:
        message = gettext("Too many tags: at this experience, the limit is {limit}.")
        return message.format(limit=TAG_LIMITS[experience])
    if Tag.GOOD_EQUIPMENT in tags and Tag.IMPROVED_EQUIPMENT in tags:
        return gettext("A unit has good or improved equipment, not both.")
    return None


class Figures(Model):
    attack: int
    max_hit_points: int
    cost: int


class Design(Allegiance):
    army: Id | None = field(None, pgettext_lazy("siege", "Army"), refers_to=Army, gm_only=True)
    speciality: Speciality = field(Speciality.INFANTRY, pgettext_lazy("siege", "Speciality"))
    experience: Experience = field(Experience.GREEN, pgettext_lazy("siege", "Experience"))
    tags: list[Tag | Name] = field(list, pgettext_lazy("siege", "Tags"))

    @field_validator("tags")
    @classmethod
    def _within_limits(cls, tags: list[str], info: ValidationInfo) -> list[str]:
        if fault := tag_fault(tags, info.data.get("experience", Experience.VETERAN)):
            raise ValueError(fault)
        return tags

    @property
    def parts(self) -> list[Word]:
        return [self.speciality, self.experience, *(tag for tag in Tag if tag in self.tags)]

    @property
    def own_tags(self) -> list[str]:
        """Those of the table's invention, which only describe."""
        return [tag for tag in self.tags if tag not in list(Tag)]

    @property
    def attack(self) -> int:
        return sum(PARTS[part].attack for part in self.parts)

    @property
    def max_hit_points(self) -> int:
        return sum(PARTS[part].hit_points for part in self.parts)

    @property
    def price(self) -> Sum:
        price = Sum.of(PROFESSIONAL_COST, Term.PROFESSIONAL)
        for part in self.parts:
            price = price.plus(PARTS[part].cost, part)
        return price

    def page(self, view: View[Any]) -> dict[str, Any]:
        limit = TAG_LIMITS[self.experience]
        return {
            "army": view.find(self.army, Army),
            "specialities": [(each, PARTS[each]) for each in Speciality],
            "experiences": [(each, PARTS[each]) for each in Experience],
            "tags": [(each, PARTS[each]) for each in Tag],
            "tag_limit": limit if limit < MOST_TAGS else None,
        }


@resolver.kind("band", pgettext_lazy("siege", "Band"))
class Band(Design):
    def derive(self, table: Table[Any]) -> Figures:
        return Figures(attack=self.attack, max_hit_points=self.max_hit_points, cost=self.price.total)

    def page(self, view: View[Any]) -> dict[str, Any]:
        # Any player can redesign it, so whoever pays must get the design whose price they saw.
        priced = self.model_dump(mode="json", include={"speciality", "experience", "tags"})
        army = view.find(self.army, Army)
        due = self.price.total - (army.chest if army else 0)
        heroes = view.all(Hero, owned=self.allied) or view.all(Hero)
        own = [hero for hero in heroes if hero.controlled_by(view.caller)]
        return super().page(view) | {
            "as_priced": {self.id: priced},
            "recruiters": [(hero, due - hero.adventure_points) for hero in own if hero.recruits(view.options)],
            "donor": {"actor": own[0].id} if len(own) == 1 else {},
        }


class TagParams(Model):
    unit: Id = actor(Design, pgettext_lazy("siege", "Unit"))
    tag: Name = field(
        ...,
        pgettext_lazy("siege", "Tag"),
        help=_("A tag of your own describes the unit, and counts towards its limit."),
    )


@resolver.action(pgettext_lazy("siege", "Add a tag"), id="add_tag", by_hand=True)
def add_tag(table: Table[Options], params: TagParams) -> None:
    """Give a band one more tag: one of the game's, by name, or the table's own. Only the GM tags a regular unit."""
    unit = table.get(params.unit, Design)
    if not (isinstance(unit, Band) or table.caller.is_gm):
        raise Forbidden(gettext("A unit's tags change only through the story: ask the GM."))
    tags = [*unit.tags, Tag.named(params.tag) or params.tag]
    if fault := tag_fault(tags, unit.experience):
        raise Invalid(fault, field="tag")
    unit.tags = tags
