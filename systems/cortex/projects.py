"""Complex actions: totals add up, over as many rolls as it takes, to five times the difficulty."""

from __future__ import annotations

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.cortex.character import COMPLEX_FACTOR
from systems.cortex.outcomes import Outcome, difficulty_field
from systems.cortex.pools import Effort, Pool
from systems.cortex.rolls import Roll, RollResult
from systems.cortex.system import Options, resolver
from systems.cortex.trials import Attempt, Traits
from systems.resolver import (
    Audience,
    Id,
    Line,
    Message,
    Model,
    Name,
    Odds,
    Refused,
    Sheet,
    Table,
    View,
    Who,
    Word,
    field,
    piece,
)

STARTS = Message("cortex.project_starts", _("A complex action begins: {name}, with {threshold} to reach."))
WORKS = Message("cortex.works", _("{name} works on {project}."))
PROGRESS = Message("cortex.progress", _("{progress} of {threshold}."))
COMPLETE = Message("cortex.complete", _("{threshold} is reached. {outcome}"))
SETBACK = Message("cortex.setback", _("{outcome}, which adds nothing."))


class Headway(Model):
    threshold: int
    done: bool


@resolver.kind("project", _("Complex action"))
class Project(Sheet):
    difficulty: int = difficulty_field()
    progress: int = field(0, pgettext_lazy("cortex", "Progress"), ge=0, le=100_000)
    rolls: int = field(0, _("Rolls made"), ge=0, le=100_000)

    @property
    def threshold(self) -> int:
        return COMPLEX_FACTOR * self.difficulty

    @property
    def done(self) -> bool:
        return self.progress >= self.threshold

    def derive(self, table: Table[Options]) -> Headway:
        return Headway(threshold=self.threshold, done=self.done)

    def readers(self) -> Audience:
        return self.known_to()


class LabourResult(RollResult):
    progress: int = field(public=True)
    threshold: int = field(public=True)
    done: bool = field(public=True)
    botch: bool = field(False, public=True)


class Labour(Roll):
    """One roll of a complex action."""

    def so_far(self, table: Table[Options]) -> tuple[int, int]:
        """The progress before this roll, and the threshold."""
        raise NotImplementedError

    def standing(self, table: Table[Options]) -> LabourResult:
        (progress, threshold), throw = self.so_far(table), self.throw
        progress += 0 if throw.hopeless else throw.total
        botch = throw.against(0) is Outcome.BOTCH
        done = progress >= threshold and not botch
        return LabourResult(
            pool=throw.pool, total=throw.total, progress=progress, threshold=threshold, done=done, botch=botch
        )

    def reading(self, table: Table[Options]) -> Line:
        result = self.standing(table)
        if result.botch:
            return SETBACK(outcome=Outcome.BOTCH)
        if result.done:
            return COMPLETE(threshold=result.threshold, outcome=Outcome.SUCCESS)
        return PROGRESS(progress=result.progress, threshold=result.threshold)


class Stride(Word):
    DONE = "done", pgettext_lazy("cortex", "Finishes"), "great"
    ONWARD = "onward", pgettext_lazy("cortex", "Makes headway"), "good"
    BOTCH = "botch", Outcome.BOTCH.label, "awful"


def labour_odds(view: View[Options], pool: Pool, progress: int, threshold: int) -> Odds:
    odds = pool.odds(view, threshold - progress)
    view.say(PROGRESS(progress=progress, threshold=threshold))
    done = odds[Outcome.SUCCESS] + odds[Outcome.CRITICAL]
    return {Stride.DONE: done, Stride.ONWARD: odds[Outcome.FAILURE], Stride.BOTCH: odds[Outcome.BOTCH]}


@resolver.kind("work", _("Roll of a complex action"))
class Work(Labour):
    def so_far(self, table: Table[Options]) -> tuple[int, int]:
        project = table.get(self.about[-1], Project)
        return project.progress, project.threshold

    def land(self, table: Table[Options]) -> LabourResult:
        result, project = self.standing(table), table.get(self.about[-1], Project)
        project.progress, project.rolls = result.progress, project.rolls + 1
        return result


class ProjectParams(Model):
    name: Name = field(..., _("Name"), public=True)
    difficulty: int = difficulty_field()


class Added(Model):
    piece: str


@resolver.action(_("Complex action"), help=_("Totals add up until they reach five times the difficulty."), who=Who.GM)
def start_project(table: Table[Options], params: ProjectParams) -> Added:
    """Put a complex action on the table, for anyone to work on."""
    project = table.add(Project(difficulty=params.difficulty), params.name)
    table.say(STARTS(name=project, threshold=project.threshold))
    return Added(piece=project.id)


class WorkParams(Effort, Attempt, Traits):
    project: Id = piece(Project, _("Complex action"))

    def prepare(self, view: View[Options]) -> tuple[Pool, Project]:
        project = view.get(self.project, Project)
        if project.done:
            raise Refused(gettext("{name} is already done.").format(name=project.name))
        return self.pool(view.options, self.doer(view), self), project


def work_odds(view: View[Options], params: WorkParams) -> Odds:
    pool, project = params.prepare(view)
    return labour_odds(view, pool, project.progress, project.threshold)


@resolver.action(_("Work on it"), result=LabourResult, odds=work_odds)
def work(table: Table[Options], params: WorkParams) -> Model:
    """Add one roll's total to a complex action. A botch adds nothing."""
    pool, project = params.prepare(table)
    table.say(WORKS(name=pool.character, project=project))
    return Work(throw=pool.throw(table)).begin(table, pool.character, project)
