"""Resolve tests: the GM names a trauma, and the roll moves it up or down the track."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from systems.chill.options import Options
from systems.chill.rules.attributes import Attribute
from systems.chill.rules.book import RESOLVE
from systems.chill.rules.harm.traumas import Trauma
from systems.chill.rules.rolls import Degree
from systems.resolver import Word


class TraumaCause(Word, code="chill.Dread"):
    """What calls for the test. All three are rolled alike."""

    TERROR = "terror", _("Terror")
    HORROR = "horror", _("Horror")
    REVULSION = "revulsion", _("Revulsion")


class ResolveOutcome(NamedTuple):
    trauma_steps: int | None
    """How many levels the trauma at stake moves. With None, there is no trauma at all."""
    loses_round: bool


RESOLVE_ATTRIBUTE = RESOLVE.figure("attribute", Attribute.WILLPOWER, _("A resolve test rolls"), ruling=True)

# As on any test, a colossal success also wins the roller's side one token, and a fiasco loses it one.
RESOLVE_OUTCOMES = RESOLVE.figure(
    "outcomes",
    {
        Degree.COLOSSAL: ResolveOutcome(trauma_steps=None, loses_round=False),
        Degree.MAJOR: ResolveOutcome(trauma_steps=-2, loses_round=False),
        Degree.MINOR: ResolveOutcome(trauma_steps=-1, loses_round=False),
        Degree.FAILURE: ResolveOutcome(trauma_steps=0, loses_round=True),
        Degree.FIASCO: ResolveOutcome(trauma_steps=+1, loses_round=True),
    },
    _("Resolve test"),
    -5,
    5,
    parts={"trauma_steps": _("levels of trauma added"), "loses_round": _("the round is lost")},
)

TRAUMA_STEPS_PER_TOKEN = RESOLVE.figure("relief", 1, _("Levels of trauma that a token takes off"), 1, 5)
"""After the roll, for each token that is turned, and each box that is ticked in place of one."""


def trauma_due(at_stake: Trauma, degree: Degree, options: Options, *, tokens_spent: int = 0) -> Trauma | None:
    """The trauma that a resolve test leaves, if any. Below shaken there is none, and nothing is above traumatised."""
    steps = options[RESOLVE_OUTCOMES][degree].trauma_steps
    rolled = None if steps is None else at_stake.shifted(steps)
    return rolled.shifted(-options[TRAUMA_STEPS_PER_TOKEN] * tokens_spent) if rolled else None
