"""NPCs made in a hurry: an ordinary human, or foes from a name and one level."""

from __future__ import annotations

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext, pgettext_lazy

from systems.resolver import Model, Name, Option, Table, Who, field, number_chips
from systems.skull_and_bones.character import Character
from systems.skull_and_bones.statblocks import Rated, statblock
from systems.skull_and_bones.system import Options, resolver
from systems.skull_and_bones.traits import Attribute, Nature, Vice
from systems.skull_and_bones.weapons import Weapon, WeaponType


class Added(Model):
    piece: str
    """The first, if there are several."""


def _free_names(table: Table[Options], stem: str, count: int) -> list[str]:
    taken = {each.name for each in table.all(Character) if not each.head.hidden}
    numbered = (f"{stem[:95]} {number}" for number in range(1, len(taken) + count + 1))
    return [name for name in numbered if name not in taken][:count]


class HumanParams(Model):
    name: Name | None = field(None, _("Name"))
    best: Attribute = field(Attribute.ACTIVE, _("Best attribute"))


@resolver.action(_("Ordinary human"), id="ordinary_human", who=Who.GM, by_hand=True)
def ordinary_human(table: Table[Options], params: HumanParams) -> Added:
    """Add one of the common run: three attributes at 1, the fourth at 2, and no virtue, vice or Animus."""
    human = statblock(Nature.HUMAN, *(1 + (attribute is params.best) for attribute in Attribute))
    [stranger] = _free_names(table, pgettext("skull_and_bones", "Stranger"), 1)
    return Added(piece=table.add(human, params.name or stranger).id)


LEVELS = (
    Option(1, pgettext_lazy("skull_and_bones", "Weak")),
    Option(2, pgettext_lazy("skull_and_bones", "Seasoned")),
    Option(3, pgettext_lazy("skull_and_bones", "Fearsome")),
    Option(5, pgettext_lazy("skull_and_bones", "Monstrous")),
)


ARMS = (WeaponType.PISTOL, WeaponType.RIFLE, WeaponType.SUBMACHINE_GUN, WeaponType.MACHINE_GUN)
COUNTS = number_chips(1, 2, 3, 5)


class QuickFoeParams(Model):
    name: Name = field(..., _("Name"))
    level: int = field(2, _("Level"), ge=1, le=10, chips=LEVELS)
    weapon: WeaponType | None = field(
        None,
        pgettext_lazy("skull_and_bones", "Firearm"),
        choices=lambda view, draft: [Option(each.value, each.label) for each in ARMS],
    )
    count: int = field(1, _("How many"), ge=1, le=20, chips=COUNTS)
    demon: bool = field(False, Nature.DEMON.label)
    hidden: bool = field(False, _("Hidden from the players"))

    def build(self) -> Character:
        level, arms = self.level, [Weapon(name=str(self.weapon.label), type=self.weapon)] if self.weapon else []
        if not self.demon:
            return statblock(Nature.HUMAN, level, level, level, level, *arms)
        wrathful: Rated = (level, {Vice.WRATH: min(level, 4)})
        return statblock(Nature.DEMON, wrathful, level, level, level, *arms, black_animus=2 * level)


@resolver.action(_("Quick foe"), id="quick_foe", who=Who.GM, by_hand=True)
def quick_foe(table: Table[Options], params: QuickFoeParams) -> Added:
    """Add NPCs with every attribute at one level. A demon also gets that much wrath, and twice it in black Animus."""
    names = _free_names(table, params.name, params.count) if params.count > 1 else [params.name]
    foes = [table.add(params.build(), name, hidden=params.hidden) for name in names]
    return Added(piece=foes[0].id)
