"""Running a fight. The game has no initiative: the order is the GM's."""

from __future__ import annotations

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.arcane.character import Character
from systems.arcane.economy import FighterParams, keep_for_reactions
from systems.arcane.fight import Budget, Fight, fight_with, the_fight
from systems.arcane.system import Options, resolver
from systems.arcane.upkeep import settle_upkeep
from systems.resolver import Draft, Forbidden, Id, Message, Model, Refused, Table, View, Who, field, piece

BEGINS = Message("arcane.fight_begins", _("A fight breaks out."))
ROUND = Message("arcane.round", pgettext_lazy("arcane", "Round {round}."))
TURN = Message("arcane.turn", _("It is the turn of {name}."))
JOINS = Message("arcane.joins", _("{name} joins the fight."))
LEAVES = Message("arcane.leaves", _("{name} leaves the fight."))
MOVES = Message("arcane.moves", _("{name} changes place in the turn order."))
ENDS = Message("arcane.fight_ends", _("The fight is over."))

MAX_FIGHTERS = 100


class TurnResult(Model):
    round: int = field(public=True)
    current: str | None = field(public=True)


def _call_turn(table: Table[Options], fight: Fight) -> TurnResult:
    fight.step += 1
    if current := fight.current(table):
        fight.position = fight.order.index(current.id)
        fight.charge(table, current)
        table.say(TURN(name=current))
    return TurnResult(round=fight.round, current=current.id if current else None)


def _end_turn(table: Table[Options], fight: Fight, character: Character) -> None:
    budget = fight.charge(table, character)
    if fight.counts(table.options):
        settle_upkeep(table, character, budget)
        if budget.action:
            keep_for_reactions(table, character, budget)
    budget.action = 0


def _on_the_scene(view: View[Options], draft: Draft | None = None) -> list[str]:
    return [each.id for each in view.all(Character) if not (each.dead or each.offered or each.head.hidden)]


def _require_size(count: int) -> None:
    if not 1 <= count <= MAX_FIGHTERS:
        raise Refused(gettext("A fight takes 1 to {limit} fighters.").format(limit=MAX_FIGHTERS))


class StartParams(Model):
    fighters: list[Id] = piece(
        Character, _("Fighters"), list, help=_("With none chosen, everyone in sight."), suggest=_on_the_scene
    )
    first: Id | None = piece(Character, _("Who strikes first"), None)


@resolver.action(_("Start a fight"), who=Who.GM, passes_turn=True)
def start_fight(table: Table[Options], params: StartParams) -> TurnResult:
    """Line fighters up in the order given, with `first` ahead. Each starts with a whole reaction."""
    if table.one(Fight):
        raise Refused(gettext("A fight is already going on."))
    order = list(dict.fromkeys(filter(None, [params.first, *(params.fighters or _on_the_scene(table))])))
    _require_size(len(order))
    fight = table.add(Fight(order=order, budgets={key: Budget() for key in order}))
    table.say(BEGINS())
    return _call_turn(table, fight)


@resolver.action(pgettext_lazy("arcane", "Next turn"), passes_turn=True)
def next_turn(table: Table[Options], params: Model) -> TurnResult:
    """Pass the turn: the GM may, and so may the player whose turn it is. An unspent action becomes reactions."""
    fight = the_fight(table)
    current = fight.current(table)
    if not table.caller.is_gm and not (current and current.controlled_by(table.caller)):
        raise Forbidden(gettext("It is not your turn."))
    if current:
        _end_turn(table, fight, current)
        fight.position = fight.order.index(current.id) + 1
    if fight.current(table) is None:
        fight.round, fight.position = fight.round + 1, 0
        table.say(ROUND(round=fight.round))
    return _call_turn(table, fight)


@resolver.action(_("Play now"), who=Who.GM, passes_turn=True)
def give_turn(table: Table[Options], params: FighterParams) -> TurnResult:
    """Move a fighter just ahead of whoever's turn it is, who then resumes with what they had left."""
    character = table.get(params.actor, Character)
    fight = fight_with(table, character)
    character.require_alive()
    if character.head.hidden:
        raise Refused(gettext("Reveal {name} first: a turn would give them away.").format(name=character.name))
    _take_out(fight, character)
    fight.order.insert(fight.position, character.id)
    return _call_turn(table, fight)


class MoveParams(FighterParams):
    later: bool = field(False, _("Later, instead of earlier"))


@resolver.action(_("Move in the order"), who=Who.GM)
def move_fighter(table: Table[Options], params: MoveParams) -> None:
    """Swap a fighter with their neighbour. The turn stays at its place in the order."""
    character = table.get(params.actor, Character)
    fight = fight_with(table, character)
    standing = [fighter.id for fighter in fight.fighters(table)]
    place = standing.index(character.id) + (1 if params.later else -1)
    if not 0 <= place < len(standing):
        raise Refused(gettext("{name} is already at that end of the order.").format(name=character.name))
    here, there = fight.order.index(character.id), fight.order.index(standing[place])
    fight.order[here], fight.order[there] = fight.order[there], fight.order[here]
    table.say(MOVES(name=character))


def _take_out(fight: Fight, character: Character) -> None:
    fight.position -= character.id in fight.order[: fight.position]
    fight.order.remove(character.id)


@resolver.action(_("Join the fight"), who=Who.GM)
def join_fight(table: Table[Options], params: FighterParams) -> None:
    """Add a fighter, last in the order."""
    fight, character = the_fight(table), table.get(params.actor, Character)
    if character.id in fight.order:
        raise Refused(gettext("{name} is already in the fight.").format(name=character.name))
    _require_size(len(fight.fighters(table)) + 1)
    fight.order.append(character.id)
    fight.budgets.setdefault(character.id, Budget())
    table.say(JOINS(name=character))


@resolver.action(_("Leave the fight"), who=Who.GM)
def leave_fight(table: Table[Options], params: FighterParams) -> None:
    """Take out a fighter who flees, yields or falls."""
    character = table.get(params.actor, Character)
    _take_out(fight_with(table, character), character)
    table.say(LEAVES(name=character))


@resolver.action(_("End the fight"), who=Who.GM, passes_turn=True)
def end_fight(table: Table[Options], params: Model) -> None:
    """Put the tracker away."""
    close(table, the_fight(table))


def close(table: Table[Options], fight: Fight) -> None:
    table.remove(fight)
    table.say(ENDS())
