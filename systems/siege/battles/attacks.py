"""Attacks, of one unit on another."""

from collections.abc import Sequence
from contextlib import suppress

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import (
    EVERYONE,
    Draft,
    Id,
    Invalid,
    Message,
    Moment,
    Odds,
    Option,
    Refused,
    Sheet,
    Table,
    View,
    actor,
    field,
    listed,
    piece,
)
from systems.siege.armies.abilities import Ability, Speciality
from systems.siege.armies.unit import Unit
from systems.siege.battles import strikes
from systems.siege.battles.aftermath import end_if_beaten
from systems.siege.battles.battlefield import Battlefield
from systems.siege.battles.squares import Square
from systems.siege.battles.strikes import Attempt
from systems.siege.battles.troops import Mark, Troop
from systems.siege.battles.turns import require_sides_turn, spend_ability, spend_deed
from systems.siege.d20 import BLOWS, Circumstances, Outcome, Rolled, explain, throw
from systems.siege.system import Options, resolver

ATTACKS = Message("siege.attacks", _("{name} attacks {target}."))
ATTACKS_WITH = Message("siege.attacks_with", _("{name} attacks {target}: {ability}."))
NO_ROLL = Message("siege.no_roll", _("No roll is needed: {outcome}"))
DAMAGE = Message("siege.damage", _("Damage: {terms}."))
TAKES = Message("siege.takes", _("{name} takes {damage} damage."))
UNHARMED = Message("siege.unharmed", _("{name} loses nothing."))
DESTROYED = Message("siege.destroyed", _("{name} is destroyed."))
SETBACK = Message("siege.setback", _("The GM may name a setback."))


def play(table: Table[Options], roller: Sheet, attempt: Attempt) -> Outcome:
    if attempt.sure:
        table.say(NO_ROLL(outcome=Outcome.SUCCESS))
        return Outcome.SUCCESS
    explain(table, attempt.check, attempt.terms, to=roller.readers())
    return throw(table, attempt.check, roller)


def odds_shown(view: View[Options], attempt: Attempt) -> Odds:
    if not attempt.sure:
        explain(view, attempt.check, attempt.terms)
    return attempt.odds()


def wound(table: Table[Options], ground: Battlefield | None, target: Unit, damage: int) -> int:
    """The battle ends with a side's last unit, unless a Doctor could still save it."""
    if ground:
        damage = ground.harm(ground.troop(target.id), damage)
    else:
        target.suffer(damage)
    table.say(TAKES(name=target, damage=damage) if damage else UNHARMED(name=target))
    if not target.hit_points:
        table.say(DESTROYED(name=target))
        if ground and not ground.doctor_for(ground.member(target.id)):
            end_if_beaten(table, ground)
    return damage


def _abilities(view: View[Options], draft: Draft) -> Sequence[Option]:
    unit = view.find(draft.get("actor"), Unit)
    ground = Battlefield.around(view, draft.get("actor"))
    known = strikes.attack_abilities(view, unit, ground.find(unit.id) if ground else None) if unit else []
    return [Option(each.value, each.label) for each in known]


def _approaches(view: View[Options], draft: Draft) -> Sequence[Option]:
    ground, ability = Battlefield.around(view, draft.get("actor")), draft.get("ability")
    if ground and ability in (Ability.CHARGE, Ability.TO_THE_RESCUE):
        with suppress(Refused):
            troop, victim = ground.troop(draft["actor"]), ground.troop(draft.get("target"))
            return [Option(each, each) for each in strikes.approaches(ground, troop, victim, Ability(ability))]
    return []


def _enemies(view: View[Options], draft: Draft) -> Sequence[Option]:
    """Every other unit, the other side's first."""
    own = view.find(draft.get("actor"), Unit)
    friends = {unit.id for unit in view.all(Unit) if own and unit.allied == own.allied}
    others = (head for head in view.heads(Unit) if head.id != draft.get("actor"))
    return listed(sorted(others, key=lambda head: head.id in friends))


class AttackParams(Circumstances):
    actor: Id = actor(Unit, pgettext_lazy("siege", "Unit"))
    target: Id = piece(Unit, pgettext_lazy("siege", "Target"), choices=_enemies)
    ability: Ability | None = field(
        None, pgettext_lazy("siege", "Ability"), choices=_abilities, none=_("Plain attack"), public=True
    )
    via: Square | None = field(None, _("Square to attack from"), none=_("The nearest"), choices=_approaches, more=True)


class Hit(Rolled):
    damage: int = field(..., public=True)


