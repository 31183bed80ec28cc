"""Oppositions: who declares first, who wins, and who takes a tie."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Contender, Word, prevailing
from systems.skull_and_bones.options import Difficulty
from systems.skull_and_bones.rules.book import ROLLING
from systems.skull_and_bones.rules.traits import Nature

DECLARATION_ORDER = (Nature.HUMAN, Nature.DOCTOR, Nature.DEMON)
"""For spending Animus, and for activations. Whoever comes later can answer."""
TIE_STRENGTH = {Nature.HUMAN: 0, Nature.DOCTOR: 1, Nature.DEMON: 2}
"""The stronger takes a tie. Between equals, it goes to whoever resists."""
USUAL_OPPOSED_DIFFICULTY = ROLLING.figure(
    "opposed_difficulty", Difficulty.EASY, _("Difficulty suggested for an opposition"), ruling=True
)


class Winner(Word, code="skull_and_bones.Winner"):
    ATTEMPT = "attempt", pgettext_lazy("skull_and_bones", "The attempt wins"), "good"
    NOBODY = "nobody", pgettext_lazy("skull_and_bones", "Nobody wins"), "mixed"
    RESISTANCE = "resistance", pgettext_lazy("skull_and_bones", "The resistance wins"), "bad"


def declaration_rank(nature: Nature) -> int:
    """A sort key that puts first whoever declares first."""
    return DECLARATION_ORDER.index(nature)


def wins_ties(one: Nature, other: Nature) -> bool:
    """Whether `one` takes a tie against `other` by nature alone."""
    return TIE_STRENGTH[one] > TIE_STRENGTH[other]


def outdoes(successes: int, opposing: int, *, takes_ties: bool) -> bool:
    """Whether a roll has the better of another, with no difficulty to reach."""
    return winner_of(successes, opposing, 0, tie_to_attempt=takes_ties) is Winner.ATTEMPT


def winner_of(attempt: int, resistance: int, difficulty: int, *, tie_to_attempt: bool) -> Winner:
    """The side with more successes, provided that it reaches the difficulty."""
    tie = Contender.ATTEMPT if tie_to_attempt else Contender.RESISTANCE
    ahead = prevailing(attempt, resistance, tie=tie, needed=difficulty)
    return Winner.NOBODY if ahead is None else Winner[ahead.name]
