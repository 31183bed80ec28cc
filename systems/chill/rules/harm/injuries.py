"""Injuries: what each costs, which ones bleed, and the state that they leave a character in."""

from collections.abc import Collection
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from systems.chill.rules.harm.tracks import Harm, Track
from systems.chill.rules.traits import Attribute
from systems.resolver import Word


class Injury(Word, code="chill.Injury"):
    SUPERFICIAL = "superficial", _("Superficial injury"), "mixed"
    MINOR = "minor", _("Minor injury"), "mixed"
    SERIOUS = "serious", _("Serious injury"), "bad"
    MAJOR = "major", _("Major injury"), "bad"
    CRITICAL = "critical", _("Critical injury"), "awful"
    LETHAL = "lethal", _("Lethal injury"), "awful"


INJURIES = Track(
    levels={
        Injury.SUPERFICIAL: Harm(loss=5, penalty=0, has_box=False),
        Injury.MINOR: Harm(loss=10, penalty=10),
        Injury.SERIOUS: Harm(loss=20, penalty=20),
        Injury.MAJOR: Harm(loss=30, penalty=30),
        Injury.CRITICAL: Harm(loss=50, penalty=50),
        Injury.LETHAL: Harm(loss=0, penalty=0),  # it kills instead: see `death`
    },
    penalises=(Attribute.AGILITY, Attribute.STRENGTH, Attribute.STAMINA),
)

BLEEDS_ON_EFFORT = Injury.MAJOR
BLEEDS_EACH_ROUND = Injury.CRITICAL
BLOOD_LOSS = 5
"""The stamina that either of those two takes each time, until the character is stabilised."""


class Condition(Word, code="chill.Condition"):
    """What anyone can tell by looking."""

    UNHURT = "unhurt", _("Unhurt")
    HURT = "hurt", _("Hurt"), "mixed"
    BADLY_HURT = "badly_hurt", _("Badly hurt"), "bad"
    UNCONSCIOUS = "unconscious", _("Unconscious"), "bad"
    DYING = "dying", _("Dying"), "awful"
    DEAD = "dead", _("Dead"), "awful"


BADLY_HURT_FROM = Injury.MAJOR


class Health(NamedTuple):
    """The state of a character's body."""

    stamina: int
    """What is left of it."""
    injuries: Collection[Injury]
    stabilised: bool = False
    dead: bool = False

    @property
    def bleeds_on_effort(self) -> bool:
        return self._has_open(BLEEDS_ON_EFFORT)

    @property
    def bleeds_each_round(self) -> bool:
        return self._has_open(BLEEDS_EACH_ROUND)

    @property
    def bleeding(self) -> bool:
        return self.bleeds_on_effort or self.bleeds_each_round

    @property
    def down(self) -> bool:
        """Unconscious, dying or dead. Our ruling: no stamina is enough to be unconscious."""
        return self.dead or self.stamina == 0 or Injury.LETHAL in self.injuries

    @property
    def dying(self) -> bool:
        """Lethally injured, or out of stamina with an open critical injury, which kills when the scene ends."""
        return not self.dead and (Injury.LETHAL in self.injuries or (self.bleeds_each_round and self.stamina == 0))

    @property
    def condition(self) -> Condition:
        if self.dead:
            return Condition.DEAD
        if self.down:
            return Condition.DYING if self.dying else Condition.UNCONSCIOUS
        if any(injury.rank >= BADLY_HURT_FROM.rank for injury in self.injuries):
            return Condition.BADLY_HURT
        return Condition.HURT if self.injuries else Condition.UNHURT

    def _has_open(self, injury: Injury) -> bool:
        return injury in self.injuries and not (self.stabilised or self.dead)
