"""Steps 2, 4 and 6 of a roll: counting successes. `Options.difficulties` says how many each difficulty needs."""

from collections.abc import Iterable

from django.utils.translation import pgettext_lazy

from systems.resolver import Face, Word
from systems.skull_and_bones.options import Difficulty

SIDES = 6
SUCCESSES_BY_FACE = {5: 1, 6: 2}
USUAL_DIFFICULTY = Difficulty.AVERAGE
"""What is suggested for a test, until the GM says otherwise."""


class Outcome(Word, code="skull_and_bones.Outcome"):
    SUCCESS = "success", pgettext_lazy("skull_and_bones", "Success"), "good"
    FAILURE = "failure", pgettext_lazy("skull_and_bones", "Failure"), "bad"


def successes_of(face: int) -> int:
    """What one die is worth."""
    return SUCCESSES_BY_FACE.get(face, 0)


def count_successes(faces: Iterable[int]) -> int:
    """What a whole pool is worth."""
    return sum(map(successes_of, faces))


def outcome_of(successes: int, needed: int) -> Outcome:
    """A test succeeds when it reaches the successes that its difficulty needs."""
    return Outcome.SUCCESS if successes >= needed else Outcome.FAILURE


def marked_face(face: int) -> Face:
    """A die as the log draws it, marked by what it is worth."""
    successes = successes_of(face)
    return Face(SIDES, face, "double" if successes > 1 else "counts" if successes else "")
