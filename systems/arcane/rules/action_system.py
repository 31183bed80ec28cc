"""The action system: what a fighter has to spend in a round, and what each thing costs."""

from django.utils.translation import gettext_lazy as _

from systems.resolver import Word


class Pace(Word, code="arcane.Pace"):
    INSTANT = "instant", _("Instant (free)")
    QUICK = "quick", _("Quick (half an action)")
    STANDARD = "standard", _("Standard (a whole action)")


class Deed(Word, code="arcane.Deed"):
    """The listed actions that need no roll. Attacks and spells have actions of their own."""

    DROP = "drop", _("Drop something")
    SIDESTEP = "sidestep", _("Step aside")
    POSTURE = "posture", _("Change posture")
    DRAW = "draw", _("Draw or sheathe")
    UTILITY = "utility", _("Utility action")
    MOVE = "move", _("Simple move")
    SIMPLE_SPELL = "simple_spell", _("Cast or alter a simple spell")
    SPRINT = "sprint", _("Sprint or charge")
    LONG_TASK = "long_task", _("Long or complex task")


class Manner(Word, code="arcane.Manner"):
    """The two kinds of attack."""

    QUICK = "quick", _("Simple (half an action)")
    STANDARD = "standard", _("Brutal or aimed (a whole action)")


# Actions and reactions are counted in halves.
HALF = 1
WHOLE = 2

ACTION_PER_ROUND = WHOLE
REACTION_PER_ROUND = WHOLE

ACTION_COSTS = {Pace.INSTANT: 0, Pace.QUICK: HALF, Pace.STANDARD: WHOLE}

REACTION_COST = HALF
"""Of a dodge, a parry for oneself or an ally, a riposte, or a rescue."""

DEED_PACES = {
    Deed.DROP: Pace.INSTANT,
    Deed.SIDESTEP: Pace.INSTANT,
    Deed.POSTURE: Pace.INSTANT,
    Deed.DRAW: Pace.QUICK,
    Deed.UTILITY: Pace.QUICK,
    Deed.MOVE: Pace.QUICK,
    Deed.SIMPLE_SPELL: Pace.QUICK,
    Deed.SPRINT: Pace.STANDARD,
    Deed.LONG_TASK: Pace.STANDARD,
}
ATTACK_PACES = {Manner.QUICK: Pace.QUICK, Manner.STANDARD: Pace.STANDARD}
SPELL_PACE = Pace.STANDARD
UPKEEP_PACE = Pace.QUICK
"""Of keeping up a spell, on each turn after the one in which it was cast."""


def deeds_at(pace: Pace) -> list[Deed]:
    """The deeds that have this pace."""
    return [deed for deed in Deed if DEED_PACES[deed] is pace]


def affords_action(action: int, pace: Pace) -> bool:
    """Whether the halves of `action` that are left pay for something at this pace."""
    return action >= ACTION_COSTS[pace]


def after_action(action: int, pace: Pace) -> int:
    """The halves of action that are left. The GM may overspend, so they stop at zero."""
    return max(0, action - ACTION_COSTS[pace])


def affords_reactions(reaction: int, count: int = 1) -> bool:
    """Whether the halves of `reaction` that are left pay for reacting `count` times."""
    return reaction >= count * REACTION_COST


def after_reaction(reaction: int) -> int:
    """The halves of reaction that are left. The GM may overspend, so they stop at zero."""
    return max(0, reaction - REACTION_COST)


def after_conversion(action: int, reaction: int) -> tuple[int, int]:
    """The action and reaction that are left once all the action has become reactions, half for half."""
    return 0, reaction + action


def after_renewal(reaction: int) -> tuple[int, int]:
    """The action and reaction of a fighter to whom the GM gives both back. Converted halves are not lost."""
    return ACTION_PER_ROUND, max(REACTION_PER_ROUND, reaction)
