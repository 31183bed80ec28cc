"""The dialogs of a unit's attacks, on a unit or on terrain."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from systems.resolver import Draft, Option, Refused, View, drafted, hint, listed
from systems.siege.actions.battles.attacks import AttackParams
from systems.siege.actions.battles.demolition import DemolishParams
from systems.siege.actions.battles.reach import attack_abilities, attack_squares
from systems.siege.options import Options
from systems.siege.pages.choices import abilities_among, ability_options
from systems.siege.rules.armies.abilities import ENGINES, Ability
from systems.siege.sheets.armies.forces import Unit
from systems.siege.sheets.battles.battlefield import Battlefield


def other_units(view: View[Options], draft: Draft) -> Sequence[Option]:
    """Every other unit that is not destroyed, which anyone can tell. The other side's come first."""
    own = drafted(view, draft, Unit)
    friends = {unit.id for unit in view.all(Unit) if own and unit.allied == own.allied}
    standing = (head for head in view.heads(Unit) if (unit := view.peek(head.id, Unit)) and unit.hit_points)
    others = (head for head in standing if head.id != draft.get("actor"))
    return listed(sorted(others, key=lambda head: head.id in friends))


def own_attack_abilities(view: View[Options], draft: Draft) -> list[Option]:
    unit, battlefield = drafted(view, draft, Unit), Battlefield.of(view, draft.get("actor"))
    return (
        ability_options(attack_abilities(view, unit, battlefield.find(unit.id) if battlefield else None))
        if unit
        else []
    )


def squares_to_attack_from(view: View[Options], draft: Draft) -> list[Option]:
    """For the attacks that move the unit."""
    battlefield, ability = Battlefield.of(view, draft.get("actor")), draft.get("ability")
    if battlefield and ability in (Ability.CHARGE, Ability.TO_THE_RESCUE):
        with suppress(Refused):
            troop, victim = battlefield.troop(draft["actor"]), battlefield.troop(draft.get("target"))
            return [Option(each, each) for each in attack_squares(battlefield, troop, victim, Ability(ability))]
    return []


hint(AttackParams, "target", choices=other_units)
hint(AttackParams, "ability", choices=own_attack_abilities)
hint(AttackParams, "via", choices=squares_to_attack_from)
hint(DemolishParams, "ability", choices=partial(abilities_among, among=ENGINES))