def _engage(view: View[Options], params: AttackParams) -> tuple[Unit, Battlefield | None]:
    unit, ability = view.get(params.actor, Unit), params.ability
    unit.require_standing()
    if params.target == unit.id:
        raise Invalid(gettext("A unit cannot attack itself."), field="target")
    if ability and ability not in strikes.ATTACKS:
        raise Invalid(gettext("This ability is not an attack."), field="ability")
    in_battle = Battlefield.around(view, unit.id) or Battlefield.around(view, params.target)
    ground = Battlefield.fought_by(view, unit) if in_battle else None
    if ability and ability not in strikes.attack_abilities(view, unit, ground.troop(unit.id) if ground else None):
        unit.require_ability(view, ability)
    return unit, ground


def _origin(ground: Battlefield, params: AttackParams) -> str:
    squares = strikes.approaches(ground, ground.troop(params.actor), ground.troop(params.target), params.ability)
    if params.via and params.via not in squares:
        raise Refused(gettext("The unit cannot attack from there."), field="via")
    return params.via or squares[0]


def attack_odds(view: View[Options], params: AttackParams) -> Odds:
    unit, ground = _engage(view, params)
    origin = _origin(ground, params) if ground else None
    if ground:
        view.say(DAMAGE(terms=strikes.attack_damage(ground, unit, ground.units[params.target], params.ability)))
    return odds_shown(view, strikes.attack_attempt(ground, unit, params.target, params.ability, params, origin))


@resolver.action(pgettext_lazy("siege", "Make an attack"), id="attack", odds=attack_odds)
def attack(table: Table[Options], params: AttackParams) -> Hit:
    """Deal the unit's attack, doubled on a triumph. In a battle, turns and reach are enforced."""
    unit, ground = _engage(table, params)
    target, ability = table.get(params.target, Unit), params.ability
    target.require_standing()
    table.say((ATTACKS_WITH if ability else ATTACKS)(name=unit, target=target, ability=ability))
    if ability is Ability.TO_THE_RESCUE:
        _ride_to_the_rescue(table, unit)
    if ground:
        _close_in(ground, ground.troop(unit.id), params)
    outcome = play(table, unit, strikes.attack_attempt(ground, unit, target.id, ability, params))
    terms = strikes.attack_damage(ground, unit, target, ability)
    damage = terms.total * BLOWS[outcome]
    if ground:
        _leave_marks(ground, ground.troop(unit.id), ground.troop(target.id), ability)
        damage = max(damage - strikes.parried(ground.troop(target.id), unit, ability), 0)
    if outcome is Outcome.PARTIAL:
        table.say(SETBACK())
    if BLOWS[outcome]:
        if len(terms.terms) > 1:
            table.say(DAMAGE(terms=terms), to=unit.readers() & (EVERYONE if ground else target.readers()))
        damage = wound(table, ground, target, damage)
    return Hit(outcome=outcome, damage=damage)


def _ride_to_the_rescue(table: Table[Options], unit: Unit) -> None:
    if unit.speciality is not Speciality.CAVALRY:
        raise Refused(gettext("Only cavalry rides to the rescue."), field="ability")
    if strikes.rescue_spent(table, unit):
        raise Refused(gettext("This army's cavalry has already ridden to the rescue tonight."), field="ability")
    unit.rescued = True


def _close_in(ground: Battlefield, troop: Troop, params: AttackParams) -> None:
    if params.ability is Ability.CHARGE and Mark.INSPIRED in troop.marks:
        require_sides_turn(ground, troop.side)
        troop.unmark(Mark.INSPIRED)
    elif params.ability is not Ability.TO_THE_RESCUE:  # which always comes in time: it needs no order, nor a turn
        (spend_ability if params.ability else spend_deed)(ground, troop)
    troop.go(_origin(ground, params))


def after_attacking(ground: Battlefield, troop: Troop) -> None:
    troop.unmark(Mark.CONCEALED)
    if strikes.is_sure(ground, troop):
        troop.unmark(Mark.SURE)


def _leave_marks(ground: Battlefield, troop: Troop, victim: Troop, ability: Ability | None) -> None:
    after_attacking(ground, troop)
    if ability is Ability.CHARGE:
        ground.mark(troop, Mark.EXPOSED)
        ground.mark(victim, Mark.CHARGED)


@resolver.on(Moment.GAME_NIGHT)
def rest_the_cavalry(table: Table[Options]) -> None:
    for unit in table.all(Unit):
        unit.rescued = False
