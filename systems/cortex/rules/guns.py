"""Automatic weapons: bursts, and automatic fire on a zone. Each takes one action."""

from collections.abc import Sequence
from itertools import cycle, islice
from typing import NamedTuple, TypeVar

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.cortex.options import Options
from systems.cortex.rules.book import MANOEUVRES, MOST_STEPS, book
from systems.cortex.rules.combat.cover import Cover
from systems.resolver import Part

T = TypeVar("T")


class Burst(NamedTuple):
    attacks: int
    skill_steps: int


class ZoneLength(NamedTuple):
    shortest: float
    longest: float


TIGHT_BURST_STEPS = MANOEUVRES.figure(
    "tight_burst", 2, _("Steps on the skill for a tight burst"), -MOST_STEPS, MOST_STEPS
)
LOOSE_BURST = MANOEUVRES.figure(
    "loose_burst",
    Burst(attacks=3, skill_steps=-2),
    pgettext_lazy("cortex", "Loose burst"),
    -MOST_STEPS,
    MOST_STEPS,
    parts={"attacks": Part(_("number of attacks"), 1, 10), "skill_steps": _("steps on the skill")},
)
ZONE_METRES = MANOEUVRES.figure(
    "zone",
    ZoneLength(shortest=1.5, longest=3.0),
    _("Zone of automatic fire, in metres"),
    parts={"shortest": _("shortest length"), "longest": _("longest length")},
)


@book.check
def _zone_has_a_length(options: Options) -> None:
    if options[ZONE_METRES].shortest > options[ZONE_METRES].longest:
        raise ValueError(gettext("The shortest zone of automatic fire cannot be longer than the longest."))


def share_loose_burst(targets: Sequence[T], options: Options) -> list[T]:
    """The target of each attack of a loose burst: they are dealt round, from the first."""
    return list(islice(cycle(targets), options[LOOSE_BURST].attacks))


def is_exposed_to_automatic_fire(cover: Cover | None, *, defends: bool) -> bool:
    """Whoever is in the zone with neither defence nor cover is hit by any roll but a botch."""
    return not (defends or cover)
