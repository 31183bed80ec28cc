"""The exact chances of a pool, and what rerolls could still make of it."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any

from systems.resolver import odds_of
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.rolls.helping import HELPER_DICE, helper_rerolled_places
from systems.skull_and_bones.rules.rolls.rerolls import rerolled_places
from systems.skull_and_bones.rules.rolls.successes import (
    SIDES,
    Outcome,
    Scale,
    count_successes,
    outcome_of,
    successes_of,
)


@lru_cache(4096)
def success_distribution(dice: int, scale: Scale, rerolling: int = 0) -> Any:
    """The successes of a pool as an icepool die, when faces up to `rerolling` are thrown once more."""
    import icepool  # noqa: PLC0415 (slow to import, and most requests never need it)

    die = icepool.d(SIDES).reroll(list(range(1, rerolling + 1)), depth=1)
    return dice @ die.map(lambda face: successes_of(face, scale))


def shot_distribution(dice: int, jams_on: int, scale: Scale) -> Any:
    """The successes of a pool as an icepool die, when its first die loses the shot on a face up to `jams_on`."""
    import icepool  # noqa: PLC0415

    def successes(first: int, rest: int) -> int:
        return 0 if first <= jams_on else successes_of(first, scale) + rest

    if not dice:
        return success_distribution(0, scale)
    return icepool.map(successes, icepool.d(SIDES), success_distribution(dice - 1, scale))


@lru_cache(4096)
def chance(dice: int, needed: int, scale: Scale, rerolling: int = 0) -> Fraction:
    """The chance that a pool reaches `needed` successes, with one activation of rating `rerolling`."""
    pool = success_distribution(dice, scale, rerolling)
    return odds_of(Outcome, lambda successes: outcome_of(successes, needed), pool)[Outcome.SUCCESS]


def chance_after(faces: Sequence[int], rerolled: Sequence[int], needed: int, scale: Scale) -> Fraction:
    """The chance of reaching `needed` once the dice at these positions have been thrown again."""
    untouched = count_successes((face for place, face in enumerate(faces) if place not in rerolled), scale)
    return chance(len(rerolled), needed - untouched, scale)


def average_gain(rerolled_faces: Iterable[int], scale: Scale) -> Fraction:
    """The successes that rerolling these faces adds on average."""
    average = Fraction(sum(scale), SIDES)
    return sum((average - successes_of(face, scale) for face in rerolled_faces), Fraction())


def best_faces(
    faces: Sequence[int], rating: int, helper_ratings: Iterable[int], lenders: int, options: Options
) -> list[int]:
    """A pool as it would be if every die that can still be rerolled or lent came up on its best face.

    `rating` is that of the roller's strongest activation. `helper_ratings` are tried in the order given.
    """
    best = _at_best_face(faces, rerolled_places(faces, rating))
    for each in helper_ratings:
        best = _at_best_face(best, helper_rerolled_places(best, each, options))
    return best + [SIDES] * lenders * options[HELPER_DICE]


def _at_best_face(faces: Sequence[int], places: Sequence[int]) -> list[int]:
    return [SIDES if place in places else face for place, face in enumerate(faces)]
