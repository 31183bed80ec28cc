"""The lists of options and the suggestions that the dialogs of several chapters share."""

from collections.abc import Collection, Iterable

from systems.resolver import Draft, Option, View, drafted
from systems.siege.options import Options
from systems.siege.rules.armies.abilities import Ability
from systems.siege.sheets.armies.forces import Unit


def signed_chips(*modifiers: int) -> list[Option]:
    return [Option(modifier, f"{modifier:+}") for modifier in modifiers]


def ability_options(abilities: Iterable[Ability]) -> list[Option]:
    return [Option(each.value, each.label) for each in abilities]


def abilities_among(
    view: View[Options], draft: Draft, among: Collection[Ability], param: str = "actor"
) -> list[Option]:
    """Those of these abilities that the form's unit has."""
    unit = drafted(view, draft, Unit, param)
    return ability_options(each for each in (unit.all_abilities(view) if unit else []) if each in among)


def units_in_sight(view: View[Options], draft: Draft, *, allied: bool) -> list[str]:
    """One side's units, less the destroyed and the hidden."""
    return [unit.id for unit in view.all(Unit) if unit.allied == allied and unit.hit_points and not unit.head.hidden]
