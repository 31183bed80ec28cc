"""The GM's changes to the turn order."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.arcane.actions.characters import require_able
from systems.arcane.actions.params import ActorParams
from systems.arcane.options import Options
from systems.arcane.sheets.character import Character
from systems.arcane.sheets.fight import Fight
from systems.arcane.system import resolver
from systems.resolver import Message, Refused, Table, TurnResult, Who, field

MOVES = Message("arcane.moves", _("{name} changes place in the turn order."), place="quiet")


@contextmanager
def passing_turn_if_lost(table: Table[Options]) -> Iterator[None]:
    """Wraps a change that may take the turn from its fighter, such as their death. If it does, calls the next one."""
    fight = table.one(Fight)
    before = fight.current(table) if fight else None
    yield
    if fight and before:
        if before.dead:
            fight.called = None
        if fight.current(table) is not before:
            fight.move_on(table)


@resolver.action(_("Play now"), id="give_turn", who=Who.GM, passes_turn=True)
def give_turn(table: Table[Options], params: ActorParams) -> TurnResult:
    """Move a fighter just ahead of whoever's turn it is, who then resumes with what they had left."""
    character = table.get(params.actor, Character)
    fight = Fight.holding(table, character)
    require_able(character)
    if character.head.hidden:
        raise Refused(gettext("Reveal {name} first: a turn would give them away.").format(name=character.name))
    return fight.cut_in(table, character)


class MoveFighterParams(ActorParams):
    later: bool = field(False, _("Later, instead of earlier"))


@resolver.action(_("Move in the order"), id="move_fighter", who=Who.GM, leaves_waiting=True)
def move_fighter(table: Table[Options], params: MoveFighterParams) -> None:
    """Swap a fighter with their neighbour. Whoever is playing keeps the turn, unless someone yet to play gets ahead."""
    character = table.get(params.actor, Character)
    fight = Fight.holding(table, character)
    present = [fighter.id for fighter in fight.lined_up(table)]
    place = present.index(character.id) + (1 if params.later else -1)
    if not 0 <= place < len(present):
        raise Refused(gettext("{name} is already at that end of the order.").format(name=character.name))
    here, there = fight.order.index(character.id), fight.order.index(present[place])
    table.say(MOVES(name=character))
    with passing_turn_if_lost(table):
        playing = fight.current(table)
        fight.order[here], fight.order[there] = fight.order[there], fight.order[here]
        if playing and min(here, there) < fight.position:
            fight.position = fight.order.index(playing.id)
