"""Making one attack outside the rounds of a fight, and meeting it."""

from fractions import Fraction
from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Audience, Face, Id, Message, Model, Odds, RollType, Table, View, field, piece
from systems.skull_and_bones.actions.combat.attack_rolls import AttackResult, AttackRoll, answering_move
from systems.skull_and_bones.actions.combat.blows import Blow, guard_key
from systems.skull_and_bones.actions.combat.clashes import ATTACKS
from systems.skull_and_bones.actions.combat.moves import (
    bonus_of,
    dice_per_throw,
    figures_of,
    whole_pool,
)
from systems.skull_and_bones.actions.combat.validation import check_attack
from systems.skull_and_bones.actions.params import ActorParams
from systems.skull_and_bones.actions.requirements import require_able, require_out_of_fight
from systems.skull_and_bones.actions.rolls.pools import POOL
from systems.skull_and_bones.actions.rolls.types import DEFENCE, SINGLE_ATTACK
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.combat.damage import AttackOutcome
from systems.skull_and_bones.rules.combat.stances import Stance
from systems.skull_and_bones.rules.demons import defends_while_acting
from systems.skull_and_bones.rules.rolls.odds import shot_distribution, success_distribution
from systems.skull_and_bones.rules.rolls.successes import SIDES, SUCCESSES_BY_FACE
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.moves import Move, Spending, Strike, guard_field
from systems.skull_and_bones.system import resolver

CAN_JAM = Message("skull_and_bones.can_jam", _("The shot is lost if the first die shows {faces}"))
ADDS_DAMAGE = Message("skull_and_bones.adds_damage", _("A hit deals extra damage: {bonus}."))
IF_DEFENDING = Message("skull_and_bones.if_defending", _("If the target defends:"))


class AimParams(ActorParams):
    """It is a base of its own so that a form asks for the targets before their dice and distances."""

    target: Id = piece(Character, pgettext_lazy("skull_and_bones", "Target"))
    others: list[Id] = piece(Character, _("Other targets"), list)


class AttackParams(Strike, AimParams):
    target_stance: Stance | None = field(
        None, _("The target's stance"), none=_("The target chooses"), public=True, decided_by="target", term=True
    )
    distance: float | None = field(
        None,
        _("Metres from the impact"),
        help=_("Left blank, a target who defends gets clear of the impact."),
        ge=0,
        le=10_000,
    )


def _attack_move(view: View[Options], attacker: Character, params: AttackParams) -> Move:
    targets = list(dict.fromkeys([params.target, *params.others]))
    move = Move(actor=attacker.id, ordered=True, targets=targets, ticked=list(view.ticked), **params.strike())
    if params.distance is not None:
        move.distances[params.target] = params.distance
    check_attack(view, SINGLE_ATTACK, move, attacker)
    return move


def _forced_stance(target: Character, params: AttackParams) -> Stance | None:
    """None if the target gets to choose."""
    helpless = target.down or target.held or target.casting
    return params.target_stance or (Stance.UNAWARE if helpless else None)


def tell_terms(view: View[Options], roll: RollType, move: Move, attacker: Character) -> None:
    """What a dialog can say of an attack without reading the target's sheet."""
    view.say(POOL(name=attacker, pool=whole_pool(view, roll, move, attacker)))
    if jams_on := figures_of(move, attacker).jams_on:
        view.say(CAN_JAM(faces=[Face(SIDES, face, "special") for face in range(1, jams_on + 1)]))
    if (bonus := bonus_of(move, attacker)).total:
        view.say(ADDS_DAMAGE(bonus=bonus))


def _successes(view: View[Options], roll: RollType, move: Move, character: Character) -> Any:
    """Those of its first throw, as an icepool die."""
    dice = dice_per_throw(move, character, whole_pool(view, roll, move, character).total)[0]
    return shot_distribution(dice, figures_of(move, character).jams_on, view.options[SUCCESSES_BY_FACE])


def attack_odds(view: View[Options], params: AttackParams) -> Odds:
    """Of wounding the first target."""
    attacker = view.get(params.actor, Character)
    move = _attack_move(view, attacker, params)
    tell_terms(view, SINGLE_ATTACK, move, attacker)
    target, options = view.get(params.target, Character), view.options
    if (stance := _forced_stance(target, params)) is None:
        stance = Stance.DEFENSIVE
        view.say(IF_DEFENDING())
    blow = Blow.of(move, attacker, target, stance, "own")
    theirs = guard = success_distribution(0, options[SUCCESSES_BY_FACE])
    if stance is Stance.OFFENSIVE:
        blow.against = "theirs"
        theirs = _successes(view, SINGLE_ATTACK, answering_move(target, attacker.id, stance), target)
    if stance is Stance.DEFENSIVE or (blow.against and defends_while_acting(target.nature)):
        guard = _successes(view, DEFENCE, Move(stance=Stance.DEFENSIVE), target)

    def chance_to_wound(own: int) -> Fraction:
        """Beating their attack and passing their defence are independent, which spares counting every triple."""
        beats = theirs.map(lambda count: blow.gets_through({"own": own, "theirs": count}))
        unopposed = {"own": own, "theirs": 0}
        wounds = guard.map(lambda count: blow.damage(unopposed | {guard_key(target.id): count}, options).total > 0)
        return Fraction(beats.probability(True) * wounds.probability(True))

    own = _successes(view, SINGLE_ATTACK, move, attacker)
    hit = sum((own.probability(count) * chance_to_wound(count) for count in own.outcomes()), Fraction())
    return {AttackOutcome.HIT: hit, AttackOutcome.MISS: 1 - hit}


@resolver.action(pgettext_lazy("skull_and_bones", "Attack"), id="attack", result=AttackResult, odds=attack_odds)
def attack(table: Table[Options], params: AttackParams) -> Model:
    """Strike one blow, burst or blast. With `others`, a pool is split, a burst sprayed, or a blast shared."""
    attacker = table.get(params.actor, Character)
    require_able(table, attacker)
    if not table.caller.is_gm:
        require_out_of_fight(table, attacker)
    move = _attack_move(table, attacker, params)
    targets = table.find_all(move.targets, Character)
    for target in targets:
        table.secrecy.show_to(table.secrecy.audience & (target.known_to() | Audience.of(table.caller.id)))
        if params.target_stance and target.id != params.target:
            table.require_control(target, field="target_stance")
    table.say(ATTACKS(name=attacker, targets=targets))
    black = [each.id for each in (attacker, *targets) if each.is_black]
    roll = AttackRoll(moves=[move, *(Move(actor=target.id) for target in targets)], black=black)
    for target in targets:
        if stance := _forced_stance(target, params):
            roll.take_stance(table, target, stance)
    return roll.proceed(table)


class RespondParams(ActorParams, Spending):
    roll: Id = piece(AttackRoll, _("Roll"))
    stance: Stance = field(..., pgettext_lazy("skull_and_bones", "Stance"), public=True)
    guard: int = guard_field()


@resolver.action(_("Meet the attack"), id="respond", result=AttackResult)
def respond(table: Table[Options], params: RespondParams) -> Model:
    """As the target of an attack that waits, defend or strike back."""
    roll = table.get(params.roll, AttackRoll)
    roll.require(table, f"stance-{params.actor}")
    target = table.get(params.actor, Character)
    roll.take_stance(table, target, params.stance, guard=params.guard, ticked=list(table.ticked), **params.spending())
    return roll.proceed(table)
