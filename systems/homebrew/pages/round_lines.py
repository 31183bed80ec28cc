"""The lines from which the log sums up a round."""

from systems.homebrew.actions.harm import DAMAGE, DAMAGE_DICE, FALLS, RISES
from systems.homebrew.actions.throws import ROLLS
from systems.homebrew.system import resolver
from systems.resolver import RoundLines

resolver.sum_up_rounds(
    RoundLines(attacks=[ROLLS], harms={DAMAGE: "amount", DAMAGE_DICE: "amount"}, falls=[FALLS, RISES])
)
