"""Acting together: a die for a useful talent, with the consent of whoever rolls."""

from collections.abc import Sequence

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Id, Message, Model, Name, Refused, Table, field, piece
from systems.skull_and_bones.actions.params import ActorParams
from systems.skull_and_bones.actions.requirements import require_able, require_out_of_fight, require_row
from systems.skull_and_bones.actions.rolls.activations import ThrowChoiceParams, callers_turns
from systems.skull_and_bones.actions.rolls.rerolls import add_helpers_die
from systems.skull_and_bones.actions.rolls.throws import Helper, Throw
from systems.skull_and_bones.actions.rolls.waiting import Roll
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.system import resolver

OFFERS_HELP = Message("skull_and_bones.offers_help", _("{helper} offers to help {name}."), place="standing")
IS_HELPED = Message("skull_and_bones.is_helped", _("{name} is helped by {helpers}."), place="told")


def add_helpers(table: Table[Options], throw: Throw, ids: Sequence[str]) -> None:
    """Lets in those whom the roller has named or accepted."""
    taking_part = {throw.actor, *(helper.actor for helper in throw.helpers)}
    helpers = [each for each in table.find_all(ids, Character) if each.id not in taking_part]
    for helper in helpers:
        if not helper.can_help:
            raise Refused(gettext("{name} is in no state to act.").format(name=helper.name), field="helpers")
        throw.helpers.append(Helper(actor=helper.id))
    if helpers:
        table.say(IS_HELPED(name=table.get(throw.actor, Character), helpers=helpers))


class LendDieParams(ThrowChoiceParams):
    talent: Name = field(..., pgettext_lazy("skull_and_bones", "Talent"))


@resolver.action(_("Lend a die"), id="lend_die")
def lend_die(table: Table[Options], params: LendDieParams) -> Model:
    """As a helper with a useful talent, add one die to the pool."""
    for throw, who in callers_turns(table, params):
        if isinstance(who, Helper) and not who.lent:
            character = table.get(who.actor, Character)
            require_row(character, character.talents, params.talent, "talent")
            add_helpers_die(table, throw, who)
            return table.get(params.roll, Roll).proceed(table)
    raise Refused(gettext("That choice is not open on this roll."))


class OfferHelpParams(ActorParams):
    roll: Id = piece(Roll, _("Roll"))
    to: Id | None = piece(Character, _("Whom to help"), None)


@resolver.action(_("Offer help"), id="offer_help")
def offer_help(table: Table[Options], params: OfferHelpParams) -> Model:
    """Offer to help with a roll that waits. Nothing happens until its roller accepts, once the dice are thrown."""
    roll, helper = table.get(params.roll, Roll), table.get(params.actor, Character)
    require_able(table, helper)
    require_out_of_fight(table, helper)
    offers = roll.open_to_help()
    roller = next((each for each in offers if params.to in (None, each)), None)
    if roller is None or helper.id in roll.taking_part():
        raise Refused(gettext("That choice is not open on this roll."))
    offers[roller].append(helper.id)
    table.say(OFFERS_HELP(helper=helper, name=table.get(roller, Character)))
    return roll.proceed(table)


class AcceptHelpParams(Model):
    roll: Id = piece(Roll, _("Roll"))
    helper: Id = piece(Character, pgettext_lazy("skull_and_bones", "Helper"))


@resolver.action(_("Accept help"), id="accept_help")
def accept_help(table: Table[Options], params: AcceptHelpParams) -> Model:
    """As the roller, let in someone who has offered to help."""
    roll = table.get(params.roll, Roll)
    throw = next((each for each in roll.hands if params.helper in each.offers), None)
    if throw is None:
        raise Refused(gettext("That choice is not open on this roll."))
    table.require_control(table.get(throw.actor, Character))
    throw.offers.remove(params.helper)
    add_helpers(table, throw, [params.helper])
    return roll.proceed(table)
