"""A hero's sheet."""

from collections.abc import Sequence
from typing import Self

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import CharacterSheet, Refused, Text, field
from systems.siege.options import Options
from systems.siege.rules.armies.harm import Health, health_of
from systems.siege.rules.armies.heroes import (
    DRAGON_ATTACK,
    DRAGON_HIT_POINTS,
    HERO_ADVENTURE_POINTS,
    HERO_ATTACK,
    HERO_HIT_POINTS,
    HeroRole,
)
from systems.siege.rules.battles.effects import role_powers
from systems.siege.sheets.armies.forces import MOST_POINTS
from systems.siege.sheets.armies.rows import Dragon
from systems.siege.system import resolver


@resolver.kind("hero", pgettext_lazy("siege", "Hero"))
class Hero(CharacterSheet):
    role: HeroRole = field(HeroRole.FIGHTER, pgettext_lazy("siege", "Role"))
    hit_points: int = field(HERO_HIT_POINTS.default, pgettext_lazy("siege", "Hit points"), ge=0, le=99)
    max_hit_points: int = field(HERO_HIT_POINTS.default, pgettext_lazy("siege", "Hit points when unhurt"), ge=1, le=99)
    adventure_points: int = field(
        HERO_ADVENTURE_POINTS.default, pgettext_lazy("siege", "Adventure points"), ge=0, le=MOST_POINTS
    )
    attack: int = field(HERO_ATTACK.default, pgettext_lazy("siege", "Attack"), ge=0, le=99)
    ranged: bool = field(False, _("Strikes from afar, with a bow or a spell"))
    dragon: Dragon = field(Dragon, pgettext_lazy("siege", "Dragon"))
    taught: bool = field(False, _("Has given tonight's new ability to the army"), gm_only=True)

    @classmethod
    def starting_sheet(cls, options: Options) -> Self:
        return cls(
            hit_points=options[HERO_HIT_POINTS],
            max_hit_points=options[HERO_HIT_POINTS],
            adventure_points=options[HERO_ADVENTURE_POINTS],
            attack=options[HERO_ATTACK],
            dragon=Dragon(hit_points=options[DRAGON_HIT_POINTS], attack=options[DRAGON_ATTACK]),
        )

    @property
    def power(self) -> Text:
        return role_powers(self.house_rules)[self.role]

    @property
    def has_dragon(self) -> bool:
        """One that can still fight."""
        return bool(self.dragon.name and self.dragon.hit_points)

    def require_able(self) -> None:
        if not self.hit_points:
            raise Refused(gettext("{name} is down.").format(name=self.name))

    def require_dragon(self) -> None:
        if not self.has_dragon:
            raise Refused(gettext("{name} has no dragon able to act.").format(name=self.name), field="dragon")

    def worked_out(self) -> Sequence[tuple[Text, int | str]]:
        return [(_("Power in battle"), str(self.power))]

    def condition(self) -> Health:
        return health_of(self.hit_points, self.max_hit_points)

    def warnings(self) -> list[str]:
        return [gettext("More hit points than when unhurt.")] if self.hit_points > self.max_hit_points else []
