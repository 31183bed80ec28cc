"""Complex actions: totals add up, over as many rolls as it takes, to five times the difficulty."""

from __future__ import annotations

from typing import Any

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.cortex.character import COMPLEX_FACTOR, Character
from systems.cortex.dialogs import in_dialog
from systems.cortex.outcomes import Outcome, difficulty_field
from systems.cortex.pools import Effort, Pool
from systems.cortex.rolls import Roll, RollResult
from systems.cortex.system import Options, resolver
from systems.cortex.traits import Attribute, Skill, known_skill, skill_choices
from systems.cortex.trials import Attempt, Traits, attribute_field, skill_field
from systems.resolver import (
    Audience,
    Draft,
    Id,
    Line,
    Message,
    Model,
    Name,
    Odds,
    Refused,
    Sheet,
    Table,
    Text,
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


def _attribute_field() -> Any:
    return field(Attribute.INTELLIGENCE, pgettext_lazy("cortex", "Attribute"), public=True)


def _skill_field() -> Any:
    help = _("What rolls start from. Each player may pick other traits.")
    return field(
        None,
        pgettext_lazy("cortex", "Skill"),
        help=help,
        none=pgettext_lazy("cortex", "No skill"),
        choices=skill_choices,
        words=list(Skill),
        public=True,
    )


class Headway(Model):
    threshold: int
    done: bool


@resolver.kind("project", _("Complex action"))
class Project(Sheet):
    difficulty: int = difficulty_field()
    attribute: Attribute = _attribute_field()
    skill: Name | None = _skill_field()
    progress: int = field(0, pgettext_lazy("cortex", "Progress"), ge=0, le=100_000)
    rolls: int = field(0, _("Rolls made"), ge=0, le=100_000)

    @property
    def threshold(self) -> int:
        return COMPLEX_FACTOR * self.difficulty

    @property
    def done(self) -> bool:
        return self.progress >= self.threshold

    @property
    def skill_label(self) -> Text:
        known = known_skill(self.skill or "")
        return known.label if known else self.skill or ""

    def derive(self, table: Table[Options]) -> Headway:
        return Headway(threshold=self.threshold, done=self.done)

    def readers(self) -> Audience:
        return self.known_to()


class LabourResult(RollResult):
    progress: int = field(public=True)
    threshold: int = field(public=True)
    done: bool = field(public=True)
    botch: bool = field(False, public=True)


class Stride(Word, code="cortex.Stride"):
    DONE = "done", pgettext_lazy("cortex", "Finishes"), "great"
    ONWARD = "onward", pgettext_lazy("cortex", "Makes headway"), "good"
    BOTCH = "botch", Outcome.BOTCH.label, "awful"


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

    def verdict(self, table: Table[Options]) -> Stride:
        """Totals only add up, so points do no less on the last roll than on any other: they are offered there."""
        return Stride.DONE if self.standing(table).done else Stride.ONWARD

    def reading(self, table: Table[Options]) -> Line:
        result = self.standing(table)
        if result.botch:
            return SETBACK(outcome=Outcome.BOTCH)
        if result.done:
            return COMPLETE(threshold=result.threshold, outcome=Outcome.SUCCESS)
        return PROGRESS(progress=result.progress, threshold=result.threshold)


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
    attribute: Attribute = _attribute_field()
    skill: Name | None = _skill_field()


class Added(Model):
    piece: str


@resolver.action(
    _("Complex action"),
    id="start_project",
    help=_("Totals add up until they reach five times the difficulty."),
    who=Who.GM,
)
def start_project(table: Table[Options], params: ProjectParams) -> Added:
    """Put a complex action on the table, for anyone to work on."""
    project = table.add(Project(**params.model_dump(exclude={"name"})), params.name)
    table.say(STARTS(name=project, threshold=project.threshold))
    return Added(piece=project.id)


def _project_in(view: View[Options], draft: Draft) -> Project:
    return view.find(draft.get("project"), Project) or Project()


def _its_skill(view: View[Options], draft: Draft) -> str | None:
    """As this character's sheet spells it."""
    skill = _project_in(view, draft).skill
    row = (in_dialog(view, draft) or Character()).skill_row(skill or "")
    return row.name if row else skill


class WorkParams(Effort, Attempt, Traits):
    attribute: Attribute = attribute_field(suggest=lambda view, draft: _project_in(view, draft).attribute)
    skill: Name | None = skill_field(suggest=_its_skill)
    project: Id = piece(Project, _("Complex action"))

    def prepare(self, view: View[Options]) -> tuple[Pool, Project]:
        project = view.get(self.project, Project)
        if project.done:
            raise Refused(gettext("{name} is already done.").format(name=project.name))
        return self.pool(view.options, self.doer(view), self), project


def work_odds(view: View[Options], params: WorkParams) -> Odds:
    pool, project = params.prepare(view)
    return labour_odds(view, pool, project.progress, project.threshold)


@resolver.action(_("Work on it"), id="work", result=LabourResult, odds=work_odds)
def work(table: Table[Options], params: WorkParams) -> Model:
    """Add one roll's total to a complex action. A botch adds nothing."""
    pool, project = params.prepare(table)
    table.say(WORKS(name=pool.character, project=project))
    return Work(throw=pool.throw(table)).begin(table, pool.character, project)
