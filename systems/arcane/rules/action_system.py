"""The action system: what a fighter has to spend in a round, and what each thing costs."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.arcane.options import Options
from systems.arcane.rules.book import ACTIONS
from systems.resolver import Word


class Pace(Word, code="arcane.Pace"):
    INSTANT = "instant", pgettext_lazy("arcane", "Instant")
    QUICK = "quick", pgettext_lazy("arcane", "Quick")
    STANDARD = "standard", pgettext_lazy("arcane", "Standard")


class Deed(Word, code="arcane.Deed"):
    """The listed actions that need no roll. Attacks and spells have actions of their own."""

    DROP = "drop", _("Drop something")
    SIDESTEP = "sidestep", _("Step aside")
    POSTURE = "posture", _("Change posture")
    DRAW = "draw", _("Draw or sheathe")
    UTILITY = "utility", _("Quick task")
    MOVE = "move", _("Simple move")
    SIMPLE_SPELL = "simple_spell", _("Cast or alter a simple spell")
    SPRINT = "sprint", _("Sprint or charge")
    LONG_TASK = "long_task", _("Long or complex task")


class Manner(Word, code="arcane.Manner"):
    """The two kinds of attack."""

    QUICK = "quick", pgettext_lazy("arcane", "Simple")
    STANDARD = "standard", pgettext_lazy("arcane", "Brutal or aimed")


# Actions and reactions are counted in halves.
HALF = 1
WHOLE = 2

MOST_HALVES = 8

ACTION_PER_ROUND = ACTIONS.figure("action", WHOLE, _("Half actions in a round"), 1, MOST_HALVES)
REACTION_PER_ROUND = ACTIONS.figure("reaction", WHOLE, _("Half reactions in a round"), 0, MOST_HALVES)

ACTION_COSTS = ACTIONS.figure(
    "costs",
    {Pace.INSTANT: 0, Pace.QUICK: HALF, Pace.STANDARD: WHOLE},
    _("Cost of an action, in half actions"),
    0,
    MOST_HALVES,
)
REACTION_COST = ACTIONS.figure(
    "reaction_cost", HALF, _("Cost of a dodge, parry, riposte or rescue, in half reactions"), 0, MOST_HALVES
)

DEED_PACES = ACTIONS.figure(
    "deeds",
    {
        Deed.DROP: Pace.INSTANT,
        Deed.SIDESTEP: Pace.INSTANT,
        Deed.POSTURE: Pace.INSTANT,
        Deed.DRAW: Pace.QUICK,
        Deed.UTILITY: Pace.QUICK,
        Deed.MOVE: Pace.QUICK,
        Deed.SIMPLE_SPELL: Pace.QUICK,
        Deed.SPRINT: Pace.STANDARD,
        Deed.LONG_TASK: Pace.STANDARD,
    },
    _("Pace of an action with no roll"),
)
ATTACK_PACES = ACTIONS.figure(
    "attacks", {Manner.QUICK: Pace.QUICK, Manner.STANDARD: Pace.STANDARD}, _("Pace of an attack")
)
SPELL_PACE = ACTIONS.figure("spell", Pace.STANDARD, _("Pace of casting a spell"))
UPKEEP_PACE = ACTIONS.figure("upkeep", Pace.QUICK, _("Pace of keeping up a spell"))
"""It is paid on each turn after the one in which it was cast."""


def deeds_at(pace: Pace, options: Options) -> list[Deed]:
    """The deeds that have this pace."""
    return [deed for deed in Deed if options[DEED_PACES][deed] is pace]


def affords_action(action: int, pace: Pace, options: Options) -> bool:
    """Whether the halves of `action` that are left pay for something at this pace."""
    return action >= options[ACTION_COSTS][pace]


def after_action(action: int, pace: Pace, options: Options) -> int:
    """The halves of action that are left. The GM may overspend, so they stop at zero."""
    return max(0, action - options[ACTION_COSTS][pace])


def affords_reactions(reaction: int, options: Options, *, count: int = 1) -> bool:
    """Whether the halves of `reaction` that are left pay for reacting `count` times."""
    return reaction >= count * options[REACTION_COST]


def after_reaction(reaction: int, options: Options) -> int:
    """The halves of reaction that are left. The GM may overspend, so they stop at zero."""
    return max(0, reaction - options[REACTION_COST])


def after_conversion(action: int, reaction: int) -> tuple[int, int]:
    """The action and reaction that are left once all the action has become reactions, half for half."""
    return 0, reaction + action


def after_renewal(reaction: int, options: Options) -> tuple[int, int]:
    """The action and reaction of a fighter to whom the GM gives both back. Converted halves are not lost."""
    return options[ACTION_PER_ROUND], max(options[REACTION_PER_ROUND], reaction)


def is_usual_round(options: Options) -> bool:
    """Whether a round brings one whole action and one whole reaction."""
    return options[ACTION_PER_ROUND] == options[REACTION_PER_ROUND] == WHOLE
