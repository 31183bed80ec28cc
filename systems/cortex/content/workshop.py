"""The rolls of the odds workshop."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.cortex.actions.harm.reduction import odds_after_reduction
from systems.cortex.options import Options
from systems.cortex.rules.dice import StepDie
from systems.cortex.rules.harm.damage import Damage
from systems.cortex.rules.plot_points import MAX_PLOT_POINTS, Reduction, bonus_from, plot_die
from systems.cortex.rules.rolls.outcomes import DIFFICULTIES, odds_against
from systems.cortex.sheets.character import Character
from systems.cortex.sheets.fields import Die
from systems.cortex.system import resolver
from systems.resolver import Model, Odds, field, number_chips


class RollBuild(Model):
    attribute: Die = field("d8", pgettext_lazy("cortex", "Attribute"))
    skill: Die | None = field("d6", pgettext_lazy("cortex", "Skill"))
    before: int = field(0, _("Plot points before the roll"), ge=0, le=MAX_PLOT_POINTS)
    after: int = field(0, _("Plot points after the roll"), ge=0, le=MAX_PLOT_POINTS)


@resolver.experiment(
    pgettext_lazy("cortex", "Test"),
    id="test",
    across=pgettext_lazy("cortex", "Difficulty"),
    steps=number_chips(*DIFFICULTIES.default.values()),
)
def test(options: Options, build: RollBuild, difficulty: int) -> Odds:
    skill = StepDie.parse(build.skill) if build.skill else StepDie()
    sides = [*StepDie.parse(build.attribute).sides, *skill.sides, *plot_die(build.before, options).sides]
    return odds_against(sides, difficulty, options, bonus_from(build.after, options))


class ReductionBuild(Model):
    life_points: int = field(14, pgettext_lazy("cortex", "Life points"), ge=1, le=100)
    wounds: int = field(10, _("Wounds about to land"), ge=1, le=200)
    way: Reduction = field(Reduction.OFFICIAL, pgettext_lazy("cortex", "Way"))


@resolver.experiment(
    _("Plot points against damage"),
    id="reduction",
    across=pgettext_lazy("cortex", "Plot points"),
    steps=number_chips(*range(MAX_PLOT_POINTS + 1)),
)
def reduction(options: Options, build: ReductionBuild, points: int) -> Odds:
    victim = Character(life_adjustment=build.life_points - Character().life_points)
    victim.head.options = lambda: options
    return odds_after_reduction(victim, Damage(wounds=build.wounds), build.way, points)
