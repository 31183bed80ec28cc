"""The dialog of the quick foe."""

from django.utils.translation import pgettext_lazy

from systems.resolver import Option, hint, number_chips
from systems.skull_and_bones.content.foes import QuickFoeParams
from systems.skull_and_bones.pages.choices import word_choices
from systems.skull_and_bones.rules.guns.figures import WeaponType

_LEVELS = (
    Option(1, pgettext_lazy("skull_and_bones", "Weak")),
    Option(2, pgettext_lazy("skull_and_bones", "Seasoned")),
    Option(3, pgettext_lazy("skull_and_bones", "Fearsome")),
    Option(5, pgettext_lazy("skull_and_bones", "Monstrous")),
)
_ARMS = (WeaponType.PISTOL, WeaponType.RIFLE, WeaponType.SUBMACHINE_GUN, WeaponType.MACHINE_GUN)

hint(QuickFoeParams, "level", chips=_LEVELS)
hint(QuickFoeParams, "weapon", choices=lambda view, draft: word_choices(_ARMS))
hint(QuickFoeParams, "count", chips=number_chips(1, 2, 3, 5))
