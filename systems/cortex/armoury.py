"""Common weapons, for ready-made characters, quick foes, and a new sheet."""

from __future__ import annotations

from django.utils.translation import pgettext_lazy

from systems.cortex.sheet_parts import DamageType, Weapon
from systems.resolver import Word


class Arm(Word, code="cortex.Arm"):
    PISTOL = "pistol", pgettext_lazy("cortex", "Pistol")
    RIFLE = "rifle", pgettext_lazy("cortex", "Rifle")
    CARBINE = "carbine", pgettext_lazy("cortex", "Machine carbine")
    KNIFE = "knife", pgettext_lazy("cortex", "Knife")
    SWORD = "sword", pgettext_lazy("cortex", "Sword")
    BATON = "baton", pgettext_lazy("cortex", "Baton")

    def weapon(self, skill: str | None = None) -> Weapon:
        return _FIGURES[self].model_copy(update={"name": str(self.label), "skill": skill})


_FIGURES = {
    Arm.PISTOL: Weapon(die="d6", ranged=True),
    Arm.RIFLE: Weapon(die="d8", ranged=True),
    Arm.CARBINE: Weapon(die="d8", ranged=True, automatic=True),
    Arm.KNIFE: Weapon(die="d4"),
    Arm.SWORD: Weapon(die="d6"),
    Arm.BATON: Weapon(die="d2", damage_type=DamageType.STUN),
}
