"""What things cost at this table, in words."""

from django.utils.translation import gettext, pgettext

from systems.arcane.options import Options
from systems.arcane.rules.action_system import ACTION_COSTS, HALF, WHOLE, Pace
from systems.resolver import Word


def actions_in_words(halves: int) -> str:
    usual = {0: pgettext("arcane", "free"), HALF: gettext("half an action"), WHOLE: gettext("a whole action")}
    return usual.get(halves) or gettext("{count} half actions").format(count=halves)


def reactions_in_words(halves: int) -> str:
    usual = {0: gettext("no reaction"), HALF: gettext("half a reaction"), WHOLE: gettext("a whole reaction")}
    return usual.get(halves) or gettext("{count} half reactions").format(count=halves)


def with_cost(word: Word, pace: Pace, options: Options) -> str:
    """A word's label, and what its pace costs: "Quick (half an action)"."""
    return f"{word.label} ({actions_in_words(options[ACTION_COSTS][pace])})"
