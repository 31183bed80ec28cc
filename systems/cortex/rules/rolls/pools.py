"""The dice of a roll: an attribute's, with a skill's or a second attribute's. A modifier steps a die, not the total."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from django.utils.translation import pgettext_lazy

from systems.cortex.options import Options
from systems.cortex.rules.dice import MAX_RANK, StepDie
from systems.cortex.rules.skills import SKILLS
from systems.cortex.rules.traits import Rating
from systems.resolver import Modifier, Word


class Term(Word, code="cortex.Term"):
    """The labels with which a pool is explained."""

    MODIFIER = "modifier", pgettext_lazy("cortex", "circumstances")
    WOUNDS = "wounds", pgettext_lazy("cortex", "serious wounds")
    ACTIONS = "actions", pgettext_lazy("cortex", "multiple actions")
    CARRIED = "carried", pgettext_lazy("cortex", "last round's defences")
    SPARE = "spare", pgettext_lazy("cortex", "spare penalty")
    PLOT_DIE = "plot_die", pgettext_lazy("cortex", "Plot die")
    RANGE = "range", pgettext_lazy("cortex", "range")
    AIM = "aim", pgettext_lazy("cortex", "aim")
    BURST = "burst", pgettext_lazy("cortex", "burst")
    DISARM = "disarm", pgettext_lazy("cortex", "disarming")
    UNWIELDY = "unwieldy", pgettext_lazy("cortex", "not made for throwing")


class Step(NamedTuple):
    """A modifier of one die, with its reason."""

    reason: Word | str
    by: int


@dataclass(frozen=True)
class Part:
    """One trait of a pool: its die on the sheet, and the steps that change it."""

    label: Word | str
    base: StepDie
    steps: Sequence[Step] = ()

    @property
    def shift(self) -> int:
        return sum(step.by for step in self.steps)

    @property
    def die(self) -> StepDie:
        return self.base.stepped(self.shift)

    def plus(self, *steps: Step) -> "Part":
        return replace(self, steps=[*self.steps, *steps])


def can_roll(options: Options, rating: Rating) -> bool:
    """A complex skill cannot be rolled without a die in it. Any other can."""
    identity = options[SKILLS].identity
    return bool(rating.die) or identity(rating.key) not in map(identity, options.complex_skills)


def house_steps(modifiers: Iterable[Modifier]) -> list[Step]:
    """The table's own modifiers. Together they add at most `MAX_RANK` steps: the last bonuses are cut to fit."""
    steps = [Step(each.name, each.amount) for each in modifiers]
    room = MAX_RANK - sum(step.by for step in steps if step.by < 0)
    for place, step in enumerate(steps):
        if step.by > 0:
            steps[place] = Step(step.reason, min(step.by, room))
            room -= steps[place].by
    return steps


def spare_penalty(options: Options, skill: Part) -> Step:
    """The steps that a skill has no die left to lose. They come off the attribute only by house rule."""
    return Step(Term.SPARE, min(0, skill.base.rank + skill.shift) if options.spare_penalty_hits_attribute else 0)
