"""Complex actions: starting one, and the rolls that add up to finish it."""

from collections.abc import Collection

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.cortex.actions.costs import roller_of
from systems.cortex.actions.params import Modifiers, RollerParams, TraitParams
from systems.cortex.actions.rolls.pools import Pool, trait_pool
from systems.cortex.actions.rolls.roll import Roll, RollResult
from systems.cortex.actions.rolls.types import WORK
from systems.cortex.actions.waiting import begin
from systems.cortex.options import Options
from systems.cortex.rules.rolls.complex_actions import LEAST_DIFFICULTY, WorkOutcome, odds_of_finishing, progress_after
from systems.cortex.rules.rolls.outcomes import Outcome, usual_difficulty
from systems.cortex.rules.traits import Attribute
from systems.cortex.sheets.fields import difficulty_field
from systems.cortex.sheets.project import Project, project_attribute_field, project_skill_field
from systems.cortex.system import resolver
from systems.resolver import (
    Added,
    Id,
    Line,
    Message,
    Model,
    Name,
    Odds,
    Refused,
    Table,
    View,
    Who,
    field,
    given_or,
    piece,
)

STARTS = Message(
    "cortex.project_starts", _("A complex action begins: {name}, with {threshold} to reach."), place="told"
)
WORKS = Message("cortex.works", _("{name} works on {project}."), place="told")
PROGRESS = Message("cortex.progress", _("Progress stands at {progress} of {threshold}."))
COMPLETE = Message("cortex.complete", _("{outcome}, as the total reaches {threshold}."))
SETBACK = Message("cortex.setback", _("{outcome}, which adds nothing."))


class WorkResult(RollResult):
    progress: int = field(public=True)
    threshold: int = field(public=True)
    done: bool = field(public=True)
    botch: bool = field(False, public=True)


class ComplexRoll(Roll):
    """One roll of a complex action."""

    def so_far(self, table: Table[Options]) -> tuple[int, int]:
        """The progress before this roll, and the threshold."""
        raise NotImplementedError

    def standing(self, table: Table[Options]) -> WorkResult:
        (before, threshold), throw = self.so_far(table), self.throw
        botch = throw.botched
        progress = progress_after(before, throw.total, botch=botch)
        done = progress >= threshold and not botch
        return WorkResult(
            pool=throw.pool, total=throw.total, progress=progress, threshold=threshold, done=done, botch=botch
        )

    def verdict(self, table: Table[Options]) -> WorkOutcome:
        # A plot point adds as much to one roll as to another, so it is offered only on the one that it would finish.
        return WorkOutcome.DONE if self.standing(table).done else WorkOutcome.ONWARD

    def final_outcome(self, table: Table[Options]) -> WorkOutcome:
        return WorkOutcome.BOTCH if self.throw.botched else self.verdict(table)

    def reading(self, table: Table[Options]) -> Line:
        result = self.standing(table)
        if result.botch:
            return SETBACK(outcome=Outcome.BOTCH)
        if result.done:
            return COMPLETE(threshold=result.threshold, outcome=Outcome.SUCCESS)
        return PROGRESS(progress=result.progress, threshold=result.threshold)


def complex_roll_odds(view: View[Options], pool: Pool, progress: int, threshold: int) -> Odds:
    pool.explain(view)
    view.say(PROGRESS(progress=progress, threshold=threshold))
    return odds_of_finishing(pool.sides, progress, threshold, view.options)


@resolver.kind("work", _("Roll of a complex action"))
class Work(ComplexRoll):
    def waits_on(self, table: Table[Options]) -> Collection[str]:
        """The complex action, so that nobody pays to finish what an earlier roll has advanced."""
        return self.about[-1:]

    def subject(self, table: Table[Options]) -> Project:
        return table.get(self.about[-1], Project)

    def so_far(self, table: Table[Options]) -> tuple[int, int]:
        project = table.get(self.about[-1], Project)
        return project.progress, project.threshold

    def land(self, table: Table[Options]) -> WorkResult:
        result, project = self.standing(table), table.get(self.about[-1], Project)
        project.progress, project.rolls = result.progress, project.rolls + 1
        return result


class StartProjectParams(Model):
    name: Name = field(..., _("Name"), public=True)
    difficulty: int = difficulty_field(least=LEAST_DIFFICULTY)
    attribute: Attribute = project_attribute_field()
    skill: Name | None = project_skill_field()


@resolver.action(
    _("Complex action"),
    id="start_project",
    help=_("Totals add up until they reach a multiple of the difficulty."),
    who=Who.GM,
)
def start_project(table: Table[Options], params: StartProjectParams) -> Added:
    """Put a complex action on the table, for anyone to work on."""
    difficulty = given_or(params, "difficulty", usual_difficulty(table.options))
    project = table.add(Project(difficulty=difficulty, attribute=params.attribute, skill=params.skill), params.name)
    table.say(STARTS(name=project, threshold=project.threshold))
    return Added(piece=project.id)


class WorkParams(Modifiers, RollerParams, TraitParams):
    project: Id = piece(Project, _("Complex action"))


def _prepare_work(view: View[Options], params: WorkParams) -> tuple[Pool, Project]:
    project = view.get(params.project, Project)
    if project.done:
        raise Refused(gettext("{name} is already done.").format(name=project.name))
    return trait_pool(view, WORK, roller_of(view, params), traits=params, modifiers=params), project


def work_odds(view: View[Options], params: WorkParams) -> Odds:
    pool, project = _prepare_work(view, params)
    return complex_roll_odds(view, pool, project.progress, project.threshold)


@resolver.action(_("Work on it"), id="work", result=WorkResult, odds=work_odds)
def work(table: Table[Options], params: WorkParams) -> Model:
    """Add one roll's total to a complex action. A botch adds nothing."""
    pool, project = _prepare_work(table, params)
    table.say(WORKS(name=pool.character, project=project))
    return begin(table, Work(throw=pool.throw(table)), pool.character, project)
