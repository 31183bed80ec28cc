"""Running a fight: initiative, turns and rounds."""

from __future__ import annotations

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.cortex.character import Character
from systems.cortex.endurance import call_for_new_round
from systems.cortex.fight import ActorParams, Fight, require_fight
from systems.cortex.pools import Effort, attribute_pool
from systems.cortex.stance import Stance
from systems.cortex.system import Options, resolver
from systems.cortex.traits import Attribute
from systems.resolver import Draft, Forbidden, Id, Message, Model, Moment, Refused, Table, View, Who, field, piece

BEGINS = Message("cortex.fight_begins", _("A fight breaks out."))
INITIATIVE = Message("cortex.initiative", _("Initiative of {name}: {total}."))
ROUND = Message("cortex.round", _("Round {round}."))
TURN = Message("cortex.turn", _("It is the turn of {name}."))
SHARED_TURN = Message("cortex.shared_turn", _("At the same instant: {names}."))
DONE = Message("cortex.done", _("{name} is done for this round."))
CARRIES = Message("cortex.carries", _("{name} pays for last round's defences: −{steps} on every skill."))
LEAVES = Message("cortex.leaves", _("{name} leaves the fight."))
ENDS = Message("cortex.fight_ends", _("The fight is over."))

MAX_FIGHTERS = 100


class TurnResult(Model):
    round: int = field(public=True)
    acting: list[str] = field(public=True)


def _fight(table: Table[Options]) -> Fight:
    if fight := table.one(Fight):
        return fight
    raise Refused(gettext("There is no fight going on."))


def _roll_initiative(table: Table[Options], fight: Fight, character: Character) -> None:
    throw = attribute_pool(character, (Attribute.AGILITY, Attribute.ALERTNESS), Effort()).throw(table, quietly=True)
    fight.initiative[character.id] = throw.total
    table.say(throw.told(character))


def _call_turn(table: Table[Options], fight: Fight) -> TurnResult:
    acting = fight.next_up(table)
    fight.acting, fight.step = [each.id for each in acting], fight.step + 1
    if len(acting) > 1:
        for fighter in acting:
            fighter.stance.shared_turn_penalty = fighter.wound_penalty
        table.say(SHARED_TURN(names=acting))
    elif acting:
        table.say(TURN(name=acting[0]))
    return TurnResult(round=fight.round, acting=fight.acting)


def _begin_round(table: Table[Options], fight: Fight) -> None:
    fight.round, fight.acted = fight.round + 1, []
    table.say(ROUND(round=fight.round))
    for fighter in fight.lined_up(table):
        fighter.stance.begin_round()
        if steps := fighter.stance.round.carried:
            table.say(CARRIES(name=fighter, steps=steps))
    call_for_new_round(table)


def _on_the_scene(view: View[Options], draft: Draft | None = None) -> list[str]:
    return [each.id for each in view.all(Character) if not (each.dead or each.offered or each.head.hidden)]


class StartParams(Model):
    fighters: list[Id] = piece(
        Character, _("Fighters"), list, help=_("With none chosen, everyone in sight."), suggest=_on_the_scene
    )


@resolver.action(_("Start a fight"), who=Who.GM, passes_turn=True)
def start_fight(table: Table[Options], params: StartParams) -> TurnResult:
    """Roll Agility + Alertness for each fighter, in the order given. It holds for the whole fight."""
    if table.one(Fight):
        raise Refused(gettext("A fight is already going on."))
    fighters = dict.fromkeys(params.fighters or _on_the_scene(table))
    if not 1 <= len(fighters) <= MAX_FIGHTERS:
        raise Refused(gettext("A fight takes 1 to {limit} fighters.").format(limit=MAX_FIGHTERS))
    fight = table.add(Fight(round=1))
    table.say(BEGINS())
    for each in fighters:
        _roll_initiative(table, fight, table.get(each, Character))
    table.say(ROUND(round=fight.round))
    return _call_turn(table, fight)


@resolver.action(_("Next turn"), passes_turn=True)
def next_turn(table: Table[Options], params: Model) -> TurnResult:
    """End the turn: the GM for all who share it, a player for their own. After the last, a new round begins."""
    fight = _fight(table)
    acting = [each for each in fight.lined_up(table) if each.id in fight.acting and each.id not in fight.acted]
    done = [each for each in acting if each.controlled_by(table.caller)]
    if not (done or table.caller.is_gm):
        raise Forbidden(gettext("It is not your turn."))
    for fighter in done:
        fighter.stance.shared_turn_penalty = None
        fight.acted.append(fighter.id)
    if len(done) < len(acting):
        for fighter in done:
            table.say(DONE(name=fighter))
        return TurnResult(
            round=fight.round, acting=[each.id for each in acting if not (each.id in fight.acted or each.head.hidden)]
        )
    if not fight.next_up(table):
        _begin_round(table, fight)
    return _call_turn(table, fight)


class JoinParams(ActorParams):
    initiative: int | None = field(
        None, pgettext_lazy("cortex", "Initiative"), help=_("Left blank, it is rolled."), ge=0, le=1000, public=True
    )


@resolver.action(pgettext_lazy("cortex", "Initiative"), who=Who.GM)
def join_fight(table: Table[Options], params: JoinParams) -> None:
    """Add a fighter, or give one who is already in the fight another initiative."""
    fight, character = _fight(table), table.get(params.actor, Character)
    if params.initiative is None:
        _roll_initiative(table, fight, character)
    else:
        fight.initiative[character.id] = params.initiative
    table.say(INITIATIVE(name=character, total=fight.initiative[character.id]))


@resolver.action(_("Leave the fight"), who=Who.GM)
def leave_fight(table: Table[Options], params: ActorParams) -> None:
    """Take a fighter out."""
    character = table.get(params.actor, Character)
    fight = require_fight(table, character)
    del fight.initiative[character.id]
    fight.cover.pop(character.id, None)
    character.stance = Stance()
    table.say(LEAVES(name=character))


@resolver.action(_("End the fight"), who=Who.GM, passes_turn=True)
def end_fight(table: Table[Options], params: Model) -> None:
    """Put the tracker away. Holds end, and weapons are picked up."""
    _fight(table)
    clear_the_field(table)


@resolver.on(Moment.SCENE_END)
def clear_the_field(table: Table[Options]) -> None:
    for character in table.all(Character):
        character.stance = Stance()
    if fight := table.one(Fight):
        table.remove(fight)
        table.say(ENDS())
