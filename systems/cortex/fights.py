"""Running a fight: initiative, turns and rounds."""

from __future__ import annotations

from django.utils.translation import gettext_lazy as _

from systems.cortex.character import Character
from systems.cortex.dialogs import ActorParams
from systems.cortex.endurance import call_for_new_round
from systems.cortex.pools import Effort, attribute_pool
from systems.cortex.stance import Stance
from systems.cortex.system import Options, resolver
from systems.cortex.tracker import Fight
from systems.cortex.traits import INITIATIVE
from systems.resolver import (
    Id,
    Message,
    Model,
    Moment,
    Table,
    Who,
    field,
    fighters_field,
    in_sight,
)

ROLLED = Message("cortex.initiative_rolled", _("{name}, initiative {total}: {faces}"))
SET = Message("cortex.initiative_set", _("{name}, initiative {total}."))
SHARED_TURN = Message("cortex.shared_turn", _("At the same instant: {names}."))
DONE = Message("cortex.done", _("{name} is done for this round."))
CARRIES = Message("cortex.carries", _("{name} pays for last round's defences: −{steps} on every skill."))


class TurnResult(Model):
    round: int = field(public=True)
    acting: list[str] = field(public=True)


def roll_initiative(table: Table[Options], fight: Fight, fighters: list[Character]) -> None:
    throws = [(each, attribute_pool(each, INITIATIVE, Effort()).throw(table, quietly=True)) for each in fighters]
    for fighter, throw in sorted(throws, key=lambda pair: -pair[1].total):
        fight.initiative[fighter.id] = throw.total
        fight.just_rolled += [] if throw.hopeless else [fighter.id]
        table.say(
            ROLLED(name=fighter, faces=throw.shown, total=throw.total) if throw.faces else SET(name=fighter, total=0)
        )


def _call_turn(table: Table[Options], fight: Fight) -> TurnResult:
    acting = fight.first_of(fight.to_come(table))
    fight.acting, fight.step = [each.id for each in acting], fight.step + 1
    if len(acting) > 1:
        for fighter in acting:
            fighter.stance.shared_turn_penalty = fighter.wound_penalty
        table.say(SHARED_TURN(names=acting))
    elif acting:
        fight.announce(table, acting[0])
    return TurnResult(round=fight.round, acting=fight.acting)


def follow_the_order(table: Table[Options], fight: Fight) -> TurnResult:
    """The order has changed: the turn goes to whoever now comes first, unless it has begun."""
    on_turn, first = fight.on_turn(table), fight.first_of(fight.to_come(table))
    begun = any(each.stance.round.taken for each in on_turn)
    if begun or {each.id for each in on_turn} == {each.id for each in first}:
        return TurnResult(round=fight.round, acting=[each.id for each in on_turn if not each.head.hidden])
    for fighter in on_turn:
        fighter.stance.shared_turn_penalty = None
    return _call_turn(table, fight)


def _begin_round(table: Table[Options], fight: Fight) -> None:
    fight.acted = []
    fight.next_round(table)
    for fighter in fight.lined_up(table):
        fighter.stance.begin_round()
        if steps := fighter.stance.round.carried:
            table.say(CARRIES(name=fighter, steps=steps))
    call_for_new_round(table)


class StartParams(Model):
    fighters: list[Id] = fighters_field(Character)


@resolver.action(_("Start a fight"), id="start_fight", who=Who.GM, passes_turn=True)
def start_fight(table: Table[Options], params: StartParams) -> TurnResult:
    """Roll Agility + Alertness for each fighter, in the order given. It holds for the whole fight."""
    fighters = Fight.muster(table, params.fighters or in_sight(table, Character))
    fight = table.add(Fight())
    roll_initiative(table, fight, [table.get(each, Character) for each in fighters])
    fight.next_round(table)
    return _call_turn(table, fight)


@resolver.action(_("Next turn"), id="next_turn", passes_turn=True)
def next_turn(table: Table[Options], params: Model) -> TurnResult:
    """End the turn: the GM for all who share it, a player for their own. After the last, a new round begins."""
    fight = Fight.under_way(table)
    acting = fight.on_turn(table)
    done = fight.ending_turn(table, acting)
    fight.just_rolled = []
    for fighter in done:
        fighter.stance.shared_turn_penalty = None
        fight.acted.append(fighter.id)
    if len(done) < len(acting):
        for fighter in done:
            table.say(DONE(name=fighter))
        return TurnResult(
            round=fight.round, acting=[each.id for each in acting if not (each.id in fight.acted or each.head.hidden)]
        )
    if not fight.to_come(table):
        _begin_round(table, fight)
    return _call_turn(table, fight)


@resolver.action(_("Leave the fight"), id="leave_fight", who=Who.GM)
def leave_fight(table: Table[Options], params: ActorParams) -> None:
    """Take a fighter out."""
    character = table.get(params.actor, Character)
    fight = Fight.under_way(table)
    fight.dismiss(table, character)
    character.stance = Stance()
    if not fight.on_turn(table):
        follow_the_order(table, fight)


@resolver.action(_("End the fight"), id="end_fight", who=Who.GM, passes_turn=True)
def end_fight(table: Table[Options], params: Model) -> None:
    """Put the tracker away. Holds end, and weapons are picked up."""
    Fight.under_way(table)
    clear_the_field(table)


@resolver.on(Moment.SCENE_END)
def clear_the_field(table: Table[Options]) -> None:
    for character in table.all(Character):
        character.stance = Stance()
    if fight := table.one(Fight):
        fight.close(table)
