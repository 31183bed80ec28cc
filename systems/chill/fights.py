"""Running a fight: initiative, turns, delayed actions and the end of a round."""

from __future__ import annotations

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.chill.character import Character
from systems.chill.fight import Fight, require_able
from systems.chill.injuries import bleed
from systems.chill.sheet_parts import RoundState
from systems.chill.system import Options, resolver
from systems.resolver import Draft, Forbidden, Id, Message, Model, Refused, Table, View, Who, actor, field, piece

BEGINS = Message("chill.fight_begins", _("A fight breaks out."))
ROUND = Message("chill.round", _("Round {round}."))
TURN = Message("chill.turn", _("It is the turn of {name}."))
DELAYS = Message("chill.delays", _("{name} holds their action."))
RESUMES = Message("chill.resumes", _("{name} takes their delayed action."))
JOINS = Message("chill.joins", _("{name} joins the fight."))
LEAVES = Message("chill.leaves", _("{name} leaves the fight."))
FAVOURED = Message("chill.favoured", _("From the next round, {name} goes first on a full tie."))
ENDS = Message("chill.fight_ends", _("The fight is over."))
ROUND_PASSES = Message("chill.round_passes", _("A round goes by."))

MAX_FIGHTERS = 100


class TurnResult(Model):
    round: int = field(public=True)
    current: str | None = field(public=True)


def _fight(table: Table[Options]) -> Fight:
    if fight := table.one(Fight):
        return fight
    raise Refused(gettext("There is no fight going on."))


def _begin_round(table: Table[Options], fight: Fight) -> None:
    """The order holds for the whole round. The sort is stable, so full ties keep the GM's order."""
    fighters = fight.lined_up(table, fight.fighters)
    fighters.sort(key=lambda each: (-each.current_stamina, -each.attributes.reflexes))
    fight.order, fight.position = [fighter.id for fighter in fighters], 0
    fight.round += 1
    table.say(ROUND(round=fight.round))


def _end_round(table: Table[Options], fight: Fight) -> None:
    for fighter in fight.lined_up(table, fight.fighters):
        fighter.round = RoundState()
    for character in table.all(Character):
        if character.bleeds_each_round:
            bleed(table, character)


def _call_turn(table: Table[Options], fight: Fight) -> TurnResult:
    fight.step += 1
    if current := fight.current(table):
        fight.position = fight.order.index(current.id)
        table.say(TURN(name=current))
    return TurnResult(round=fight.round, current=current.id if current else None)


def _pass_turn(table: Table[Options], fight: Fight) -> TurnResult:
    current = fight.current(table)
    fight.position = fight.order.index(current.id) + 1 if current else len(fight.order)
    # Whoever is still delaying gets a last call: the round ends on the next passing of the turn.
    last_call = current and any(
        each.round.delayed and not (each.down or each.head.hidden) for each in fight.lined_up(table, fight.order)
    )
    if fight.current(table) is None and not last_call:
        _end_round(table, fight)
        _begin_round(table, fight)
    return _call_turn(table, fight)


def _on_the_scene(view: View[Options], draft: Draft | None = None) -> list[str]:
    return [each.id for each in view.all(Character) if not (each.dead or each.offered or each.head.hidden)]


class StartParams(Model):
    fighters: list[Id] = piece(
        Character, _("Fighters"), list, help=_("With none chosen, everyone in sight."), suggest=_on_the_scene
    )


@resolver.action(_("Start a fight"), who=Who.GM, passes_turn=True)
def start_fight(table: Table[Options], params: StartParams) -> TurnResult:
    """Line fighters up by current stamina, then reflexes, then the order given."""
    if table.one(Fight):
        raise Refused(gettext("A fight is already going on."))
    fighters = list(dict.fromkeys(params.fighters or _on_the_scene(table)))
    if not 1 <= len(fighters) <= MAX_FIGHTERS:
        raise Refused(gettext("A fight takes 1 to {limit} fighters.").format(limit=MAX_FIGHTERS))
    fight = table.add(Fight(fighters=fighters))
    table.say(BEGINS())
    _begin_round(table, fight)
    return _call_turn(table, fight)


