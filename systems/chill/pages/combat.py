"""The dialog of an attack, and the form for a weapon on a sheet."""

from functools import partial

from systems.chill.actions.combat.attacks import AttackParams
from systems.chill.options import Options
from systems.chill.pages.targets import likeliest_foe
from systems.chill.pages.traits import skill_labels, trait_choices
from systems.chill.rules.combat.attacks import MELEE_WEAPON_INJURY
from systems.chill.sheets.character import Character
from systems.chill.sheets.rows import Weapon
from systems.resolver import Draft, Option, View, drafted, first_of, hint


def weapon_choices(view: View[Options], draft: Draft) -> list[Option]:
    character = drafted(view, draft, Character)
    return [Option(each.name, each.name) for each in character.weapons] if character else []


hint(AttackParams, "target", suggest=likeliest_foe)
hint(AttackParams, "weapon", choices=weapon_choices, suggest=first_of(weapon_choices))
hint(AttackParams, "trait", choices=trait_choices)
hint(AttackParams, "defence", choices=partial(trait_choices, whose="target"))
hint(Weapon, "trait", choices=trait_choices, reworded=skill_labels)
hint(Weapon, "injury", suggest=lambda view, draft: view.options[MELEE_WEAPON_INJURY])
