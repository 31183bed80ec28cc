"""Manoeuvres: a Docteur plays a marker for each use, and a foe has so many uses (×N) or no limit."""

from enum import Enum, auto

from django.utils.translation import gettext_lazy as _

from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.book import COMBAT
from systems.skull_and_bones.rules.combat.stances import Stance
from systems.skull_and_bones.rules.traits import Nature

DOCTEUR_MARKERS = COMBAT.figure("markers", 2, _("Manoeuvre markers of a Docteur"), 0, 10)
"""At the start of a fight, and the most that can be held."""
MARKERS_PER_USE = COMBAT.figure("markers_per_use", 1, _("Markers that a Docteur's manoeuvre costs"), 1, 5)
MARKERS_REGAINED = COMBAT.figure("markers_regained", 1, _("Markers regained by a round in the other stance"), 0, 10)


class ManoeuvreObstacle(Enum):
    WRONG_STANCE = auto()
    NO_FAVOURED_WEAPON = auto()
    NO_MARKER = auto()
    TWICE_RUNNING = auto()


def needs_favoured_weapon(nature: Nature) -> bool:
    """A Docteur's manoeuvre works only with their favoured weapon."""
    return nature is Nature.DOCTOR


def marker_cost(nature: Nature, options: Options) -> int:
    """A foe's ×N counts uses, whatever a Docteur pays."""
    return options[MARKERS_PER_USE] if nature is Nature.DOCTOR else 1


def markers_left(nature: Nature, uses: int | None, spent: int, options: Options) -> int | None:
    """None for a foe with no ×N, which can manoeuvre on every action."""
    most = options[DOCTEUR_MARKERS] if nature is Nature.DOCTOR else uses
    return None if most is None else max(0, most - spent)


def markers_spent_after(
    nature: Nature, spent: int, options: Options, *, stance: Stance, manoeuvre_stance: Stance, used: bool
) -> int:
    """The markers that are missing after one more action in `stance`."""
    regains = nature is Nature.DOCTOR and stance not in (manoeuvre_stance, Stance.UNAWARE)
    return max(0, spent + used * marker_cost(nature, options) - regains * options[MARKERS_REGAINED])


def marker_obstacle(markers: int | None, *, cost: int, just_used: bool, repeatable: bool) -> ManoeuvreObstacle | None:
    """A counted manoeuvre takes its markers, and is not for two actions running unless it says so."""
    if markers is None:
        return None
    if markers < cost:
        return ManoeuvreObstacle.NO_MARKER
    return ManoeuvreObstacle.TWICE_RUNNING if just_used and not repeatable else None
