"""Who commands each side of a battle."""

from django.utils.translation import gettext

from systems.resolver import GM, PLAYERS, Audience, Forbidden, Person
from systems.siege.rules.battles.turns import Faction


def audience_of(side: Faction) -> Audience:
    return PLAYERS if side is Faction.PLAYERS else GM


def require_command(person: Person, side: Faction) -> None:
    """The GM may act for either side."""
    if person not in audience_of(side) | GM:
        raise Forbidden(gettext("That is for the other side to decide."))
