"""Running a fight: initiative, turns and rounds."""

from __future__ import annotations

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.cortex.character import Character
from systems.cortex.endurance import call_for_new_round
from systems.cortex.fight import ActorParams, Fight
from systems.cortex.pools import Effort, attribute_pool
from systems.cortex.stance import Stance
from systems.cortex.system import Options, resolver
from systems.cortex.traits import Attribute
from systems.resolver import Id, Message, Model, Moment, Table, Who, field, fighters_field, in_sight

INITIATIVE = Message("cortex.initiative", _("Initiative of {name}: {total}."))
SHARED_TURN = Message("cortex.shared_turn", _("At the same instant: {names}."))
DONE = Message("cortex.done", _("{name} is done for this round."))
CARRIES = Message("cortex.carries", _("{name} pays for last round's defences: −{steps} on every skill."))


class TurnResult(Model):
    round: int = field(public=True)
    acting: list[str] = field(public=True)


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
        fight.announce(table, acting[0])
    return TurnResult(round=fight.round, acting=fight.acting)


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


@resolver.action(_("Start a fight"), who=Who.GM, passes_turn=True)
def start_fight(table: Table[Options], params: StartParams) -> TurnResult:
    """Roll Agility + Alertness for each fighter, in the order given. It holds for the whole fight."""
    fighters = Fight.muster(table, params.fighters or in_sight(table, Character))
    fight = table.add(Fight())
    for each in fighters:
        _roll_initiative(table, fight, table.get(each, Character))
    fight.next_round(table)
    return _call_turn(table, fight)


@resolver.action(_("Next turn"), passes_turn=True)
def next_turn(table: Table[Options], params: Model) -> TurnResult:
    """End the turn: the GM for all who share it, a player for their own. After the last, a new round begins."""
    fight = Fight.under_way(table)
    acting = [each for each in fight.lined_up(table) if each.id in fight.acting and each.id not in fight.acted]
    done = fight.ending_turn(table, acting)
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
    fight, character = Fight.under_way(table), table.get(params.actor, Character)
    if character.id not in fight.initiative:
        fight.admit(table, character)
    if params.initiative is None:
        _roll_initiative(table, fight, character)
    else:
        fight.initiative[character.id] = params.initiative
    table.say(INITIATIVE(name=character, total=fight.initiative[character.id]))


@resolver.action(_("Leave the fight"), who=Who.GM)
def leave_fight(table: Table[Options], params: ActorParams) -> None:
    """Take a fighter out."""
    character = table.get(params.actor, Character)
    Fight.under_way(table).dismiss(table, character)
    character.stance = Stance()


@resolver.action(_("End the fight"), who=Who.GM, passes_turn=True)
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
