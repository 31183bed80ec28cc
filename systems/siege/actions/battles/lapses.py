"""The choices that are lost when someone moves on: the pages ask first, and the log says so."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils.translation import gettext_lazy as _

from systems.resolver import Message, Table
from systems.siege.options import Options
from systems.siege.rules.battles.turns import Faction
from systems.siege.sheets.battles.battlefield import Battlefield
from systems.siege.sheets.battles.stored import Phase

ORDER_DUE = Message("siege.order_due", _("{person} has not yet given an order as {name}."))
ORDER_LAPSES = Message("siege.order_lapses", _("{mover} moves on, and {name} misses the chance to give an order."))
RESCUE_DUE = Message("siege.rescue_due", _("{name} could still save {unit}."))
RESCUE_LAPSES = Message("siege.rescue_lapses", _("{mover} moves on, and {name} can no longer save {unit}."))
LOSS_AT_STAKE = Message(
    "siege.loss_at_stake", _("{name} could still undo the latest losses of {unit}, but not after another hit.")
)
LOSS_STANDS = Message("siege.loss_stands", _("{name} can no longer undo the earlier loss of {unit}."), place="working")


def lapse_orders(table: Table[Options], battlefield: Battlefield, *, whole_side: bool) -> None:
    """For the turns of other people's heroes that are about to end with no order given."""
    turn = battlefield.battle.turn
    for champion, hero in battlefield.champions() if turn.side is Faction.PLAYERS else ():
        skipped = not turn.unit if hero.id == turn.hero else whole_side and not champion.played
        if skipped and champion.side is turn.side and hero.owner not in (None, table.caller.id):
            person = next((each for each in table.people() if each.id == hero.owner), None)
            table.warn(ORDER_DUE(person=person, name=hero))
            table.say(ORDER_LAPSES(mover=table.caller, name=hero))


def warn_of_second_hit(table: Table[Options], battlefield: Battlefield, target: str) -> None:
    """A Doctor undoes only the latest loss. This comes before the die, since a question takes the action back."""
    troop = battlefield.find(target)
    doctor = battlefield.doctor_for(troop) if troop else None
    if troop and doctor and doctor.owner not in (None, table.caller.id):
        table.warn(LOSS_AT_STAKE(name=doctor, unit=battlefield.unit(troop)))


@contextmanager
def lapsing_rescues(table: Table[Options], battlefield: Battlefield) -> Iterator[None]:
    """For the destroyed units that a Doctor could save before the block, and cannot after it."""
    destroyed = (troop for troop in battlefield.enrolled if not battlefield.unit(troop).hit_points)
    rescues = [(troop, doctor) for troop in destroyed if (doctor := battlefield.doctor_for(troop))]
    yield
    for troop, doctor in rescues:
        if battlefield.battle.phase is Phase.OVER or not troop.last_loss:
            table.warn(RESCUE_DUE(name=doctor, unit=battlefield.unit(troop)))
            table.say(RESCUE_LAPSES(mover=table.caller, name=doctor, unit=battlefield.unit(troop)))
