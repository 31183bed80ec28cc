"""Quest's d20, with the modifiers and advantage that Kris's rules add to it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import (
    EVERYONE,
    Audience,
    Face,
    Message,
    Model,
    Odds,
    Person,
    Sheet,
    Sum,
    Table,
    View,
    Word,
    field,
    odds_of,
)
from systems.siege.system import Options

ROLLS = Message("siege.rolls", _("{name} rolls {dice}: {outcome}"))
MODIFIED = Message("siege.modified", _("On the roll: {terms}."))
WITH_ADVANTAGE = Message("siege.with_advantage", _("With advantage: the better of two dice counts."))
WITH_DISADVANTAGE = Message("siege.with_disadvantage", _("With disadvantage: the worse of two dice counts."))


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


BLOWS = {Outcome.TRIUMPH: 2, Outcome.SUCCESS: 1, Outcome.PARTIAL: 1, Outcome.FAILURE: 0, Outcome.CATASTROPHE: 0}
"""How many times an attack deals its damage."""


@dataclass(frozen=True)
class Check:
    """A roll about to be made."""

    modifier: int = 0
    edge: int = 0
    """1 for advantage, -1 for disadvantage."""
    partial_from: int = 6
    success_from: int = 11
    cunning: bool = False
    """A Spy's: a failure counts as a partial success, and a partial success as a full one."""

    @cached_property
    def grades(self) -> dict[int, Outcome]:
        return {face: self._grade(face) for face in range(1, 21)}

    @property
    def dice(self) -> list[int]:
        return [20, 20] if self.edge else [20]

    def kept(self, faces: Sequence[int]) -> int:
        return max(faces) if self.edge > 0 else min(faces)

    def outcome(self, *faces: int) -> Outcome:
        return self.grades[self.kept(faces)]

    def odds(self) -> Odds:
        return _odds(self)

    def shown(self, faces: Sequence[int]) -> list[Face]:
        kept = faces.index(self.kept(faces))
        return [Face(20, face, "counts" if place == kept else "spent") for place, face in enumerate(faces)]

    def _grade(self, face: int) -> Outcome:
        if face in (1, 20):
            return Outcome.TRIUMPH if face == 20 else Outcome.CATASTROPHE
        total = min(max(face + self.modifier, 2), 19)
        steps = (total >= self.partial_from) + (total >= self.success_from) + self.cunning
        return (Outcome.FAILURE, Outcome.PARTIAL, Outcome.SUCCESS)[min(steps, 2)]


@cache
def _odds(check: Check) -> Odds:
    return odds_of(Outcome, check.outcome, *check.dice)


@cache
def check_of(modifier: int = 0, advantage: bool = False, disadvantage: bool = False) -> Check:
    """Cached, since a forecast asks for the same few checks half a million times."""
    return Check(modifier, advantage - disadvantage)


def explain(view: View[Options], check: Check, terms: Sum, to: Audience = EVERYONE) -> None:
    if terms.terms:
        view.say(MODIFIED(terms=terms), to=to)
    if check.edge:
        view.say(WITH_ADVANTAGE() if check.edge > 0 else WITH_DISADVANTAGE(), to=to)


def throw(table: Table[Options], check: Check, by: Sheet | Person) -> Outcome:
    faces = table.roll_all(check.dice, by=by)
    outcome = check.outcome(*faces)
    table.say(ROLLS(name=by, dice=check.shown(faces), outcome=outcome))
    return outcome


class Circumstances(Model):
    """What the table agrees should weigh on a roll."""

    modifier: int = field(0, pgettext_lazy("siege", "Modifier"), ge=-20, le=20, more=True)
    advantage: bool = field(False, pgettext_lazy("siege", "Advantage"), more=True)
    disadvantage: bool = field(False, pgettext_lazy("siege", "Disadvantage"), more=True)


class Rolled(Model):
    outcome: Outcome = field(..., public=True)
