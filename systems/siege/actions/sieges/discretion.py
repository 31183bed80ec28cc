"""Keeps house rules from giving away a side's secrets. Everyone reads a siege, though not all its figures."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from typing import NamedTuple

from systems.resolver import GM, Audience, Modifier, RollType, Sheet, Table, View, Word
from systems.siege.actions.occasions import traits_of
from systems.siege.options import Options
from systems.siege.rules.armies.abilities import Ability
from systems.siege.sheets.sieges.siege import Siege


@contextmanager
def reasons_kept(view: View[Options], to: Audience) -> Iterator[None]:
    """Why a house rule applied or not, within the block, is told only to these."""
    earlier, view.reasons = view.reasons, {}
    try:
        yield
    finally:
        found = {key: replace(line, audience=line.audience & to) for key, line in view.reasons.items()}
        view.reasons = earlier | {f"{key}{to.stored()}": line for key, line in found.items()}


def siege_modifiers(view: View[Options], roll: RollType, siege: Siege) -> list[Modifier]:
    """For a roll of the siege's own. A condition may name either side's figures, so the reasons are the GM's."""
    with reasons_kept(view, GM):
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
    lines, dice, secrecy = len(table.lines), len(table.thrown), table.secrecy
    table.secrecy = copy(secrecy)
    table.secrecy.narrow_to(to)
    try:
        with reasons_kept(table, GM if isinstance(roller, Siege) else to):
            roll.settles(table, roller, outcome, total=total, target=target, traits=traits_of(roller, ability))
            table.store.own_rules().fire(table)
    finally:
        table.secrecy = secrecy
    table.lines[lines:] = [replace(line, audience=line.audience & to) for line in table.lines[lines:]]
    table.thrown[dice:] = [(die, seen_by & to) for die, seen_by in table.thrown[dice:]]
