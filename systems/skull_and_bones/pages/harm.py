"""The dialogs that deal damage and share it out."""

from systems.resolver import Draft, Option, View, hint, number_chips
from systems.skull_and_bones.actions.harm.sharing import DamageParams, ReshareParams, ShareParams
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.pages.choices import ONE_TO_THREE, own_character
from systems.skull_and_bones.rules.traits import Attribute

_POINTS = number_chips(0, 1, 2, 3)


def _attributes_left(view: View[Options], draft: Draft) -> list[Option]:
    victim = own_character(view, draft)
    left = victim.attributes.left_in_each() if victim else {}
    return [Option(each.value, f"{each.label} (0–{points})") for each, points in left.items() if points]


def _already_spared(view: View[Options], draft: Draft) -> list[Attribute]:
    victim = own_character(view, draft)
    return victim.spares if victim else []


hint(DamageParams, "amount", chips=ONE_TO_THREE)
hint(DamageParams, "spread", chips=_POINTS)

hint(ShareParams, "spread", choices=_attributes_left, chips=_POINTS)

hint(ReshareParams, "spares", suggest=_already_spared)
hint(ReshareParams, "spread", chips=_POINTS)
