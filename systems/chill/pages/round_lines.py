"""The lines from which the log sums up a round."""

from systems.chill.actions.combat.attacks import ATTACKS
from systems.chill.actions.harm.death import DIES, IS_DYING, RESCUED
from systems.chill.actions.harm.injuries import INJURED, PASSES_OUT
from systems.chill.actions.healing import STABILISED
from systems.chill.system import resolver
from systems.resolver import RoundLines

resolver.sum_up_rounds(
    RoundLines(attacks=[ATTACKS], harms={INJURED: "injury"}, falls=[PASSES_OUT, IS_DYING, DIES, RESCUED, STABILISED])
)
