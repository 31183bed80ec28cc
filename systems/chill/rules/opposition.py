"""Simultaneous actions: two characters roll, and their levels of success are compared."""

from django.utils.translation import gettext_lazy as _

from systems.chill.options import Options
from systems.chill.rules.rolls import DIE, Degree, grade
from systems.chill.rules.traits import Trait
from systems.resolver import Contender, Odds, Word, odds_of, prevailing


class Winner(Word, code="chill.Winner"):
    ACTOR = "actor", _("You come out on top"), "good"
    NOBODY = "nobody", _("Neither"), "mixed"
    OPPONENT = "opponent", _("They come out on top"), "bad"


_WINNERS = {Contender.ATTEMPT: Winner.ACTOR, Contender.RESISTANCE: Winner.OPPONENT, None: Winner.NOBODY}


def winner_of(actor: Degree, opponent: Degree) -> Winner:
    """The higher level of success wins: colossal, then major, then minor. On equal levels, nobody does.

    Our ruling: nobody wins when both fail either, even a failure against a fiasco.
    """
    return _WINNERS[prevailing(actor.successes, opponent.successes, tie=None)]


def winner_odds(actor_target: int, opponent_target: int, options: Options) -> Odds:
    """The chance that each side wins, and that neither does."""

    def winner(actor_roll: int, opponent_roll: int) -> Winner:
        return winner_of(grade(actor_roll, actor_target, options), grade(opponent_roll, opponent_target, options))

    return odds_of(Winner, winner, DIE, DIE)


def matching_trait(trait: Trait) -> str:
    """What an opponent rolls unless they choose otherwise: the same trait, or the skill behind a specialisation."""
    return trait.skill.key if trait.skill else trait.key
