"""First aid. The book says that it stops bleeding but not how it is given, so this is our ruling."""

from systems.chill.rules.rolls import Degree
from systems.chill.rules.skills import Skill

FIRST_AID_SKILL = Skill.FIELDCRAFT
"""Unless the GM asks for another trait."""


def stabilises(first_aid: Degree) -> bool:
    """Any success stops the bleeding. It clears no box and restores no stamina."""
    return first_aid.succeeds
