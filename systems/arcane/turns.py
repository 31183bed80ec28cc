"""Running a fight. The game has no initiative: the order is the GM's."""

from __future__ import annotations

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.arcane.character import Character
from systems.arcane.economy import FighterParams, keep_for_reactions
from systems.arcane.fight import Budget, Fight, passing_turn
from systems.arcane.system import Options, resolver
from systems.arcane.upkeep import settle_upkeep
from systems.resolver import (
    Draft,
    Id,
    Message,
    Model,
    Option,
    Refused,
    Table,
    TurnResult,
    View,
    Who,
    by_name,
    field,
    fighters_field,
    in_sight,
    newcomer_field,
    piece,
)

MOVES = Message("arcane.moves", _("{name} changes place in the turn order."))


def _settle_turn(table: Table[Options], fight: Fight, character: Character) -> None:
    budget = fight.charge(table, character)
    if fight.counts(table.options):
        settle_upkeep(table, character, budget)
        if budget.action:
            keep_for_reactions(table, character, budget)
    budget.action = budget.round = 0


def _chosen(view: View[Options], draft: Draft) -> list[Option]:
    chosen = (view.find(each, Character) for each in draft.get("fighters") or in_sight(view, Character))
    return by_name(each for each in chosen if each and not each.head.hidden)


class StartParams(Model):
    fighters: list[Id] = fighters_field(Character)
    first: Id | None = piece(Character, _("Who strikes first"), None, none=_("As listed"), choices=_chosen)


@resolver.action(_("Start a fight"), id="start_fight", who=Who.GM, passes_turn=True)
def start_fight(table: Table[Options], params: StartParams) -> TurnResult:
    """Line fighters up in the order given, with `first` ahead. Each starts with a whole reaction."""
    order = Fight.muster(table, filter(None, [params.first, *(params.fighters or in_sight(table, Character))]))
    return table.add(Fight(round=1, order=order, budgets={key: Budget() for key in order})).call_turn(table)


@resolver.action(_("Next turn"), id="next_turn", passes_turn=True)
def next_turn(table: Table[Options], params: Model) -> TurnResult:
    """Pass the turn: the GM may, and so may the player whose turn it is. An unspent action becomes reactions."""
    fight = Fight.under_way(table)
    if current := fight.current(table):
        fight.ending_turn(table, [current])
        _settle_turn(table, fight, current)
    fight.end_turn(table)
    return fight.move_on(table)


@resolver.action(_("Play now"), id="give_turn", who=Who.GM, passes_turn=True)
def give_turn(table: Table[Options], params: FighterParams) -> TurnResult:
    """Move a fighter just ahead of whoever's turn it is, who then resumes with what they had left."""
    character = table.get(params.actor, Character)
    fight = Fight.holding(table, character)
    character.require_alive()
    if character.head.hidden:
        raise Refused(gettext("Reveal {name} first: a turn would give them away.").format(name=character.name))
    return fight.cut_in(table, character)


class MoveParams(FighterParams):
    later: bool = field(False, _("Later, instead of earlier"))


@resolver.action(_("Move in the order"), id="move_fighter", who=Who.GM)
def move_fighter(table: Table[Options], params: MoveParams) -> None:
    """Swap a fighter with their neighbour. Whoever is playing keeps the turn, unless someone yet to play gets ahead."""
    character = table.get(params.actor, Character)
    fight = Fight.holding(table, character)
    standing = [fighter.id for fighter in fight.lined_up(table)]
    place = standing.index(character.id) + (1 if params.later else -1)
    if not 0 <= place < len(standing):
        raise Refused(gettext("{name} is already at that end of the order.").format(name=character.name))
    here, there = fight.order.index(character.id), fight.order.index(standing[place])
    table.say(MOVES(name=character))
    with passing_turn(table):
        playing = fight.current(table)
        fight.order[here], fight.order[there] = fight.order[there], fight.order[here]
        if playing and min(here, there) < fight.position:
            fight.position = fight.order.index(playing.id)


class JoinParams(Model):
    actor: Id = newcomer_field(Character, Fight)


@resolver.action(_("Join the fight"), id="join_fight", who=Who.GM)
def join_fight(table: Table[Options], params: JoinParams) -> None:
    """Add a fighter, last in the order."""
    fight, character = Fight.under_way(table), table.get(params.actor, Character)
    character.require_alive()
    fight.admit(table, character)
    fight.order.append(character.id)
    fight.budgets.setdefault(character.id, Budget())


@resolver.action(_("Leave the fight"), id="leave_fight", who=Who.GM)
def leave_fight(table: Table[Options], params: FighterParams) -> None:
    """Take out a fighter who flees, yields or falls."""
    with passing_turn(table):
        Fight.under_way(table).dismiss(table, table.get(params.actor, Character))


@resolver.action(_("End the fight"), id="end_fight", who=Who.GM, passes_turn=True)
def end_fight(table: Table[Options], params: Model) -> None:
    """Put the tracker away."""
    Fight.under_way(table).close(table)
