"""What using a power asks for, by itself or as a fighter's orders."""

from systems.resolver import Draft, Option, View, find_named, hint
from systems.skull_and_bones.actions.combat.orders import OrdersParams
from systems.skull_and_bones.actions.magic.casting import CastParams
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.pages.choices import ONE_TO_THREE, difficulty_choices, own_character, usable_rows
from systems.skull_and_bones.pages.targets import opponent_choices
from systems.skull_and_bones.rules.combat.stances import Deed
from systems.skull_and_bones.rules.magic import usual_power_difficulty
from systems.skull_and_bones.sheets.rows import Power


def _power_choices(view: View[Options], draft: Draft) -> list[Option]:
    character = own_character(view, draft)
    return usable_rows(character, character.powers) if character else []


def _drafted_power(view: View[Options], draft: Draft) -> Power:
    """The power that the form names, or else a blank one, which asks for nothing more."""
    character = own_character(view, draft) if draft.get("deed") in (None, Deed.CAST) else None
    return (find_named(character.powers, str(draft.get("power"))) if character else None) or Power()


def _costs_x(view: View[Options], draft: Draft) -> bool:
    return _drafted_power(view, draft).animus is None


def _is_rolled(view: View[Options], draft: Draft) -> bool:
    return _drafted_power(view, draft).attribute is not None


def _is_resisted(view: View[Options], draft: Draft) -> bool:
    return _drafted_power(view, draft).resisted_by is not None


def _usual_difficulty(view: View[Options], draft: Draft) -> int:
    return usual_power_difficulty(view.options, resisted=_is_resisted(view, draft))


hint(CastParams, "power", choices=_power_choices)
hint(CastParams, "target", when=_is_resisted, choices=lambda view, draft: opponent_choices(view, draft.get("actor")))
for params in (CastParams, OrdersParams):
    hint(params, "x", chips=ONE_TO_THREE, suggest=lambda view, draft: 1, when=_costs_x)
    hint(params, "difficulty", choices=difficulty_choices, suggest=_usual_difficulty, when=_is_rolled)
