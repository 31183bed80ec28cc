"""What the forms that edit a sheet offer."""

from django.utils.translation import pgettext_lazy

from systems.resolver import Draft, Option, View, hint, number_chips
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.pages.choices import ONE_TO_THREE, stance_choices, talent_choices
from systems.skull_and_bones.rules.guns.figures import WeaponType
from systems.skull_and_bones.rules.magic import USUAL_POWER_ACTIONS, USUAL_POWER_COST
from systems.skull_and_bones.rules.traits import usual_ratings
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.rows import Manoeuvre, Power, Talent, Weapon


def _shoots(view: View[Options], draft: Draft) -> bool:
    return draft.get("type") not in (None, WeaponType.MELEE)


hint(Character, "favoured_talent", "defence_talent", choices=talent_choices)
hint(Talent, "rating", reworded=lambda options: {"chips": number_chips(*usual_ratings(options))})
hint(Manoeuvre, "stance", choices=stance_choices)
hint(Weapon, "talent", choices=talent_choices)
hint(Weapon, "capacity", "rate", "reload", "fired", "jammed", when=_shoots)
hint(Power, "talent", choices=talent_choices)
hint(
    Power,
    "actions",
    chips=[Option(0, pgettext_lazy("skull_and_bones", "Instant")), *ONE_TO_THREE],
    suggest=lambda view, draft: view.options[USUAL_POWER_ACTIONS],
)
hint(Power, "animus", suggest=lambda view, draft: view.options[USUAL_POWER_COST])
