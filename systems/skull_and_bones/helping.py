"""Acting together: a die for a useful talent, with the consent of whoever rolls."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Choice, Id, Message, Model, Name, PastEvent, Refused, Table, View, field, piece
from systems.skull_and_bones.character import ActorParams, Character, found, require_able
from systems.skull_and_bones.fight import require_out_of_fight
from systems.skull_and_bones.hands import Hand, Helper
from systems.skull_and_bones.rolls import OnHandParams, Roll
from systems.skull_and_bones.system import Options, resolver
from systems.skull_and_bones.traits import talent_choices

OFFERS_HELP = Message("skull_and_bones.offers_help", _("{helper} offers to help {name}."))
IS_HELPED = Message("skull_and_bones.is_helped", _("{name} is helped by {helpers}."))
OFFER_HELP = Message("skull_and_bones.offer_help", _("Offer the help of {name}"))

HELPED_ROLLS = (
    "skull_and_bones.test",
    "skull_and_bones.retry",
    "skull_and_bones.opposed",
    "skull_and_bones.first_aid",
    "skull_and_bones.repair",
)


def helpers_field() -> Any:
    return piece(Character, _("Accept help from"), list, more=True, help=_("Each is then asked what they bring."))


def enlist(table: Table[Options], hand: Hand, ids: Sequence[str]) -> None:
    """Naming a helper is the roller's consent."""
    helping = {hand.actor, *(helper.actor for helper in hand.helpers)}
    helpers = [each for each in found(table, ids) if each.id not in helping]
    for helper in helpers:
        if helper.down or helper.held or helper.head.hidden:
            raise Refused(gettext("{name} is in no state to act.").format(name=helper.name), field="helpers")
        hand.helpers.append(Helper(actor=helper.id))
    if helpers:
        table.say(IS_HELPED(name=table.get(hand.actor, Character), helpers=helpers))


class LendParams(OnHandParams):
    talent: Name = field(..., pgettext_lazy("skull_and_bones", "Talent"), choices=talent_choices)


@resolver.action(_("Lend a die"), id="lend_die")
def lend_die(table: Table[Options], params: LendParams) -> Model:
    """As a helper with a useful talent, add one die to the pool."""
    for hand, who in params.open_to_caller(table):
        if isinstance(who, Helper) and not who.lent:
            character = table.get(who.actor, Character)
            character.pick(character.talents, params.talent, "talent")
            hand.borrow(table, who)
            hand.tell(table)
            return table.get(params.roll, Roll).proceed(table)
    raise Refused(gettext("That choice is not open on this roll."))


class OfferParams(ActorParams):
    roll: Id = piece(Roll, _("Roll"))
    to: Id | None = piece(Character, _("Whom to help"), None)


@resolver.action(_("Offer help"), id="offer_help")
def offer_help(table: Table[Options], params: OfferParams) -> Model:
    """Offer to help with a roll that waits. Nothing happens until its roller accepts."""
    roll, helper = table.get(params.roll, Roll), table.get(params.actor, Character)
    require_able(table, helper)
    require_out_of_fight(table, helper)
    hand = next((each for each in roll.hands if params.to in (None, each.actor) and not each.stood), None)
    if hand is None or helper.id in (*hand.offers, *(each.actor for each in (*roll.hands, *hand.helpers))):
        raise Refused(gettext("That choice is not open on this roll."))
    hand.offers.append(helper.id)
    table.say(OFFERS_HELP(helper=helper, name=table.get(hand.actor, Character)))
    return roll.proceed(table)


class AcceptParams(Model):
    roll: Id = piece(Roll, _("Roll"))
    helper: Id = piece(Character, pgettext_lazy("skull_and_bones", "Helper"))


@resolver.action(_("Accept help"), id="accept_help")
def accept_help(table: Table[Options], params: AcceptParams) -> Model:
    """As the roller, let in someone who has offered to help."""
    roll = table.get(params.roll, Roll)
    hand = next((each for each in roll.hands if params.helper in each.offers), None)
    if hand is None:
        raise Refused(gettext("That choice is not open on this roll."))
    table.require_control(table.get(hand.actor, Character))
    hand.offers.remove(params.helper)
    enlist(table, hand, [params.helper])
    return roll.proceed(table)


@resolver.follow_up
def help_on_offer(view: View[Options], event: PastEvent) -> list[Choice]:
    if event.action not in HELPED_ROLLS or event.pending not in [head.id for head in view.heads(Roll)]:
        return []
    sides = [event.params[side] for side in ("attempt", "resistance") if side in event.params] or [event.params]
    rollers = [side.get("actor") for side in sides]
    party = view.all(Character, owned=True)
    helped = next((each for each in rollers if each in [character.id for character in party]), rollers[0])
    return [
        Choice(
            OFFER_HELP(name=each), "skull_and_bones.offer_help", {"roll": event.pending, "actor": each.id, "to": helped}
        )
        for each in party
        if each.owner == view.caller.id
        and not each.down
        and each.id not in (*rollers, *event.params.get("helpers", []))
    ]
