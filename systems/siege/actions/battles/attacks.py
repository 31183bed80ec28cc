"""One unit's attack on another, in a battle or outside any."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import EVERYONE, Id, Invalid, Message, Odds, Refused, Sum, Table, View, field, piece
from systems.siege.actions.battles.harm import damage_landing, harm_unit
from systems.siege.actions.battles.lapses import warn_of_second_hit
from systems.siege.actions.battles.marks import after_attacking, mark_unit
from systems.siege.actions.battles.orders import may_begin_turn, require_sides_turn, spend_ability, spend_deed
from systems.siege.actions.battles.params import UnitRollParams
from systems.siege.actions.battles.reach import attack_abilities, attack_squares, rescues_spent
from systems.siege.actions.battles.rolls import Rolling, agreed_attempt, attack_attempt, explained_odds, roll_attempt
from systems.siege.actions.occasions import ATTACK
from systems.siege.actions.params import AttackResult
from systems.siege.options import Options
from systems.siege.rules.armies.abilities import Ability
from systems.siege.rules.battles.attacks import (
    ATTACK_ABILITIES,
    RESCUE_SPECIALITY,
    attack_damage,
    attacking_with,
)
from systems.siege.rules.battles.marks import Mark
from systems.siege.rules.battles.powers import is_free_charge
from systems.siege.rules.battles.rolls import Attempt
from systems.siege.rules.battles.squares import Square
from systems.siege.rules.rolls import Outcome, damage_on, hits
from systems.siege.sheets.armies.forces import Unit
from systems.siege.sheets.battles.battlefield import Battlefield
from systems.siege.sheets.battles.rows import Troop
from systems.siege.system import resolver

ATTACKS = Message("siege.attacks", _("{name} attacked {target}."))
ATTACKS_WITH = Message(
    "siege.attacks_with",
    _("{name} attacked {target} with “{ability}”."),
    sentences={Ability.CHARGE: _("{name} charged {target}.")},
)
DAMAGE = Message("siege.damage", _("Damage: {terms}."), place="working")
PROTECTED = Message("siege.protected", _("Against the defences of {name}, a success would deal {damage} damage."))
SETBACK = Message("siege.setback", _("The GM may add a setback."))


class AttackParams(UnitRollParams):
    target: Id = piece(Unit, pgettext_lazy("siege", "Target"))
    ability: Ability | None = field(None, pgettext_lazy("siege", "Ability"), none=_("Plain attack"), public=True)
    via: Square | None = field(None, _("Square to attack from"), none=_("The nearest"), more=True)


def damage_between(battlefield: Battlefield | None, unit: Unit, target: Unit, ability: Ability | None) -> Sum:
    """What a success deals. Outside a battle, there are no formations and nobody moves."""
    if battlefield is None:
        return attack_damage(unit.attack, ability, target.speciality, unit.house_rules)
    troop, moved = battlefield.troop(unit.id), battlefield.troop(target.id).moved
    return attack_damage(
        unit.attack,
        ability,
        target.speciality,
        battlefield.view.options,
        formation=troop.formation,
        marks=troop.marks,
        target_moved=moved,
    )


def _attacker(view: View[Options], params: AttackParams) -> tuple[Unit, Battlefield | None]:
    """The unit, if it has this attack, and the battle if either unit is in one."""
    unit, ability = view.get(params.actor, Unit), params.ability
    unit.require_able()
    if params.target == unit.id:
        raise Invalid(gettext("A unit cannot attack itself."), field="target")
    if ability and ability not in ATTACK_ABILITIES:
        raise Invalid(gettext("This ability is not an attack."), field="ability")
    in_battle = Battlefield.of(view, unit.id) or Battlefield.of(view, params.target)
    battlefield = Battlefield.fought_by(view, unit) if in_battle else None
    if ability and ability not in attack_abilities(view, unit, battlefield.troop(unit.id) if battlefield else None):
        unit.require_ability(view, ability)
    return unit, battlefield


def _origin(battlefield: Battlefield, params: AttackParams) -> str:
    """The square that the attack is made from."""
    squares = attack_squares(
        battlefield, battlefield.troop(params.actor), battlefield.troop(params.target), params.ability
    )
    if params.via and params.via not in squares:
        raise Refused(gettext("The unit cannot attack from there."), field="via")
    return params.via or squares[0]


def _attempt(
    view: View[Options], battlefield: Battlefield | None, params: AttackParams, origin: str | None = None
) -> Attempt:
    if battlefield is None:
        return attacking_with(agreed_attempt(view, params), params.ability, view.options)
    troop, victim = battlefield.troop(params.actor), battlefield.troop(params.target)
    return attack_attempt(battlefield, troop, victim, params.ability, agreed_attempt(view, params), origin)


def attack_odds(view: View[Options], params: AttackParams) -> Odds:
    unit, battlefield = _attacker(view, params)
    origin = _origin(battlefield, params) if battlefield else None
    if battlefield:
        terms = damage_between(battlefield, unit, battlefield.units[params.target], params.ability)
        view.say(DAMAGE(terms=terms))
        dealt = damage_on(Outcome.SUCCESS, terms.total, view.options)
        landing = damage_landing(
            battlefield.troop(params.target), dealt, view.options, shot=unit.shoots(params.ability)
        )
        if landing != dealt:
            view.say(PROTECTED(name=battlefield.units[params.target], damage=landing))
    return explained_odds(view, Rolling(ATTACK, unit, params.ability), _attempt(view, battlefield, params, origin))


@resolver.action(pgettext_lazy("siege", "Make an attack"), id="attack", odds=attack_odds)
@may_begin_turn
def attack(table: Table[Options], params: AttackParams) -> AttackResult:
    """Deal the unit's attack, doubled on a triumph. In a battle, turns and reach are enforced."""
    unit, battlefield = _attacker(table, params)
    target, ability = table.get(params.target, Unit), params.ability
    target.require_able()
    table.say((ATTACKS_WITH if ability else ATTACKS)(name=unit, target=target, ability=ability))
    if ability is Ability.TO_THE_RESCUE:
        _ride_to_the_rescue(table, unit)
    if battlefield:
        warn_of_second_hit(table, battlefield, target.id)
        _close_in(battlefield, battlefield.troop(unit.id), params)
    outcome = roll_attempt(table, Rolling(ATTACK, unit, ability), _attempt(table, battlefield, params), target)
    terms = damage_between(battlefield, unit, target, ability)
    damage = damage_on(outcome, terms.total, table.options)
    if battlefield:
        victim = battlefield.troop(target.id)
        _leave_marks(battlefield, battlefield.troop(unit.id), victim, ability)
        damage = damage_landing(victim, damage, table.options, shot=unit.shoots(ability))
    if outcome is Outcome.PARTIAL:
        table.say(SETBACK())
    if hits(outcome, table.options):
        if len(terms.terms) > 1:
            table.say(DAMAGE(terms=terms), to=unit.readers() & (EVERYONE if battlefield else target.readers()))
        damage = harm_unit(table, battlefield, target, damage)
    return AttackResult(outcome=outcome, damage=damage)


def _ride_to_the_rescue(table: Table[Options], unit: Unit) -> None:
    if unit.speciality is not RESCUE_SPECIALITY:
        raise Refused(gettext("Only cavalry rides to the rescue."), field="ability")
    if rescues_spent(table, unit):
        raise Refused(gettext("This army's cavalry has already ridden to the rescue tonight."), field="ability")
    unit.rescued = True


def _close_in(battlefield: Battlefield, troop: Troop, params: AttackParams) -> None:
    """Pays for the attack, and moves to the square that it is made from."""
    if is_free_charge(params.ability, troop.marks):
        require_sides_turn(battlefield, troop.side)
        troop.unmark(Mark.INSPIRED)
    elif params.ability is not Ability.TO_THE_RESCUE:  # which always comes in time: it needs no order, nor a turn
        (spend_ability if params.ability else spend_deed)(battlefield, troop)
    troop.move_to(_origin(battlefield, params))


def _leave_marks(battlefield: Battlefield, troop: Troop, victim: Troop, ability: Ability | None) -> None:
    after_attacking(battlefield, troop)
    if ability is Ability.CHARGE:
        mark_unit(battlefield, troop, Mark.EXPOSED)
        mark_unit(battlefield, victim, Mark.CHARGED)
