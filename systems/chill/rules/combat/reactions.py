"""The two tests of reflexes: surprise, which the GM calls for, and reaction, with which a player interrupts."""

from django.utils.translation import gettext_lazy as _

from systems.chill.options import Options
from systems.chill.rules.attributes import Attribute
from systems.chill.rules.book import COMBAT
from systems.chill.rules.rolls import Degree
from systems.chill.rules.traits import Term, share_of
from systems.resolver import Sum, Word


class Reaction(Word, code="chill.Reaction"):
    """What a reaction test leaves a character able to do this round. The first two also allow a defence."""

    ACTS_FIRST = "first", _("Act first, or at the same moment")
    ACTS_SIMULTANEOUSLY = "same_moment", _("Act at the same moment")
    ACTS_AT_HALF = "hindered", _("Every action is hindered this round")
    CANNOT_ACT = "no_action", _("No action this round")


SURPRISE_ATTRIBUTE = COMBAT.figure("surprise_attribute", Attribute.REFLEXES, _("A surprise test rolls"))
REACTION_ATTRIBUTE = COMBAT.figure("reaction_attribute", Attribute.REFLEXES, _("A reaction test rolls"))

# As on any test, a colossal success also wins the roller's side one token, and a fiasco loses it one.
REACTIONS = COMBAT.figure(
    "reactions",
    {
        Degree.COLOSSAL: Reaction.ACTS_FIRST,
        Degree.MAJOR: Reaction.ACTS_FIRST,
        Degree.MINOR: Reaction.ACTS_SIMULTANEOUSLY,
        Degree.FAILURE: Reaction.ACTS_AT_HALF,
        Degree.FIASCO: Reaction.CANNOT_ACT,
    },
    _("Reaction test"),
)
FAILED_REACTION_SHARE = COMBAT.figure("failed_reaction", 50, _("An action after a failed reaction, in per cent"))


def is_frozen_by(surprise_test: Degree) -> bool:
    """Any failure of a surprise test costs the character one round."""
    return not surprise_test.succeeds


def after_failed_reaction(rating: Sum, options: Options) -> Sum:
    """What an action is rated for someone whose reaction has failed."""
    return share_of(rating, options[FAILED_REACTION_SHARE], Term.FAILED_REACTION)
