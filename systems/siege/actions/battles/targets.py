"""The units and the terrain that an ability can apply to."""

from collections.abc import Iterator

from django.utils.translation import gettext

from systems.resolver import Invalid, Refused
from systems.siege.rules.armies.abilities import Ability
from systems.siege.rules.battles.abilities import UnitOnField, can_designate, most_targets
from systems.siege.rules.battles.squares import touching
from systems.siege.sheets.battles.battlefield import Battlefield
from systems.siege.sheets.battles.rows import Troop
from systems.siege.sheets.battles.terrain import Terrain


def _on_field(battlefield: Battlefield, troop: Troop) -> UnitOnField:
    unit = battlefield.unit(troop)
    return UnitOnField(unit.id, troop.side, troop.at, troop.marks, unit.hit_points, unit.max_hit_points)


def possible_targets(battlefield: Battlefield, troop: Troop, ability: Ability) -> Iterator[Troop]:
    user, options = _on_field(battlefield, troop), battlefield.view.options
    return (each for each in battlefield.present if can_designate(ability, user, _on_field(battlefield, each), options))


def designated(battlefield: Battlefield, troop: Troop, ability: Ability, keys: list[str]) -> list[Troop]:
    """The units named, or with none the user itself. Refuses too many, and any that the ability cannot apply to."""
    targets = [battlefield.troop(key) for key in dict.fromkeys(keys)] or [troop]
    most = most_targets(ability, battlefield.view.options)
    if most is not None and len(targets) > most:
        raise Invalid(gettext("Designate at most {limit}.").format(limit=most), field="targets")
    possible = {each.unit for each in possible_targets(battlefield, troop, ability)}
    if not all(target.unit in possible for target in targets):
        raise Refused(gettext("Designate a unit that this ability can apply to."), field="targets")
    return targets


def sappable_terrain(battlefield: Battlefield, troop: Troop) -> dict[str, Terrain]:
    """What it could undermine, by square."""
    walls = (each for each in battlefield.battle.terrain if each.hit_points and not each.sapped)
    return {square: each for each in walls for square in each.squares if touching(square, troop.at)}
