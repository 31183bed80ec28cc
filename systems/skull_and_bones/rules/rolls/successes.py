"""Steps 2, 4 and 6 of a roll: counting successes. `Options.difficulties` says how many each difficulty needs."""

from collections.abc import Iterable
from itertools import pairwise

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Face, Part, Word
from systems.skull_and_bones.options import Difficulty, Options
from systems.skull_and_bones.rules.book import ROLLING, book

SIDES = 6
Scale = tuple[int, ...]
"""The successes that each face is worth, from 1 up."""
_SCALE: Scale = (0, 0, 0, 0, 1, 2)
SUCCESSES_BY_FACE = ROLLING.figure(
    "successes",
    _SCALE,
    _("Successes for each face of a die"),
    0,
    3,
    parts={place: Part(str(place + 1), key=f"face_{place + 1}") for place in range(SIDES)},
)
USUAL_DIFFICULTY = ROLLING.figure("difficulty", Difficulty.AVERAGE, _("Difficulty suggested for a test"), ruling=True)


@book.check
def _higher_is_better(options: Options) -> None:
    """Activations reroll the low faces."""
    if any(lower > higher for lower, higher in pairwise(options[SUCCESSES_BY_FACE])):
        raise ValueError(gettext("A face cannot be worth fewer successes than a lower one."))


class Outcome(Word, code="skull_and_bones.Outcome"):
    SUCCESS = "success", pgettext_lazy("skull_and_bones", "Success"), "good"
    FAILURE = "failure", pgettext_lazy("skull_and_bones", "Failure"), "bad"


def successes_of(face: int, scale: Scale) -> int:
    """What one die is worth."""
    return scale[face - 1]


def count_successes(faces: Iterable[int], scale: Scale) -> int:
    """What a whole pool is worth."""
    return sum(successes_of(face, scale) for face in faces)


def outcome_of(successes: int, needed: int) -> Outcome:
    """A test succeeds when it reaches the successes that its difficulty needs."""
    return Outcome.SUCCESS if successes >= needed else Outcome.FAILURE


def marked_face(face: int, scale: Scale) -> Face:
    """A die as the log draws it, marked by what it is worth."""
    successes = successes_of(face, scale)
    return Face(SIDES, face, "double" if successes > 1 else "counts" if successes else "")
