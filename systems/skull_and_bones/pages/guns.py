"""The dialogs that reload and repair a weapon."""

from systems.resolver import Draft, Option, View, hint, listed
from systems.skull_and_bones.actions.guns.reloading import ReloadParams
from systems.skull_and_bones.actions.guns.repairs import RepairParams
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.pages.choices import talent_choices, weapon_choices
from systems.skull_and_bones.sheets.character import Character


def _repairers(view: View[Options], draft: Draft) -> list[Option]:
    return listed(each for each in view.all(Character) if each.controlled_by(view.caller) and not each.offered)


def _bearers_weapons(view: View[Options], draft: Draft) -> list[Option]:
    return weapon_choices(view, draft, "bearer" if draft.get("bearer") else "actor")


hint(ReloadParams, "weapon", choices=weapon_choices)

hint(RepairParams, "actor", choices=_repairers, suggest=lambda view, draft: draft.get("bearer"))
hint(RepairParams, "weapon", choices=_bearers_weapons)
hint(RepairParams, "talent", choices=talent_choices)
