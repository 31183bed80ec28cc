"""The lines from which the log sums up a round."""

from systems.arcane.actions.combat.attacks import RIPOSTES
from systems.arcane.actions.harm import DIES, WOUNDED
from systems.arcane.actions.opposition.rolls import OPPOSES, VERDICT
from systems.arcane.actions.rescues.rolls import AFTER_ALL
from systems.arcane.rules.combat import Blow
from systems.arcane.rules.opposition import Mode
from systems.arcane.sheets.fight import Fight
from systems.arcane.system import resolver
from systems.resolver import RoundLines

resolver.sum_up_rounds(
    RoundLines(
        begins=[Fight.round_message],
        attacks=[OPPOSES[Mode.COMBAT], RIPOSTES],
        harms={WOUNDED: "severity"},
        verdicts={VERDICT: "verdict", AFTER_ALL: "verdict"},
        hits=[Blow.LANDS],
        falls=[DIES],
    )
)
