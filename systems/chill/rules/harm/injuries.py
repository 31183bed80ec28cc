"""Injuries: what each costs, which ones bleed, and the state that they leave a character in."""

from collections.abc import Collection
from enum import Enum, auto
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.chill.rules.attributes import BODY
from systems.chill.rules.book import HARM
from systems.chill.rules.harm.tracks import HARM_COLUMNS, Harm, Track
from systems.resolver import Word


class Injury(Word, code="chill.Injury"):
    SUPERFICIAL = "superficial", _("Superficial injury"), "mixed"
    MINOR = "minor", _("Minor injury"), "mixed"
    SERIOUS = "serious", _("Serious injury"), "bad"
    MAJOR = "major", _("Major injury"), "bad"
    CRITICAL = "critical", _("Critical injury"), "awful"
    LETHAL = "lethal", _("Lethal injury"), "awful"


INJURIES = Track(
    Injury,
    HARM.figure(
        "injuries",
        {
            Injury.SUPERFICIAL: Harm(loss=5, penalty=None),
            Injury.MINOR: Harm(loss=10, penalty=10),
            Injury.SERIOUS: Harm(loss=20, penalty=20),
            Injury.MAJOR: Harm(loss=30, penalty=30),
            Injury.CRITICAL: Harm(loss=50, penalty=50),
        },  # a lethal one kills instead: see `death`
        _("Injuries"),
        parts=HARM_COLUMNS,
    ),
    penalises=BODY,
)


class Bleeding(Enum):
    ON_EFFORT = auto()
    EACH_ROUND = auto()


class Thresholds(NamedTuple):
    """The mildest injury that does each of these."""

    bleeds_on_effort: Injury
    bleeds_each_round: Injury
    badly_hurt: Injury

    def bleeding_of(self, injury: Injury) -> Bleeding | None:
        """A superficial injury leaves no box to bleed from, and a lethal one does worse."""
        if injury in (Injury.SUPERFICIAL, Injury.LETHAL):
            return None
        if injury.rank >= self.bleeds_each_round.rank:
            return Bleeding.EACH_ROUND
        return Bleeding.ON_EFFORT if injury.rank >= self.bleeds_on_effort.rank else None


THRESHOLDS = HARM.figure(
    "thresholds",
    Thresholds(bleeds_on_effort=Injury.MAJOR, bleeds_each_round=Injury.CRITICAL, badly_hurt=Injury.MAJOR),
    _("Mildest injury that"),
    parts={
        "bleeds_on_effort": _("bleeds with each effort"),
        "bleeds_each_round": _("bleeds every round"),
        "badly_hurt": _("looks bad"),
    },
)
BLOOD_LOSS = HARM.figure("blood_loss", 5, _("Stamina lost to bleeding, each time"), 1, 100)


class Condition(Word, code="chill.Condition"):
    """What anyone can tell by looking."""

    UNHURT = "unhurt", _("Unhurt")
    HURT = "hurt", pgettext_lazy("chill", "Hurt"), "mixed"
    BADLY_HURT = "badly_hurt", pgettext_lazy("chill", "Badly hurt"), "bad"
    UNCONSCIOUS = "unconscious", _("Unconscious"), "bad"
    DYING = "dying", pgettext_lazy("chill", "Dying"), "awful"
    DEAD = "dead", pgettext_lazy("chill", "Dead"), "awful"


class Health(NamedTuple):
    """The state of a character's body."""

    stamina: int
    """What is left of it."""
    injuries: Collection[Injury]
    stabilised: bool = False
    dead: bool = False
    thresholds: Thresholds = THRESHOLDS.default

    @property
    def bleeds_on_effort(self) -> bool:
        return self._has_open(Bleeding.ON_EFFORT)

    @property
    def bleeds_each_round(self) -> bool:
        return self._has_open(Bleeding.EACH_ROUND)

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
        if any(injury.rank >= self.thresholds.badly_hurt.rank for injury in self.injuries):
            return Condition.BADLY_HURT
        return Condition.HURT if self.injuries else Condition.UNHURT

    def _has_open(self, bleeding: Bleeding) -> bool:
        return bleeding in map(self.thresholds.bleeding_of, self.injuries) and not (self.stabilised or self.dead)
