"""Quest's d20, with the modifiers and advantage that Kris's rules add to it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Face, Odds, Part, Sum, Word, odds_of
from systems.siege.options import Options
from systems.siege.rules.book import D20, book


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


class Scale(NamedTuple):
    """Where each outcome starts."""

    catastrophe_up_to: int
    partial_from: int
    success_from: int
    triumph_from: int


DIE = 20
SCALE = D20.figure(
    "scale",
    Scale(catastrophe_up_to=1, partial_from=6, success_from=11, triumph_from=20),
    _("Thresholds of the d20"),
    1,
    DIE,
    parts={
        "catastrophe_up_to": Part(_("catastrophe, up to a natural"), least=0),
        "partial_from": _("partial success, from"),
        "success_from": _("success, from"),
        "triumph_from": Part(_("triumph, from a natural"), most=DIE + 1),
    },
)
DAMAGE_MULTIPLIERS = D20.figure(
    "damage",
    {Outcome.TRIUMPH: 2, Outcome.SUCCESS: 1, Outcome.PARTIAL: 1, Outcome.FAILURE: 0, Outcome.CATASTROPHE: 0},
    _("Times that an attack or a bombardment deals its damage"),
    0,
    10,
)


@book.check
def _outcomes_in_order(options: Options) -> None:
    scale = options[SCALE]
    if not scale.catastrophe_up_to < scale.partial_from <= scale.success_from < scale.triumph_from:
        raise ValueError(gettext("The thresholds of the d20 must rise from catastrophe to triumph."))


@dataclass(frozen=True)
class Check:
    """A roll about to be made. A natural catastrophe or triumph stands, and no modifier makes one."""

    scale: Scale
    modifier: int = 0
    edge: int = 0
    """1 for advantage, -1 for disadvantage."""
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

    def total(self, faces: Sequence[int]) -> int:
        return self.counted(faces) + self.modifier

    def outcome(self, *faces: int) -> Outcome:
        return self.grades[self.counted(faces)]

    def odds(self) -> Odds:
        return _odds(self)

    def shown(self, faces: Sequence[int]) -> list[Face]:
        counted = faces.index(self.counted(faces))
        return [Face(DIE, face, "counts" if place == counted else "spent") for place, face in enumerate(faces)]

    def _grade(self, face: int) -> Outcome:
        scale, total = self.scale, face + self.modifier
        if not scale.catastrophe_up_to < face < scale.triumph_from:
            return Outcome.TRIUMPH if face >= scale.triumph_from else Outcome.CATASTROPHE
        steps = (total >= scale.partial_from) + (total >= scale.success_from) + self.steps_up
        return (Outcome.FAILURE, Outcome.PARTIAL, Outcome.SUCCESS)[min(steps, 2)]


@lru_cache(4096)
def _odds(check: Check) -> Odds:
    return odds_of(Outcome, check.outcome, *check.dice)


@lru_cache(4096)
def check_of(scale: Scale, modifier: int = 0, advantage: bool = False, disadvantage: bool = False) -> Check:
    """Advantage and disadvantage cancel. Cached: a forecast asks for the same few checks half a million times."""
    return Check(scale, modifier, advantage - disadvantage)


def sum_of(values: Iterable[int], labels: Iterable[Term]) -> Sum:
    """A roll's modifiers, each with its label."""
    total = Sum()
    for value, label in zip(values, labels, strict=True):
        total = total.plus(value, label)
    return total


def hits(outcome: Outcome, options: Options) -> bool:
    """Whether an attack with this outcome deals its damage."""
    return options[DAMAGE_MULTIPLIERS][outcome] > 0


def damage_on(outcome: Outcome, damage: int, options: Options) -> int:
    """What an attack of this `damage`, bonuses included, deals with this outcome."""
    return damage * options[DAMAGE_MULTIPLIERS][outcome]
