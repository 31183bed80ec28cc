"""Manoeuvres: a Docteur plays a marker for each use, and a foe has so many uses (×N) or no limit."""

from enum import Enum, auto

from systems.skull_and_bones.rules.combat.stances import Stance
from systems.skull_and_bones.rules.traits import Nature

DOCTEUR_MARKERS = 2
"""At the start of a fight, and the most that can be held."""
MARKERS_PER_USE = 1
MARKERS_REGAINED = 1
"""By a Docteur, for each action in the stance that their manoeuvre is not for."""


class ManoeuvreObstacle(Enum):
    WRONG_STANCE = auto()
    NO_FAVOURED_WEAPON = auto()
    NO_MARKER = auto()
    TWICE_RUNNING = auto()


def needs_favoured_weapon(nature: Nature) -> bool:
    """A Docteur's manoeuvre works only with their favoured weapon."""
    return nature is Nature.DOCTOR


def markers_left(nature: Nature, uses: int | None, spent: int) -> int | None:
    """None for a foe with no ×N, which can manoeuvre on every action."""
    most = DOCTEUR_MARKERS if nature is Nature.DOCTOR else uses
    return None if most is None else max(0, most - spent)


def markers_spent_after(nature: Nature, spent: int, *, stance: Stance, manoeuvre_stance: Stance, used: bool) -> int:
    """The markers that are missing after one more action in `stance`."""
    regains = nature is Nature.DOCTOR and stance not in (manoeuvre_stance, Stance.UNAWARE)
    return max(0, spent + used * MARKERS_PER_USE - regains * MARKERS_REGAINED)


def marker_obstacle(markers: int | None, *, just_used: bool, repeatable: bool) -> ManoeuvreObstacle | None:
    """A counted manoeuvre takes a marker, and is not for two actions running unless it says so."""
    if markers is None:
        return None
    if markers < MARKERS_PER_USE:
        return ManoeuvreObstacle.NO_MARKER
    return ManoeuvreObstacle.TWICE_RUNNING if just_used and not repeatable else None
