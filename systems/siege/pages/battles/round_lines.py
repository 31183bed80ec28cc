"""The lines from which the log sums up a round."""

from systems.resolver import RoundLines
from systems.siege.actions.battles.aftermath import DRAWN, WON
from systems.siege.actions.battles.attacks import ATTACKS, ATTACKS_WITH
from systems.siege.actions.battles.harm import DESTROYED, FALLS, TAKES
from systems.siege.actions.battles.powers import SPARED
from systems.siege.actions.battles.turns import ROUND
from systems.siege.system import resolver

resolver.sum_up_rounds(
    RoundLines(
        begins=[ROUND],
        ends=[WON, DRAWN],
        attacks=[ATTACKS, ATTACKS_WITH],
        harms={TAKES: "damage"},
        falls=[DESTROYED, FALLS],
        reprieves=[SPARED],
    )
)
