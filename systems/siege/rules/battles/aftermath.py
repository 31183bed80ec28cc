"""How a battle ends, and what it means for the siege that it was fought in."""

from django.utils.translation import pgettext_lazy

from systems.resolver import Word
from systems.siege.rules.battles.turns import Faction
from systems.siege.rules.sieges.state import Side


class Occasion(Word, code="siege.Occasion"):
    ASSAULT = "assault", pgettext_lazy("siege", "Assault")
    SORTIE = "sortie", pgettext_lazy("siege", "Sortie")


class Conclusion(Word, code="siege.Conclusion"):
    DESTRUCTION = "destruction", pgettext_lazy("siege", "Destruction")
    ROUT = "rout", pgettext_lazy("siege", "Rout")
    RETREAT = "retreat", pgettext_lazy("siege", "Retreat")
    CALLED = "called", pgettext_lazy("siege", "The GM's decision")


def conclusion_of(*, survivors: bool) -> Conclusion:
    """How a side with no unit left on the field has lost: it is routed if some that fought have survived."""
    return Conclusion.ROUT if survivors else Conclusion.DESTRUCTION


def defending_faction(players_side: Side) -> Faction:
    """Who holds the fortress."""
    return Faction.PLAYERS if players_side is Side.DEFENDERS else Faction.GM


def side_of(faction: Faction, players_side: Side) -> Side:
    """Which side of the wall a faction is on."""
    return players_side if faction is Faction.PLAYERS else players_side.other


def takes_fortress(occasion: Occasion | None, winner: Faction | None, defenders: Faction) -> bool:
    """The besiegers take it by winning an assault, but not by driving back a sortie."""
    return occasion is not Occasion.SORTIE and winner is defenders.enemy
