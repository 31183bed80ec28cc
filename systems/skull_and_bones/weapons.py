"""Weapons, and the figures of each type."""

from __future__ import annotations

from typing import Any, NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import UNNAMED, Draft, Model, Name, Text, View, Word, field
from systems.skull_and_bones.system import Options
from systems.skull_and_bones.traits import Attribute, demonic_only, talent_choices


class WeaponType(Word, code="skull_and_bones.WeaponType"):
    MELEE = "melee", pgettext_lazy("skull_and_bones", "Melee weapon")
    PISTOL = "pistol", pgettext_lazy("skull_and_bones", "Pistol")
    REVOLVER = "revolver", pgettext_lazy("skull_and_bones", "Revolver")
    RIFLE = "rifle", pgettext_lazy("skull_and_bones", "Rifle")
    SUBMACHINE_GUN = "submachine_gun", pgettext_lazy("skull_and_bones", "Submachine gun")
    MACHINE_GUN = "machine_gun", pgettext_lazy("skull_and_bones", "Machine gun")
    HEAVY_MACHINE_GUN = "heavy_machine_gun", pgettext_lazy("skull_and_bones", "Heavy machine gun")
    GRENADE = "grenade", pgettext_lazy("skull_and_bones", "Grenade")
    LIGHT_ARTILLERY = "light_artillery", pgettext_lazy("skull_and_bones", "Light artillery")
    FIELD_ARTILLERY = "field_artillery", pgettext_lazy("skull_and_bones", "Field artillery")
    HEAVY_ARTILLERY = "heavy_artillery", pgettext_lazy("skull_and_bones", "Heavy artillery")


class Figures(NamedTuple):
    bonus: int = 0
    jams_on: int = 0
    """The highest face of the coloured die that loses the shot."""
    capacity: int | None = None
    reload: int = 1
    by_the_round: bool = False
    """It is reloaded one round at a time."""
    rate: int = 0
    concentrated: int = 0
    crewed: bool = False
    bands: tuple[tuple[float, int], ...] = ()
    """Of a blast: how far each band reaches, in metres, and what it multiplies damage by."""
    aimed_with: Attribute = Attribute.ACTIVE

    @property
    def radius(self) -> float:
        return self.bands[-1][0] if self.bands else 0


def _artillery(*bands: tuple[float, int]) -> Figures:
    return Figures(bonus=1, jams_on=1, bands=bands, aimed_with=Attribute.MENTAL)


_MACHINE_GUN = Figures(bonus=2, jams_on=2, capacity=250, reload=6, rate=10, concentrated=2, crewed=True)
FIGURES = {
    WeaponType.MELEE: Figures(),
    WeaponType.PISTOL: Figures(bonus=1, jams_on=1, capacity=8, by_the_round=True),
    WeaponType.REVOLVER: Figures(bonus=1, jams_on=1, capacity=6, reload=2),
    WeaponType.RIFLE: Figures(bonus=2, jams_on=1, capacity=5, by_the_round=True),
    WeaponType.SUBMACHINE_GUN: Figures(bonus=1, jams_on=2, capacity=32, reload=3, rate=8),
    WeaponType.MACHINE_GUN: _MACHINE_GUN,
    WeaponType.HEAVY_MACHINE_GUN: _MACHINE_GUN._replace(reload=12, concentrated=3),
    WeaponType.GRENADE: Figures(bonus=1, jams_on=1, bands=((0, 2), (10, 1))),
    WeaponType.LIGHT_ARTILLERY: _artillery((0, 3), (2.5, 2), (5, 1)),
    WeaponType.FIELD_ARTILLERY: _artillery((0, 4), (2.5, 3), (5, 2), (10, 1)),
    WeaponType.HEAVY_ARTILLERY: _artillery((0, 5), (2.5, 4), (5, 3), (10, 2), (15, 1)),
}


def _shoots(view: View[Options], draft: Draft) -> bool:
    return draft.get("type") not in (None, WeaponType.MELEE)


def _figure(label: Text) -> Any:
    return field(
        None, label, help=_("Left blank, the usual figure for this type."), ge=1, le=1000, more=True, when=_shoots
    )


class Weapon(Model):
    name: Name = field(UNNAMED, _("Name"))
    talent: Name | None = field(None, pgettext_lazy("skull_and_bones", "Talent"), choices=talent_choices)
    type: WeaponType = field(WeaponType.MELEE, pgettext_lazy("skull_and_bones", "Type"))
    capacity: int | None = _figure(_("Rounds when full"))
    rate: int | None = _figure(pgettext_lazy("skull_and_bones", "Rate of fire"))
    reload: int | None = _figure(_("Actions to reload"))
    fired: int = field(0, _("Rounds fired"), ge=0, le=1000, more=True, when=_shoots)
    jammed: bool = field(False, pgettext_lazy("skull_and_bones", "Jammed"), more=True, when=_shoots)
    reloading: int = field(0, ge=0, le=1000)
    """The actions spent so far on the reload under way."""
    demonic: bool = demonic_only()

    @property
    def figures(self) -> Figures:
        usual = FIGURES[self.type]
        return usual._replace(
            capacity=self.capacity or usual.capacity,
            rate=usual.rate and (self.rate or usual.rate),
            reload=self.reload or usual.reload,
        )

    @property
    def rounds(self) -> int | None:
        """None for a weapon whose shots are not counted."""
        capacity = self.figures.capacity
        return None if capacity is None else max(0, capacity - self.fired)

    @property
    def ready(self) -> bool:
        return not self.jammed and self.rounds != 0

    @property
    def burst(self) -> int:
        """The rounds that an automatic weapon would fire now: its rate, or what is left."""
        return min(self.figures.rate, self.rounds or 0)

    def fire(self, shots: int) -> None:
        if self.rounds is not None:
            self.fired += min(self.rounds, self.burst or shots)
        self.reloading = 0
