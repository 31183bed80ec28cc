"""With all four attributes at 0, damage comes off Animus. Any more, and the victim faints, then dies."""

from django.utils.translation import gettext_lazy as _

from systems.skull_and_bones.rules.book import HARM
from systems.skull_and_bones.rules.traits import Colour, Nature

DYING_DIE = HARM.figure("dying_die", 6, _("Sides of the die for the actions left to the dying"), 2, 20)


def last_strength_colour(nature: Nature, white: int) -> Colour:
    """The Animus that takes the damage: white, but black for a demon, or for a human who has no white."""
    return Colour.WHITE if nature is Nature.DOCTOR or white else Colour.BLACK


def is_banished(*, attributes_left: int, black: int) -> bool:
    """Our ruling: a demon does not lie dying, but vanishes as soon as it has nothing left."""
    return not (attributes_left or black)
