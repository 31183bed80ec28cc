"""Quest's d20, with the modifiers and advantage that Kris's rules add to it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from django.utils.translation import pgettext_lazy

from systems.resolver import Face, Odds, Sum, Word, odds_of


class Outcome(Word, code="siege.Outcome"):
    TRIUMPH = "triumph", pgettext_lazy("siege", "Triumph"), "great"
    SUCCESS = "success", pgettext_lazy("siege", "Success"), "good"
    PARTIAL = "partial", pgettext_lazy("siege", "Partial success"), "mixed"
    FAILURE = "failure", pgettext_lazy("siege", "Failure"), "bad"
    CATASTROPHE = "catastrophe", pgettext_lazy("siege", "Catastrophe"), "awful"

    @property
    def succeeds(self) -> bool:
        """Fully: a partial success does not."""
        return self in (Outcome.TRIUMPH, Outcome.SUCCESS)


class Term(Word, code="siege.Term"):
    MODIFIER = "modifier", pgettext_lazy("siege", "modifier")
    ZONE = "zone", pgettext_lazy("siege", "state of the zone")
    DISTANCE = "distance", pgettext_lazy("siege", "distance")
    ARMY_SIZE = "army_size", pgettext_lazy("siege", "size of the army")
    FORTRESS = "fortress", pgettext_lazy("siege", "fortress")
    SAP = "sap", pgettext_lazy("siege", "sap")
    ATTACK = "attack", pgettext_lazy("siege", "attack")
    TERRAIN = "terrain", pgettext_lazy("siege", "terrain")
    COVER = "cover", pgettext_lazy("siege", "cover")
    WEATHER = "weather", pgettext_lazy("siege", "weather")
    PROFESSIONAL = "professional", pgettext_lazy("siege", "Professional army")


DIE = 20
CATASTROPHE_ON = 1
PARTIAL_FROM = 6
SUCCESS_FROM = 11
TRIUMPH_ON = 20

DAMAGE_MULTIPLIERS = {
    Outcome.TRIUMPH: 2,
    Outcome.SUCCESS: 1,
    Outcome.PARTIAL: 1,
    Outcome.FAILURE: 0,
    Outcome.CATASTROPHE: 0,
}
"""How many times an attack or a bombardment deals its damage."""


@dataclass(frozen=True)
class Check:
    """A roll about to be made. A natural catastrophe or triumph stands, and no modifier makes one."""

    modifier: int = 0
    edge: int = 0
    """1 for advantage, -1 for disadvantage."""
    partial_from: int = PARTIAL_FROM
    success_from: int = SUCCESS_FROM
    steps_up: int = 0
    """Each step makes a failure a partial success, and a partial success a full one."""

    @cached_property
    def grades(self) -> dict[int, Outcome]:
        """The outcome of each face."""
        return {face: self._grade(face) for face in range(1, DIE + 1)}

    @property
    def dice(self) -> list[int]:
        return [DIE, DIE] if self.edge else [DIE]

    def counted(self, faces: Sequence[int]) -> int:
        """The better face with advantage, and the worse with disadvantage."""
        return max(faces) if self.edge > 0 else min(faces)

    def outcome(self, *faces: int) -> Outcome:
        return self.grades[self.counted(faces)]

    def odds(self) -> Odds:
        return _odds(self)

    def shown(self, faces: Sequence[int]) -> list[Face]:
        counted = faces.index(self.counted(faces))
        return [Face(DIE, face, "counts" if place == counted else "spent") for place, face in enumerate(faces)]

    def _grade(self, face: int) -> Outcome:
        if face in (CATASTROPHE_ON, TRIUMPH_ON):
            return Outcome.TRIUMPH if face == TRIUMPH_ON else Outcome.CATASTROPHE
        total = min(max(face + self.modifier, CATASTROPHE_ON + 1), TRIUMPH_ON - 1)
        steps = (total >= self.partial_from) + (total >= self.success_from) + self.steps_up
        return (Outcome.FAILURE, Outcome.PARTIAL, Outcome.SUCCESS)[min(steps, 2)]


@cache
def _odds(check: Check) -> Odds:
    return odds_of(Outcome, check.outcome, *check.dice)


@cache
def check_of(modifier: int = 0, advantage: bool = False, disadvantage: bool = False) -> Check:
    """Advantage and disadvantage cancel. Cached: a forecast asks for the same few checks half a million times."""
    return Check(modifier, advantage - disadvantage)


def sum_of(values: Iterable[int], labels: Iterable[Term]) -> Sum:
    """A roll's modifiers, each with its label."""
    total = Sum()
    for value, label in zip(values, labels, strict=True):
        total = total.plus(value, label)
    return total


def hits(outcome: Outcome) -> bool:
    """Whether an attack with this outcome deals its damage."""
    return DAMAGE_MULTIPLIERS[outcome] > 0


def damage_on(outcome: Outcome, damage: int) -> int:
    """What an attack of this `damage`, bonuses included, deals with this outcome."""
    return damage * DAMAGE_MULTIPLIERS[outcome]
