"""What fighters declare in a round: a sealed stance, then their orders or the Animus of their defence."""

from django.utils.translation import gettext, pgettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import GM, Audience, Id, Invalid, Message, Model, Name, Refused, Table, View, field, piece
from systems.skull_and_bones.actions.combat.attacks import tell_terms
from systems.skull_and_bones.actions.combat.moves import pool_of
from systems.skull_and_bones.actions.combat.rounds import RoundResult, current_round
from systems.skull_and_bones.actions.combat.stances import seal_stance, tell_who_has_chosen
from systems.skull_and_bones.actions.combat.validation import check_manoeuvre, check_orders
from systems.skull_and_bones.actions.magic.casting import plan_casting, preview_power, x_field
from systems.skull_and_bones.actions.params import ActorParams, difficulty_field
from systems.skull_and_bones.actions.requirements import require_characters, require_row
from systems.skull_and_bones.actions.rolls.pools import checked_dice, purchase_line
from systems.skull_and_bones.actions.rolls.types import ROUND_ATTACK
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.combat.stances import Deed, Stance
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.fight import Fight
from systems.skull_and_bones.sheets.moves import Move, Spending, Strike
from systems.skull_and_bones.system import resolver

STANDING_ORDERS = Message("skull_and_bones.standing_orders", _("Standing orders are noted for {names}."), place="quiet")


class ChooseStanceParams(Model):
    actors: list[Id] = field(..., pgettext_lazy("skull_and_bones", "Fighters"), refers_to=Character, acts=True)
    stance: Stance = field(..., pgettext_lazy("skull_and_bones", "Stance"))
    manoeuvre: bool = field(False, _("Play a marker for the manoeuvre"))


@resolver.action(_("Seal the stance"), id="choose_stance", result=RoundResult, leaves_waiting=True)
def choose_stance(table: Table[Options], params: ChooseStanceParams) -> Model:
    """Seal a stance for one or several fighters, or replace it. All are revealed together once the last is in."""
    fight, current = Fight.under_way(table), current_round(table)
    characters = require_characters(table, params.actors, "actors")
    if params.stance is Stance.UNAWARE:
        raise Invalid(gettext("Choose to be offensive or defensive."), field="stance")
    if current.revealed:
        raise Refused(gettext("The stances of this round are already revealed."))
    for character in characters:
        fighter = fight.fighter(character)
        if character.head.hidden or not fighter.is_free(character):
            message = pgettext("skull_and_bones", "{name} cannot act this round.")
            raise Refused(message.format(name=character.name), field="actors")
        if params.manoeuvre:
            check_manoeuvre(fighter, character, params.stance)
        seal_stance(table, character, params.stance, manoeuvre=params.manoeuvre)
    table.secrecy.seal(Audience.of(table.caller.id))
    tell_who_has_chosen(table, characters)
    return current.proceed(table)


class DeedParams(ActorParams):
    """What a fighter does, and to whom. It is a base of its own so that a form asks this before the `Strike`."""

    deed: Deed = field(Deed.ATTACK, pgettext_lazy("skull_and_bones", "Action"))
    targets: list[Id] = piece(Character, pgettext_lazy("skull_and_bones", "Who"), list)
    talent: Name | None = field(None, _("Useful talent"))
    power: Name | None = field(None, pgettext_lazy("skull_and_bones", "Power"))
    x: int | None = x_field()
    difficulty: int | None = difficulty_field(None, more=True)


class OrdersParams(Strike, DeedParams):
    also: list[Id] = field(list, _("Others who attack the same targets"), refers_to=Character, acts=True, gm_only=True)


def _ordered_move(table: Table[Options], character: Character, params: OrdersParams, *, manoeuvre: bool) -> Move:
    if character.id == params.actor:
        how = params.strike() | {"deed": params.deed, "talent": params.talent}
    else:  # one of `also`
        how = {"weapon": character.usual_weapon()}
    targets = list(dict.fromkeys(params.targets))
    move = Move(
        actor=character.id, manoeuvre=manoeuvre, ordered=True, targets=targets, ticked=list(table.ticked), **how
    )
    if move.talent:
        require_row(character, character.talents, move.talent, "talent")
    if move.deed is Deed.CAST:
        move.casting = plan_casting(
            table, character, params.power, x=params.x, target=next(iter(targets), None), difficulty=params.difficulty
        )
        if not move.casting.actions_left:
            raise Refused(gettext("An instant power takes no action: use it from the sheet."), field="power")
    check_orders(table, move, character)
    return move


def orders_preview(view: View[Options], params: OrdersParams) -> None:
    character = view.get(params.actor, Character)
    if params.deed is Deed.CAST and params.power:
        preview_power(view, character, params.power, params.x)
    elif params.deed is Deed.ATTACK and character.controlled_by(view.caller):
        fighter = Fight.under_way(view).fighter(character)
        manoeuvre = bool(fighter.revealed and fighter.last.manoeuvre)
        move = Move(actor=character.id, manoeuvre=manoeuvre, ticked=list(view.ticked), **params.strike())
        tell_terms(view, ROUND_ATTACK, move, character)


@resolver.action(_("Give orders"), id="orders", result=RoundResult, preview=orders_preview, leaves_waiting=True)
def give_orders(table: Table[Options], params: OrdersParams) -> Model:
    """Say what an offensive fighter does. Before the reveal, the GM can leave standing orders for NPCs."""
    fight, current = Fight.under_way(table), current_round(table)
    characters = table.find_all([params.actor, *params.also], Character)
    for target in table.find_all(params.targets, Character):
        fight.require_fighter(target)
        if target.head.hidden:
            raise Refused(gettext("{name} is not in the fight.").format(name=target.name), field="targets")
    if not current.revealed and not any(each.owner for each in characters):
        for character in characters:
            fight.fighter(character).last = _ordered_move(table, character, params, manoeuvre=False)
        table.secrecy.show_to(GM)
        table.say(STANDING_ORDERS(names=characters))
        return current.standing(table)
    for character in characters:
        current.require(table, f"orders-{character.id}")
        manoeuvre = fight.fighter(character).last.manoeuvre
        current.take_orders(table, _ordered_move(table, character, params, manoeuvre=manoeuvre))
    return current.proceed(table)


class BraceParams(ActorParams, Spending):
    pass


@resolver.action(_("Buy dice"), id="brace", result=RoundResult, leaves_waiting=True)
def brace(table: Table[Options], params: BraceParams) -> Model:
    """Buy dice for a defence that is attacked or, as a demon, in answer to those that its opponents have bought."""
    current, character = current_round(table), table.get(params.actor, Character)
    current.require(table, f"brace-{character.id}")
    [move] = [each for each in current.moves if each.actor == character.id]
    move.white, move.black, move.use_vice = params.white, params.black, params.use_vice or move.use_vice
    move.ordered = move.answered = True
    move.ticked = list(dict.fromkeys([*move.ticked, *table.ticked]))
    checked_dice(character, pool_of(move, character))
    table.say(purchase_line(character, params))
    return current.proceed(table)
