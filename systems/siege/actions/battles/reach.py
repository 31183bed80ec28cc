"""Which attacks a unit can make, and from which squares. Nothing here changes anything."""

from django.utils.translation import gettext

from systems.resolver import Refused, View
from systems.siege.options import Options
from systems.siege.rules.armies.abilities import RESCUES_A_NIGHT, Ability
from systems.siege.rules.battles.attacks import ATTACK_ABILITIES, BAR_ATTACKS, reach_of
from systems.siege.rules.battles.marks import Mark
from systems.siege.rules.battles.powers import is_free_charge
from systems.siege.rules.battles.squares import distance, touching
from systems.siege.sheets.armies.forces import Unit
from systems.siege.sheets.battles.battlefield import Battlefield
from systems.siege.sheets.battles.rows import Troop


def require_able_to_attack(troop: Troop) -> None:
    if troop.formation is Ability.SQUARE:
        raise Refused(gettext("A unit in a square cannot attack."))
    if any(mark in BAR_ATTACKS for mark in troop.marks):
        raise Refused(gettext("A unit that is regrouping or falling back cannot attack."))


def attack_squares(battlefield: Battlefield, troop: Troop, victim: Troop, ability: Ability | None) -> list[str]:
    """The squares that it could attack from, nearest first. Refuses an attack that it cannot make."""
    require_able_to_attack(troop)
    if victim.side is troop.side:
        raise Refused(gettext("That unit is on the same side."), field="target")
    if Mark.DAUNTING in victim.marks:
        raise Refused(gettext("No unit dares attack that one this turn."), field="target")
    squares, reach = [troop.at], reach_of(battlefield.view.options, shot=battlefield.unit(troop).shoots(ability))
    if ability is Ability.CHARGE and distance(troop.at, victim.at) <= battlefield.pace(troop) + reach:
        squares += battlefield.moves(troop)
    elif ability is Ability.TO_THE_RESCUE:
        if not any(ally is not troop and touching(ally.at, victim.at) for ally in battlefield.troops_of(troop.side)):
            raise Refused(gettext("That unit is not in contact with an ally."), field="target")
        squares = sorted(battlefield.free_squares(troop), key=lambda square: distance(square, troop.at))
    if within := [square for square in squares if distance(square, victim.at) <= reach]:
        return within
    raise Refused(gettext("That is out of reach."), field="target")


def attack_abilities(view: View[Options], unit: Unit, troop: Troop | None) -> list[Ability]:
    """Those that it has, and the charge that an Invoker may have granted it."""
    known, marks = unit.all_abilities(view), troop.marks if troop else []
    return [ability for ability in ATTACK_ABILITIES if ability in known or is_free_charge(ability, marks)]


def rescues_spent(view: View[Options], unit: Unit) -> bool:
    """Whether it has ridden to the rescue tonight, or as many of its army's units as may."""
    army = (each for each in view.all(Unit) if (each.army, each.allied) == (unit.army, unit.allied))
    return unit.rescued or sum(each.rescued for each in army) >= view.options[RESCUES_A_NIGHT]
