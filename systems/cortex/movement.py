"""Walking, running and sprinting."""

from __future__ import annotations

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.cortex.character import Character
from systems.cortex.pools import Effort, skill_pool
from systems.cortex.rolls import Roll
from systems.cortex.rounds import Deed, require_able, take_action
from systems.cortex.stance import SPRINT_ACTIONS, Posture
from systems.cortex.system import Options, resolver
from systems.cortex.tracker import Fight
from systems.cortex.traits import Attribute, Speciality
from systems.resolver import Line, Message, Model, Refused, Table, Word, field

MOVES = Message("cortex.moves", _("{name} moves up to {metres} m: {pace}."))
SPRINTS = Message("cortex.sprints", _("{name} breaks into a sprint."))
COVERS = Message("cortex.covers", _("a sprint of {metres} m."))

SPRINT_DIVISOR = 3


class Pace(Word, code="cortex.Pace"):
    WALK = "walk", pgettext_lazy("cortex", "Walk")
    RUN = "run", pgettext_lazy("cortex", "Run")
    SPRINT = "sprint", pgettext_lazy("cortex", "Sprint")


class MoveResult(Model):
    metres: int = field(public=True)


@resolver.kind("sprint", Pace.SPRINT.label)
class Sprint(Roll):
    def standing(self, table: Table[Options]) -> MoveResult:
        return MoveResult(metres=2 * self.roller(table).speed + self.throw.total // SPRINT_DIVISOR)

    def reading(self, table: Table[Options]) -> Line:
        return COVERS(metres=self.standing(table).metres)


def _mover(table: Table[Options], params: Deed) -> Character:
    character = params.doer(table)
    require_able(table, character)
    if character.holder(table):
        raise Refused(gettext("{name} is held, and must break free first.").format(name=character.name))
    return character


@resolver.action(Pace.WALK.label, id="walk")
def walk(table: Table[Options], params: Deed) -> MoveResult:
    """Move one's base distance: a free action, once a round."""
    character = _mover(table, params)
    this_round = character.stance.round
    if this_round.walked or this_round.posture is Posture.AIMING:
        raise Refused(gettext("{name} cannot walk any further this round.").format(name=character.name))
    this_round.walked = Fight.of(table, character) is not None
    table.say(MOVES(name=character, metres=character.speed, pace=Pace.WALK))
    return MoveResult(metres=character.speed)


@resolver.action(Pace.RUN.label, id="run")
def run(table: Table[Options], params: Deed) -> MoveResult:
    """Move twice one's base distance, for one action. A berserker's run is a charge."""
    character = _mover(table, params)
    take_action(table, character, violent=True)
    table.say(MOVES(name=character, metres=2 * character.speed, pace=Pace.RUN))
    return MoveResult(metres=2 * character.speed)


class SprintParams(Effort, Deed):
    pass


@resolver.action(
    Pace.SPRINT.label,
    id="sprint",
    help=_("Two actions, at no penalty if they are the round's only ones."),
    result=MoveResult,
    rolls=True,
)
def sprint(table: Table[Options], params: SprintParams) -> Model:
    """Move twice one's base distance plus a third of Agility + Running, for two actions."""
    character = _mover(table, params)
    this_round = character.stance.round
    alone = Fight.of(table, character) and not this_round.taken and this_round.declared <= SPRINT_ACTIONS
    if alone:
        this_round.declared = SPRINT_ACTIONS
    take_action(table, character, SPRINT_ACTIONS, violent=True)
    this_round.sprinted = bool(alone)
    pool = skill_pool(table.options, character, Attribute.AGILITY, Speciality.RUNNING, params)
    table.say(SPRINTS(name=character))
    return Sprint(throw=pool.throw(table)).begin(table, character)
