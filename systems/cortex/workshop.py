"""The rolls of the odds workshop."""

from __future__ import annotations

from collections.abc import Sequence

from django.utils.translation import gettext_lazy, pgettext_lazy

from systems.cortex.character import Character
from systems.cortex.damage import Damage
from systems.cortex.dice import STEPS_PER_DIE, Die, StepDie, die_choices
from systems.cortex.harm import allowed_ways
from systems.cortex.outcomes import Difficulty, Outcome, grade, sum_of
from systems.cortex.reduction import odds_after_reduction
from systems.cortex.system import MAX_PLOT_POINTS, Options, Reduction, resolver
from systems.resolver import Draft, Model, Odds, Option, View, field, number_chips, odds_of


def _up_to_two_dice(view: View[Options], draft: Draft) -> Sequence[Option]:
    return die_choices(view, draft)[: 2 * STEPS_PER_DIE]


class Hand(Model):
    attribute: Die = field("d8", pgettext_lazy("cortex", "Attribute"), choices=_up_to_two_dice)
    skill: Die | None = field("d6", pgettext_lazy("cortex", "Skill"), choices=_up_to_two_dice)
    before: int = field(0, gettext_lazy("Plot points before the roll"), ge=0, le=MAX_PLOT_POINTS)
    after: int = field(0, gettext_lazy("Plot points after the roll"), ge=0, le=MAX_PLOT_POINTS)


@resolver.experiment(
    pgettext_lazy("cortex", "Test"),
    id="test",
    across=pgettext_lazy("cortex", "Difficulty"),
    steps=[Option(each.number, str(each.number)) for each in Difficulty],
)
def test(options: Options, build: Hand, difficulty: int) -> Odds:
    dice = (
        StepDie.parse(build.attribute),
        StepDie.parse(build.skill) if build.skill else StepDie(),
        StepDie(build.before),
    )
    sides = [each for die in dice for each in die.sides]
    return odds_of(Outcome, lambda rolled: grade(rolled, len(sides), difficulty, build.after), sum_of(sides))


class Wager(Model):
    life_points: int = field(14, pgettext_lazy("cortex", "Life points"), ge=1, le=100)
    wounds: int = field(10, gettext_lazy("Wounds about to land"), ge=1, le=200)
    way: Reduction = field(
        Reduction.OFFICIAL,
        pgettext_lazy("cortex", "Way"),
        choices=lambda view, draft: [Option(way.value, way.label) for way in allowed_ways(Options())],
    )


@resolver.experiment(
    gettext_lazy("Plot points against damage"),
    id="reduction",
    across=pgettext_lazy("cortex", "Plot points"),
    steps=number_chips(*range(MAX_PLOT_POINTS + 1)),
)
def reduction(options: Options, build: Wager, points: int) -> Odds:
    victim = Character(life_adjustment=build.life_points - Character().life_points)
    return odds_after_reduction(victim, Damage(wounds=build.wounds), build.way, points)
