"""Losing a round, and what happens when one ends, in a fight or outside one."""

from collections.abc import Iterable

from django.utils.translation import gettext_lazy as _

from systems.chill.actions.harm.injuries import bleed
from systems.chill.options import Options
from systems.chill.sheets.character import Character
from systems.chill.sheets.fight import Fight
from systems.chill.sheets.rows import RoundState
from systems.chill.system import resolver
from systems.resolver import Message, Model, Table, Who

CANNOT_ACT = Message("chill.cannot_act", _("{name} cannot act this round."), place="told")
ROUND_PASSES = Message("chill.round_passes", _("A round goes by."), place="told")


def lose_round(table: Table[Options], character: Character) -> None:
    """Outside a fight there is no round to lose, so it is only told."""
    if Fight.of(table, character):
        character.round.frozen = True
    table.say(CANNOT_ACT(name=character))


def clear_round_states(characters: Iterable[Character]) -> None:
    for character in characters:
        character.round = RoundState()


def end_round(table: Table[Options], fighters: Iterable[Character]) -> None:
    """Clears what held for these fighters. Every open critical injury bleeds, in the fight or not."""
    clear_round_states(fighters)
    for character in table.all(Character):
        if character.health.bleeds_each_round:
            bleed(table, character)


@resolver.action(_("A round passes"), id="pass_round", who=Who.GM, passes_turn=True)
def pass_round(table: Table[Options], params: Model) -> None:
    """Outside a fight, let one round go by: open critical injuries bleed, and surprise wears off."""
    Fight.require_peace(table)
    table.say(ROUND_PASSES())
    end_round(table, table.all(Character))
