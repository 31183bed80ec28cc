"""The tests that a victim owes: when one still applies, and what passing or failing it does."""

from django.utils.translation import gettext_lazy as _

from systems.cortex.actions.harm.wounds import ease_shock
from systems.cortex.options import Options
from systems.cortex.rules.harm.endurance import Peril
from systems.cortex.rules.harm.wounds import KNOCK_OUT_TEST
from systems.cortex.sheets.character import Character
from systems.resolver import Message, Model, Table, Waiting

PASSES_OUT = Message(
    "cortex.passes_out", _("{name} passes out."), place="outcome", tone="bad", final=True, topic="awake"
)
WILL_DIE = Message("cortex.will_die", _("{name} will die."))
DIES = Message("cortex.dies", _("{name} dies."), place="outcome", tone="awful", final=True, topic="condition")
LIMB = Message(
    "cortex.limb", _("{name}'s limb gives way: the GM says what follows."), place="outcome", tone="bad", final=True
)
DROPS = Message("cortex.drops", _("{name}'s weapon falls to the ground."), place="outcome", tone="bad", final=True)
REVIVES = Message("cortex.revives", _("{name} breathes again."), place="outcome", tone="great", final=True)
GONE = Message("cortex.gone", _("{name} is gone for good."), place="outcome", tone="awful", final=True)
STAYS_AWAKE = Message(
    "cortex.stays_awake", _("{name} stays conscious."), place="outcome", tone="good", final=True, topic="awake"
)
CLINGS_ON = Message("cortex.clings_on", _("{name} clings to life."), place="outcome", tone="good", final=True)
KEEPS_LIMB = Message(
    "cortex.keeps_limb", _("{name} keeps the use of the limb."), place="outcome", tone="good", final=True
)
KEEPS_GRIP = Message(
    "cortex.keeps_grip", _("{name} keeps hold of the weapon."), place="outcome", tone="good", final=True
)
STAYS_OUT = Message("cortex.stays_out", _("{name} does not come round yet."), place="outcome", tone="bad", final=True)

AVERTED = {
    Peril.PASSING_OUT: STAYS_AWAKE,
    Peril.KNOCK_OUT: STAYS_AWAKE,
    Peril.BLEEDING_OUT: CLINGS_ON,
    Peril.DEATH: CLINGS_ON,
    Peril.COMPLICATIONS: KEEPS_LIMB,
    Peril.DROPPED_WEAPON: KEEPS_GRIP,
}


class DueTest(Model):
    stake: Peril = Peril.PASSING_OUT
    difficulty: int = KNOCK_OUT_TEST.default.first


def still_applies(peril: Peril, victim: Character) -> bool:
    """An earlier test, or a medic, may have settled the matter while this one waited."""
    if peril is Peril.STAYING_DEAD:
        return victim.killed and not victim.beyond_help
    applies = {
        Peril.PASSING_OUT: victim.reeling,
        Peril.BLEEDING_OUT: victim.dying,
        Peril.KNOCK_OUT: not victim.unconscious,
        Peril.STAYING_UNCONSCIOUS: victim.unconscious,
        Peril.DROPPED_WEAPON: bool(victim.in_hand),
    }
    return not victim.dead and applies.get(peril, True)


def warn_of_death(table: Table[Options], roll: Waiting, victim: Character) -> None:
    """Only if the roll was waiting and no die has just decided it: the question would give that die away."""
    if victim.owner and roll.id and not table.thrown:
        table.warn(WILL_DIE(name=victim))


def pass_test(table: Table[Options], victim: Character, due: DueTest) -> None:
    if due.stake is Peril.STAYING_UNCONSCIOUS:
        ease_shock(table, victim)
        if victim.unconscious:
            table.say(STAYS_OUT(name=victim))
    elif due.stake is Peril.STAYING_DEAD:
        victim.killed, victim.unconscious, victim.stabilised = False, True, True
        table.say(REVIVES(name=victim))
    else:
        table.say(AVERTED[due.stake](name=victim))


def fail_test(table: Table[Options], victim: Character, due: DueTest) -> None:
    match due.stake:
        case Peril.PASSING_OUT | Peril.KNOCK_OUT:
            victim.unconscious = True
            table.say(PASSES_OUT(name=victim))
        case Peril.BLEEDING_OUT | Peril.DEATH:
            victim.killed, victim.peril.fatal = True, due.difficulty
            table.say(DIES(name=victim))
        case Peril.COMPLICATIONS:
            victim.limb_injured = True
            table.say(LIMB(name=victim))
        case Peril.STAYING_UNCONSCIOUS:
            table.say(STAYS_OUT(name=victim))
        case Peril.STAYING_DEAD:
            victim.beyond_help = True
            table.say(GONE(name=victim))
        case Peril.DROPPED_WEAPON if victim.wielded:
            victim.stance.dropped.append(victim.wielded.name)
            table.say(DROPS(name=victim))
