"""The lines from which the log sums up a round."""

from systems.cortex.actions.combat.attack_roll import EXPOSED, MISSED, STRUCK, STRUCK_UNROLLED
from systems.cortex.actions.combat.attacks import ATTACKS
from systems.cortex.actions.combat.manoeuvres import THROWS
from systems.cortex.actions.guns import BURSTS, SPRAYS, SWEEP_FAILS, SWEEPS
from systems.cortex.actions.harm.damage import NOW, TAKES
from systems.cortex.actions.harm.perils import DIES, PASSES_OUT, REVIVES
from systems.cortex.actions.harm.wounds import COMES_ROUND, NO_DAMAGE
from systems.cortex.actions.healing.first_aid import STABLE
from systems.cortex.rules.combat.attacks import AttackOutcome
from systems.cortex.system import resolver
from systems.resolver import RoundLines

resolver.sum_up_rounds(
    RoundLines(
        attacks=[ATTACKS, THROWS, BURSTS, SPRAYS, SWEEPS],
        harms={TAKES: "damage"},
        verdicts={STRUCK: "damage", EXPOSED: "damage", STRUCK_UNROLLED: "outcome"},
        hits=[AttackOutcome.HIT],
        misses=[MISSED, SWEEP_FAILS, NO_DAMAGE],
        falls=[NOW, PASSES_OUT, DIES, STABLE, REVIVES, COMES_ROUND],
    )
)
