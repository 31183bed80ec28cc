"""Making one attack outside the rounds of a fight, and meeting it."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Audience, Face, Id, Message, Model, Odds, Table, View, field, odds_of, piece
from systems.skull_and_bones.actions.combat.attack_rolls import AttackResult, AttackRoll, answering_move
from systems.skull_and_bones.actions.combat.blows import Blow, guard_key
from systems.skull_and_bones.actions.combat.clashes import ATTACKS
from systems.skull_and_bones.actions.combat.moves import bonus_of, dice_for, dice_per_throw, figures_of, manoeuvre_dice
from systems.skull_and_bones.actions.combat.validation import check_attack
from systems.skull_and_bones.actions.params import ActorParams
from systems.skull_and_bones.actions.requirements import require_able, require_out_of_fight
from systems.skull_and_bones.actions.rolls.pools import POOL
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.combat.damage import AttackOutcome, attack_outcome
from systems.skull_and_bones.rules.combat.stances import Stance
from systems.skull_and_bones.rules.demons import defends_while_acting
from systems.skull_and_bones.rules.rolls.odds import shot_distribution, success_distribution
from systems.skull_and_bones.rules.rolls.successes import SIDES
from systems.skull_and_bones.rules.terms import Term
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.moves import Move, Spending, Strike, guard_field
from systems.skull_and_bones.system import resolver

CAN_JAM = Message("skull_and_bones.can_jam", _("The first die loses the shot on {faces}"))
ADDS_DAMAGE = Message("skull_and_bones.adds_damage", _("Added to the damage: {bonus}."))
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


def _attack_move(attacker: Character, params: AttackParams) -> Move:
    targets = list(dict.fromkeys([params.target, *params.others]))
    move = Move(actor=attacker.id, ordered=True, targets=targets, **params.strike())
    if params.distance is not None:
        move.distances[params.target] = params.distance
    check_attack(move, attacker)
    return move


def _forced_stance(target: Character, params: AttackParams) -> Stance | None:
    """None if the target gets to choose."""
    helpless = target.down or target.held or target.casting
    return params.target_stance or (Stance.UNAWARE if helpless else None)


def tell_terms(view: View[Options], move: Move, attacker: Character) -> None:
    """What a dialog can say of an attack without reading the target's sheet."""
    view.say(POOL(name=attacker, pool=dice_for(move, attacker).plus(manoeuvre_dice(move, attacker), Term.MANOEUVRE)))
    if jams_on := figures_of(move, attacker).jams_on:
        view.say(CAN_JAM(faces=[Face(SIDES, face, "special") for face in range(1, jams_on + 1)]))
    if (bonus := bonus_of(move, attacker)).total:
        view.say(ADDS_DAMAGE(bonus=bonus))


def attack_odds(view: View[Options], params: AttackParams) -> Odds:
    """Of wounding the first target."""
    attacker = view.get(params.actor, Character)
    move = _attack_move(attacker, params)
    dice, jams_on = dice_for(move, attacker), figures_of(move, attacker).jams_on
    tell_terms(view, move, attacker)
    target, options = view.get(params.target, Character), view.options
    if (stance := _forced_stance(target, params)) is None:
        stance = Stance.DEFENSIVE
        view.say(IF_DEFENDING())
    strikes_back, back = stance is Stance.OFFENSIVE, answering_move(target, attacker.id, Stance.OFFENSIVE)
    guards = stance is Stance.DEFENSIVE or (strikes_back and defends_while_acting(target.nature))
    blow = Blow.of(move, attacker, target, stance, "own")
    blow.against = "theirs" if strikes_back else None

    def grade(own: int, theirs: int, guard: int) -> AttackOutcome:
        return attack_outcome(blow.damage({"own": own, "theirs": theirs, guard_key(target.id): guard}, options))

    return odds_of(
        AttackOutcome,
        grade,
        shot_distribution(dice_per_throw(move, attacker, dice.total)[0], jams_on),
        shot_distribution(dice_for(back, target).total if strikes_back else 0, figures_of(back, target).jams_on),
        success_distribution(dice_for(Move(stance=Stance.DEFENSIVE), target).total if guards else 0),
    )


@resolver.action(pgettext_lazy("skull_and_bones", "Attack"), id="attack", result=AttackResult, odds=attack_odds)
def attack(table: Table[Options], params: AttackParams) -> Model:
    """Strike one blow, burst or blast. With `others`, a pool is split, a burst sprayed, or a blast shared."""
    attacker = table.get(params.actor, Character)
    require_able(table, attacker)
    if not table.caller.is_gm:
        require_out_of_fight(table, attacker)
    move = _attack_move(attacker, params)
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
    roll.take_stance(table, table.get(params.actor, Character), params.stance, guard=params.guard, **params.spending())
    return roll.proceed(table)
