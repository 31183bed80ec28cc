"""Running a fight: initiative, turns, delayed actions and the end of a round."""

from __future__ import annotations

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.chill.character import ActorParams, Character
from systems.chill.injuries import bleed
from systems.chill.sheet_parts import RoundState
from systems.chill.system import Options, resolver
from systems.chill.tracker import Fight, require_able
from systems.resolver import (
    Id,
    Message,
    Model,
    Refused,
    Table,
    TurnResult,
    Who,
    fighters_field,
    in_sight,
    newcomer_field,
)

DELAYS = Message("chill.delays", _("{name} holds their action."))
LAST_CALL = Message("chill.last_call", _("Last call for {names}, before the round ends."))
RESUMES = Message("chill.resumes", _("{name} takes their delayed action."))
FAVOURED = Message("chill.favoured", _("From the next round, {name} goes first on a full tie."))
ROUND_PASSES = Message("chill.round_passes", _("A round goes by."))


def _begin_round(table: Table[Options], fight: Fight) -> None:
    """The order holds for the whole round. The sort is stable, so full ties keep the GM's order."""
    fighters = fight.lined_up(table, fight.fighters)
    fighters.sort(key=lambda each: (-each.current_stamina, -each.attributes.reflexes))
    fight.order, fight.position = [fighter.id for fighter in fighters], 0
    fight.next_round(table)


def _end_round(table: Table[Options], fighters: list[Character]) -> None:
    for fighter in fighters:
        fighter.round = RoundState()
    for character in table.all(Character):
        if character.bleeds_each_round:
            bleed(table, character)


def _pass_turn(table: Table[Options], fight: Fight) -> TurnResult:
    acted = fight.end_turn(table)
    if fight.current(table) is None:
        delaying = [each for each in fight.lined_up(table) if each.round.delayed and not fight.sits_out(each)]
        if acted and delaying:  # the round then ends on the next passing of the turn
            table.say(LAST_CALL(names=delaying))
        else:
            _end_round(table, fight.lined_up(table))
            _begin_round(table, fight)
    return fight.call_turn(table)


class StartParams(Model):
    fighters: list[Id] = fighters_field(Character)


@resolver.action(_("Start a fight"), id="start_fight", who=Who.GM, passes_turn=True)
def start_fight(table: Table[Options], params: StartParams) -> TurnResult:
    """Line fighters up by current stamina, then reflexes, then the order given."""
    fight = table.add(Fight(fighters=Fight.muster(table, params.fighters or in_sight(table, Character))))
    _begin_round(table, fight)
    return fight.call_turn(table)


@resolver.action(_("Next turn"), id="next_turn", passes_turn=True)
def next_turn(table: Table[Options], params: Model) -> TurnResult:
    """Pass the turn: the GM may, and so may the player whose turn it is. After the last, a new round begins."""
    return _pass_turn(table, Fight.under_way(table))


@resolver.action(_("Delay"), id="delay", passes_turn=True)
def delay(table: Table[Options], params: ActorParams) -> TurnResult:
    """On one's turn, hold the action: to act later in the round, or to defend against someone slower."""
    fight, character = Fight.under_way(table), table.get(params.actor, Character)
    if fight.current(table) is not character:
        raise Refused(gettext("An action can only be delayed on its turn."))
    require_able(table, character)
    character.round.delayed = True
    table.say(DELAYS(name=character))
    return _pass_turn(table, fight)


@resolver.action(_("Act now"), id="resume")
def resume(table: Table[Options], params: ActorParams) -> TurnResult:
    """Take a delayed action, ahead of whoever's turn it is."""
    fight, character = Fight.under_way(table), table.get(params.actor, Character)
    require_able(table, character)
    if not character.round.delayed or character.id not in fight.order[: fight.position]:
        raise Refused(gettext("{name} is not delaying an action.").format(name=character.name))
    character.round.delayed = False
    table.say(RESUMES(name=character))
    return fight.cut_in(table, character)


class JoinParams(Model):
    actor: Id = newcomer_field(Character, Fight)


@resolver.action(_("Join the fight"), id="join_fight", who=Who.GM)
def join_fight(table: Table[Options], params: JoinParams) -> None:
    """Add a fighter, who acts last in this round."""
    fight, character = Fight.under_way(table), table.get(params.actor, Character)
    fight.admit(table, character)
    fight.fighters.append(character.id)
    fight.order.append(character.id)


@resolver.action(_("Leave the fight"), id="leave_fight", who=Who.GM)
def leave_fight(table: Table[Options], params: ActorParams) -> None:
    """Take a fighter out."""
    character = table.get(params.actor, Character)
    Fight.under_way(table).dismiss(table, character)
    character.round = RoundState()


@resolver.action(_("Win full ties"), id="win_ties", who=Who.GM)
def win_ties(table: Table[Options], params: ActorParams) -> None:
    """Put a fighter first in the GM's order, which decides between equal stamina and equal reflexes."""
    character = table.get(params.actor, Character)
    fight = Fight.holding(table, character)
    fight.fighters.sort(key=lambda each: each != character.id)
    table.say(FAVOURED(name=character))


@resolver.action(_("End the fight"), id="end_fight", who=Who.GM, passes_turn=True)
def end_fight(table: Table[Options], params: Model) -> None:
    """Put the tracker away, and clear what held for the round."""
    Fight.under_way(table).close(table)


@resolver.action(_("A round passes"), id="pass_round", who=Who.GM, passes_turn=True)
def pass_round(table: Table[Options], params: Model) -> None:
    """Outside a fight, let one round go by: open critical injuries bleed, and surprise wears off."""
    Fight.require_peace(table)
    table.say(ROUND_PASSES())
    _end_round(table, table.all(Character))
