"""The dialogs that forage, bombard, sap and give standing orders."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from django.utils.translation import gettext

from systems.resolver import Draft, Option, View, drafted, first_of, hint, listed
from systems.siege.actions.sieges.bombardment import BombardParams, SapParams
from systems.siege.actions.sieges.foraging import ForageParams
from systems.siege.actions.sieges.standing_orders import GiveOrdersParams
from systems.siege.options import Options
from systems.siege.pages.choices import abilities_among
from systems.siege.rules.armies.abilities import ENGINE_DAMAGE, ENGINES, Ability
from systems.siege.rules.sieges.bombardment import can_aim_at, resistance_left, shot_of
from systems.siege.rules.sieges.foraging import ADJACENT_PENALTY
from systems.siege.rules.sieges.state import Side, Target
from systems.siege.sheets.armies.forces import Unit
from systems.siege.sheets.sieges.rows import Orders
from systems.siege.sheets.sieges.siege import Siege
from systems.siege.sheets.sieges.state import state_of
from systems.siege.sheets.sieges.zone import Zone


def own_besiegers(view: View[Options], draft: Draft, ability: Ability | None = None) -> list[Option]:
    """The caller's besieging units, or only those that have this ability."""
    siege = drafted(view, draft, Siege, "siege")
    units = siege.standing_units(view, Side.BESIEGERS) if siege else []
    own = [unit for unit in units if unit.controlled_by(view.caller)]
    return listed(unit for unit in own if not ability or ability in unit.all_abilities(view))


def engines(view: View[Options], draft: Draft) -> list[Option]:
    """Those that the unit has, and that can harm the target."""
    target = Target.named(str(draft.get("target"))) or Target.WALLS
    fitting = [engine for engine in ENGINES if can_aim_at(target, engine)]
    return abilities_among(view, draft, fitting, "unit" if draft.get("unit") else "gunner")


def targets_standing(view: View[Options], draft: Draft) -> list[Option]:
    siege = drafted(view, draft, Siege, "siege")
    state = state_of(view, siege) if siege else None
    return [Option(each.value, each.label) for each in Target if state is None or resistance_left(state, each)]


def best_engine(view: View[Options], draft: Draft) -> Ability | None:
    damage = view.options[ENGINE_DAMAGE]
    return max((Ability(option.value) for option in engines(view, draft)), key=damage.__getitem__, default=None)


def best_gunner(view: View[Options], draft: Draft) -> str | None:
    def damage(key: str) -> int:
        return shot_of(
            key, view.get(key, Unit).attack, Target.WALLS, best_engine(view, {"unit": key}), view.options
        ).damage

    return max((option.value for option in own_besiegers(view, draft)), key=damage, default=None)


def zones(view: View[Options], draft: Draft) -> Sequence[Option]:
    """The richest first, and the siege's own before its like. Those around other fortresses come last."""
    own = {siege.zone: siege.id == draft.get("siege") for siege in view.all(Siege)}
    ranked = sorted(view.all(Zone), key=lambda zone: (not own.get(zone.id, True), zone.level, zone.id not in own))
    return [Option(zone.id, f"{zone.name} · {zone.condition().label}") for zone in ranked]


def in_force(
    name: str, otherwise: Callable[[View[Options], Draft], Any] | None = None
) -> Callable[[View[Options], Draft], Any]:
    """For `suggest`: one field of the present standing orders, if they are the caller's to give."""

    def suggest(view: View[Options], draft: Draft) -> Any:
        siege = drafted(view, draft, Siege, "siege")
        value = getattr(siege.orders if siege and siege.commands(view.caller, Side.BESIEGERS) else Orders(), name)
        return otherwise(view, draft) if otherwise and not value else value

    return suggest


def has_forager(view: View[Options], draft: Draft) -> bool:
    return bool(draft.get("forager"))


def has_gunner(view: View[Options], draft: Draft) -> bool:
    return bool(draft.get("gunner"))


def distance_label(options: Options) -> dict[str, Any]:
    return {
        "label": gettext("A neighbouring zone, further away (−{penalty})").format(penalty=options[ADJACENT_PENALTY])
    }


hint(ForageParams, "adjacent", reworded=distance_label)
hint(
    ForageParams,
    "unit",
    choices=own_besiegers,
    suggest=first_of(partial(own_besiegers, ability=Ability.LIVE_OFF_THE_LAND)),
)
hint(ForageParams, "zone", choices=zones)
hint(BombardParams, "unit", choices=own_besiegers, suggest=best_gunner)
hint(BombardParams, "target", choices=targets_standing, suggest=first_of(targets_standing))
hint(BombardParams, "ability", choices=engines, suggest=best_engine)
hint(SapParams, "unit", choices=partial(own_besiegers, ability=Ability.SAP))
hint(GiveOrdersParams, "forager", choices=own_besiegers, suggest=in_force("forager"))
hint(GiveOrdersParams, "zone", when=has_forager, choices=zones, suggest=in_force("zone", first_of(zones)))
hint(GiveOrdersParams, "adjacent", when=has_forager, suggest=in_force("adjacent"), reworded=distance_label)
hint(GiveOrdersParams, "gunner", choices=own_besiegers, suggest=in_force("gunner"))
hint(GiveOrdersParams, "target", when=has_gunner, suggest=in_force("target"))
hint(GiveOrdersParams, "ability", choices=engines, suggest=in_force("ability", best_engine))
