"""Keeps house rules from giving away a side's secrets. Everyone reads a siege, though not all its figures."""

from typing import NamedTuple

from systems.resolver import GM, Audience, Modifier, RollType, Sheet, Table, View, Word
from systems.siege.actions.occasions import traits_of
from systems.siege.options import Options
from systems.siege.rules.armies.abilities import Ability
from systems.siege.sheets.sieges.siege import Siege


def siege_modifiers(view: View[Options], roll: RollType, siege: Siege) -> list[Modifier]:
    """For a roll of the siege's own. A condition may name either side's figures, so the reasons are the GM's."""
    with view.explained_to(GM):
        return roll.modifiers(view, siege)


class Settled(NamedTuple):
    """A roll of which the table's triggers have yet to be told."""

    roll: RollType
    roller: Sheet
    outcome: Word | None
    total: int
    seen_by: Audience
    target: Sheet | None = None
    ability: Ability | None = None


def fire_triggers(table: Table[Options], settled: Settled) -> None:
    """They fire at once, and what they say, throw and offer is only for those who saw the roll."""
    roll, roller, outcome, total, to, target, ability = settled
    traits = traits_of(roller, ability)
    with table.explained_to(GM if isinstance(roller, Siege) else to):
        roll.settles(table, roller, outcome, total=total, target=target, traits=traits, seen_by=to, at_once=True)
