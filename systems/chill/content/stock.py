"""The names that the game writes on sheets, besides those of its ready-mades."""

from systems.chill.content.foes import PLAIN_ATTACK
from systems.chill.content.making.picks import CLUBS, REVOLVER, SHOTGUN
from systems.chill.content.making.specialisations import Suggested
from systems.chill.system import resolver

resolver.stock(Suggested, CLUBS, REVOLVER, SHOTGUN, PLAIN_ATTACK)
