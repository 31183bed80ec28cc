"""The names that the game gives to what it puts on the table, besides those of its ready-mades."""

from systems.siege.actions.scenes import HEROES_ARMY
from systems.siege.actions.sieges.opening import COUNTRYSIDE
from systems.siege.content import demo
from systems.siege.rules.battles.aftermath import Occasion
from systems.siege.system import resolver

resolver.stock(HEROES_ARMY, COUNTRYSIDE, Occasion, demo.ZONES, demo.FEATURES, demo.SHEEPFOLD, demo.SORTIE, demo.TROOPS)
