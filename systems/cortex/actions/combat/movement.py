"""Walking, running and sprinting."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.cortex.actions.costs import actor_of, require_able, take_action
from systems.cortex.actions.params import ActionParams, Modifiers
from systems.cortex.actions.rolls.pools import skill_pool
from systems.cortex.actions.rolls.roll import Roll
from systems.cortex.actions.rolls.types import SPRINT
from systems.cortex.actions.waiting import begin
from systems.cortex.options import Options
from systems.cortex.rules.combat.movement import PACES, SPRINT_ROLL, Pace, distance, sprint_distance, sprint_fills_round
from systems.cortex.rules.combat.rounds import Posture
from systems.cortex.sheets.character import Character
from systems.cortex.sheets.fight import Fight
from systems.cortex.system import resolver
from systems.resolver import Line, Message, Model, Refused, Table, field

MOVES = Message(
    "cortex.moves",
    _("{name} moves up to {metres} m: {pace}."),
    sentences={Pace.WALK: _("{name} walks up to {metres} m."), Pace.RUN: _("{name} runs up to {metres} m.")},
    place="told",
)
SPRINTS = Message("cortex.sprints", _("{name} breaks into a sprint."), place="told")
COVERS = Message("cortex.covers", _("The sprint covers {metres} m."))


class MoveResult(Model):
    metres: int = field(public=True)


@resolver.kind("sprint", Pace.SPRINT.label)
class Sprint(Roll):
    def standing(self, table: Table[Options]) -> MoveResult:
        return MoveResult(metres=sprint_distance(self.roller(table).speed, self.throw.total, table.options))

    def reading(self, table: Table[Options]) -> Line:
        return COVERS(metres=self.standing(table).metres)


def _free_to_move(table: Table[Options], params: ActionParams) -> Character:
    character = actor_of(table, params)
    require_able(table, character)
    if character.holder(table):
        raise Refused(gettext("{name} is held, and must break free first.").format(name=character.name))
    return character


def _move(table: Table[Options], character: Character, pace: Pace) -> MoveResult:
    metres = distance(pace, character.speed, table.options)
    table.say(MOVES(name=character, metres=metres, pace=pace))
    return MoveResult(metres=metres)


@resolver.action(Pace.WALK.label, id="walk")
def walk(table: Table[Options], params: ActionParams) -> MoveResult:
    """Move one's base distance: once a round, and by the book for no action."""
    character = _free_to_move(table, params)
    this_round = character.stance.round
    if this_round.walked or this_round.posture is Posture.AIMING:
        raise Refused(gettext("{name} cannot walk any further this round.").format(name=character.name))
    if cost := table.options[PACES][Pace.WALK].actions:
        take_action(table, character, cost)
    this_round.walked = Fight.of(table, character) is not None
    return _move(table, character, Pace.WALK)


@resolver.action(Pace.RUN.label, id="run")
def run(table: Table[Options], params: ActionParams) -> MoveResult:
    """By the book, move twice one's base distance for one action. A berserker's run is a charge."""
    character = _free_to_move(table, params)
    take_action(table, character, table.options[PACES][Pace.RUN].actions, violent=True)
    return _move(table, character, Pace.RUN)


class SprintParams(Modifiers, ActionParams):
    pass


@resolver.action(
    Pace.SPRINT.label,
    id="sprint",
    help=_("Its actions carry no penalty if they are the round's only ones."),
    result=MoveResult,
    rolls=True,
)
def sprint(table: Table[Options], params: SprintParams) -> Model:
    """By the book, move twice one's base distance plus a third of Agility + Running, for two actions."""
    character, cost = _free_to_move(table, params), table.options[PACES][Pace.SPRINT].actions
    this_round = character.stance.round
    alone = (
        Fight.of(table, character) and not this_round.taken and sprint_fills_round(this_round.declared, table.options)
    )
    if alone:
        this_round.declared = cost
    take_action(table, character, cost, violent=True)
    this_round.sprinted = bool(alone)
    pool = skill_pool(table, SPRINT, character, *SPRINT_ROLL, params)
    table.say(SPRINTS(name=character))
    return begin(table, Sprint(throw=pool.throw(table)), character)
