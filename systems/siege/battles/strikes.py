"""What an attack can reach, what it rolls and what it deals. Nothing here changes anything."""

from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from django.utils.translation import gettext

from systems.resolver import Odds, Refused, Sum, View
from systems.siege.armies.abilities import Ability, Speciality
from systems.siege.armies.design import Tag
from systems.siege.armies.hero import HeroRole
from systems.siege.armies.unit import Unit
from systems.siege.battles.battlefield import Battlefield
from systems.siege.battles.squares import distance
from systems.siege.battles.troops import Mark, Troop
from systems.siege.d20 import Check, Circumstances, Outcome, Term
from systems.siege.system import Options

THROWING = (Ability.CATAPULT, Ability.TREBUCHET, Ability.SCORPION)
AT_CLOSE_QUARTERS = (Ability.CHARGE, Ability.TO_THE_RESCUE, Ability.BOARDING, Ability.RAMMING, Ability.BATTERING_RAM)
ATTACKS = (*AT_CLOSE_QUARTERS, Ability.PINCER, *THROWING)


class Attempt(NamedTuple):
    """A unit's roll, before it is thrown."""

    terms: Sum
    advantage: bool = False
    disadvantage: bool = False
    scale: Check = Check()
    """Where its outcomes start."""
    sure: bool = False

    @property
    def check(self) -> Check:
        return replace(self.scale, modifier=self.terms.total, edge=self.advantage - self.disadvantage)

    def odds(self) -> Odds:
        return {Outcome.SUCCESS: Fraction(1)} if self.sure else self.check.odds()


def attempt_of(
    ground: Battlefield | None, unit: Unit, given: Circumstances, *, hidden: bool = False, origin: str | None = None
) -> Attempt:
    """Any roll of a unit: its terrain and the weather weigh on it, and a Spy helps a `hidden` manoeuvre."""
    terms, cunning = Sum().plus(given.modifier, Term.MODIFIER), False
    if ground:
        troop = ground.troop(unit.id)
        terrain = ground.battle.terrain_at(origin or troop.square)
        terms = terms.plus(terrain.modifier if terrain else 0, Term.TERRAIN)
        terms = terms.plus(0 if ground.led_by(troop, HeroRole.NATURALIST) else -ground.battle.weather, Term.WEATHER)
        cunning = hidden and ground.led_by(troop, HeroRole.SPY)
    return Attempt(terms, given.advantage, given.disadvantage, Check(cunning=cunning))


def is_shot(unit: Unit, ability: Ability | None) -> bool:
    return ability in THROWING or (Tag.RANGED in unit.tags and ability not in AT_CLOSE_QUARTERS)


def reach(options: Options, unit: Unit, ability: Ability | None) -> int:
    return options.ranged_reach if is_shot(unit, ability) else 1


def is_sure(ground: Battlefield, troop: Troop, origin: str | None = None) -> bool:
    return Mark.SURE in troop.marks and ground.battle.terrain_at(origin or troop.square) is not None


def attack_attempt(
    ground: Battlefield | None,
    unit: Unit,
    target: str,
    ability: Ability | None,
    given: Circumstances,
    origin: str | None = None,
) -> Attempt:
    """`origin` is where a charge would end, for odds that are asked before it moves."""
    attempt = attempt_of(ground, unit, given, origin=origin)._replace(
        advantage=given.advantage or ability is Ability.PINCER,
        scale=Check(success_from=8) if ability is Ability.BOARDING else Check(),
        sure=ability is Ability.TO_THE_RESCUE,
    )
    if ground is None:
        return attempt
    victim = ground.troop(target)
    return against(ground, victim, attempt)._replace(
        advantage=attempt.advantage or (Mark.EXPOSED in victim.marks and is_shot(unit, ability)),
        sure=attempt.sure or is_sure(ground, ground.troop(unit.id), origin),
    )


def against(ground: Battlefield, victim: Troop, attempt: Attempt) -> Attempt:
    """What protects a unit, whoever strikes it."""
    terrain = ground.battle.terrain_at(victim.square)
    return attempt._replace(
        terms=attempt.terms.plus(-terrain.cover if terrain else 0, Term.COVER),
        disadvantage=attempt.disadvantage or Mark.CONCEALED in victim.marks,
        scale=Check(partial_from=11) if Mark.SHIELDED in victim.marks else attempt.scale,
    )


def attack_damage(ground: Battlefield | None, unit: Unit, target: Unit, ability: Ability | None) -> Sum:
    """Outside a battle, there are no formations and nobody moves."""
    damage = Sum.of(unit.attack, Term.ATTACK)
    troop, victim = (ground.troop(unit.id), ground.troop(target.id)) if ground else (None, None)
    match ability:
        case Ability.TO_THE_RESCUE:
            return damage
        case Ability.CHARGE:
            damage = damage.plus(2, ability).plus(int(bool(troop and troop.formation is Ability.WEDGE)), Ability.WEDGE)
        case Ability.RAMMING if target.speciality is Speciality.NAVY:
            damage = damage.plus(2, ability)
        case Ability.SCORPION if not (victim and victim.moved):
            damage = damage.plus(1, ability)
    return damage.plus(2 if troop and Mark.BRACED in troop.marks else 0, Ability.BRACE)


def parried(victim: Troop, unit: Unit, ability: Ability | None) -> int:
    """What skirmishers take off a shot, after a triumph has doubled it."""
    return int(victim.formation is Ability.SKIRMISH and is_shot(unit, ability))


def require_able_to_attack(troop: Troop) -> None:
    if troop.formation is Ability.SQUARE:
        raise Refused(gettext("A unit in a square cannot attack."))
    if {Mark.REGROUPING, Mark.RETREATING} & set(troop.marks):
        raise Refused(gettext("A unit that is regrouping or falling back cannot attack."))


def approaches(ground: Battlefield, troop: Troop, victim: Troop, ability: Ability | None) -> list[str]:
    """The squares that it could attack from, nearest first. Refuses an attack that it cannot make."""
    require_able_to_attack(troop)
    if victim.side is troop.side:
        raise Refused(gettext("That unit is on the same side."), field="target")
    if Mark.DAUNTING in victim.marks:
        raise Refused(gettext("No unit dares attack that one this turn."), field="target")
    squares = [troop.at]
    if ability is Ability.CHARGE and distance(troop.at, victim.at) <= ground.pace(troop) + 1:
        squares += ground.moves(troop)
    elif ability is Ability.TO_THE_RESCUE:
        if not any(ally is not troop and distance(ally.at, victim.at) <= 1 for ally in ground.of(troop.side)):
            raise Refused(gettext("That unit is not in contact with an ally."), field="target")
        squares = sorted(ground.free_squares(troop), key=lambda square: distance(square, troop.at))
    limit = reach(ground.view.options, ground.unit(troop), ability)
    if within := [square for square in squares if distance(square, victim.at) <= limit]:
        return within
    raise Refused(gettext("That is out of reach."), field="target")


def attack_abilities(view: View[Options], unit: Unit, troop: Troop | None) -> list[Ability]:
    known = {*unit.all_abilities(view), *([Ability.CHARGE] if troop and Mark.INSPIRED in troop.marks else [])}
    return [ability for ability in ATTACKS if ability in known]


def rescue_spent(view: View[Options], unit: Unit) -> bool:
    """Once a game night, for the whole army."""
    return any(each.rescued for each in view.all(Unit) if (each.army, each.allied) == (unit.army, unit.allied))