@resolver.action(_("Next turn"), passes_turn=True)
def next_turn(table: Table[Options], params: Model) -> TurnResult:
    """Pass the turn: the GM may, and so may the player whose turn it is. After the last, a new round begins."""
    fight = _fight(table)
    current = fight.current(table)
    if not table.caller.is_gm and not (current and current.controlled_by(table.caller)):
        raise Forbidden(gettext("It is not your turn."))
    return _pass_turn(table, fight)


class FighterParams(Model):
    actor: Id = actor(Character, _("Character"))


@resolver.action(_("Delay"), passes_turn=True)
def delay(table: Table[Options], params: FighterParams) -> TurnResult:
    """On one's turn, hold the action: to act later in the round, or to defend against someone slower."""
    fight, character = _fight(table), table.get(params.actor, Character)
    if fight.current(table) is not character:
        raise Refused(gettext("An action can only be delayed on its turn."))
    character.round.delayed = True
    table.say(DELAYS(name=character))
    return _pass_turn(table, fight)


@resolver.action(_("Act now"))
def resume(table: Table[Options], params: FighterParams) -> TurnResult:
    """Take a delayed action, ahead of whoever's turn it is."""
    fight, character = _fight(table), table.get(params.actor, Character)
    require_able(table, character)
    if not character.round.delayed or character.id not in fight.order[: fight.position]:
        raise Refused(gettext("{name} is not delaying an action.").format(name=character.name))
    character.round.delayed = False
    _take_out(fight, character)
    fight.order.insert(fight.position, character.id)
    table.say(RESUMES(name=character))
    return _call_turn(table, fight)


def _take_out(fight: Fight, character: Character) -> None:
    fight.position -= character.id in fight.order[: fight.position]
    fight.order = [each for each in fight.order if each != character.id]


def _fight_with(table: Table[Options], character: Character) -> Fight:
    fight = _fight(table)
    if character.id not in fight.fighters:
        raise Refused(gettext("{name} is not in the fight.").format(name=character.name))
    return fight


@resolver.action(_("Join the fight"), who=Who.GM)
def join_fight(table: Table[Options], params: FighterParams) -> None:
    """Add a fighter, who acts last in this round."""
    fight, character = _fight(table), table.get(params.actor, Character)
    if character.id in fight.fighters:
        raise Refused(gettext("{name} is already in the fight.").format(name=character.name))
    fight.fighters.append(character.id)
    fight.order.append(character.id)
    table.say(JOINS(name=character))


@resolver.action(_("Leave the fight"), who=Who.GM)
def leave_fight(table: Table[Options], params: FighterParams) -> None:
    """Take a fighter out."""
    character = table.get(params.actor, Character)
    fight = _fight_with(table, character)
    fight.fighters.remove(character.id)
    _take_out(fight, character)
    character.round = RoundState()
    table.say(LEAVES(name=character))


@resolver.action(_("Win full ties"), who=Who.GM)
def win_ties(table: Table[Options], params: FighterParams) -> None:
    """Put a fighter first in the GM's order, which decides between equal stamina and equal reflexes."""
    character = table.get(params.actor, Character)
    fight = _fight_with(table, character)
    fight.fighters.sort(key=lambda each: each != character.id)
    table.say(FAVOURED(name=character))


@resolver.action(_("End the fight"), who=Who.GM, passes_turn=True)
def end_fight(table: Table[Options], params: Model) -> None:
    """Put the tracker away, and clear what held for the round."""
    close(table, _fight(table))


def close(table: Table[Options], fight: Fight) -> None:
    for fighter in fight.lined_up(table, fight.fighters):
        fighter.round = RoundState()
    table.remove(fight)
    table.say(ENDS())


@resolver.action(_("A round passes"), who=Who.GM, passes_turn=True)
def pass_round(table: Table[Options], params: Model) -> None:
    """Outside a fight, let one round go by: open critical injuries bleed, and surprise wears off."""
    if table.one(Fight):
        raise Refused(gettext("A fight is already going on."))
    table.say(ROUND_PASSES())
    _end_round(table, Fight(fighters=[character.id for character in table.all(Character)]))
