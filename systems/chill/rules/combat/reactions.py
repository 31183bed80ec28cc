"""The two tests of reflexes: surprise, which the GM calls for, and reaction, with which a player interrupts."""

from enum import Enum, auto

from systems.chill.rules.rolls import Degree
from systems.chill.rules.traits import Attribute, Term
from systems.resolver import Sum

SURPRISE_ATTRIBUTE = Attribute.REFLEXES
REACTION_ATTRIBUTE = Attribute.REFLEXES


class Reaction(Enum):
    """What a reaction test leaves a character able to do this round. The first two also allow a defence."""

    ACTS_FIRST = auto()
    """Or at the same moment, if they prefer."""
    ACTS_SIMULTANEOUSLY = auto()
    ACTS_AT_HALF = auto()
    CANNOT_ACT = auto()


# As on any test, a colossal success also wins the roller's side one token, and a fiasco loses it one.
REACTIONS = {
    Degree.COLOSSAL: Reaction.ACTS_FIRST,
    Degree.MAJOR: Reaction.ACTS_FIRST,
    Degree.MINOR: Reaction.ACTS_SIMULTANEOUSLY,
    Degree.FAILURE: Reaction.ACTS_AT_HALF,
    Degree.FIASCO: Reaction.CANNOT_ACT,
}


def is_frozen_by(surprise_test: Degree) -> bool:
    """Any failure of a surprise test costs the character one round."""
    return not surprise_test.succeeds


def after_failed_reaction(rating: Sum) -> Sum:
    """What an action is rated for someone who acts at half, rounded down."""
    return rating.halved(Term.FAILED_REACTION)
