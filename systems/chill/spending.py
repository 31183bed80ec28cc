"""What a token buys outright: for the light, sensing the Unknown; for the dark, a setback."""

from __future__ import annotations

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.chill.character import ActorParams, Character
from systems.chill.payments import PAYMENT_HELP, TOKEN, Payment, actors_payments, pay, payments
from systems.chill.system import Options, resolver
from systems.chill.traits import Sense
from systems.resolver import (
    Message,
    Model,
    Refused,
    ShortText,
    Table,
    Who,
    field,
)

SENSES = Message("chill.senses", _("{name} senses the Unknown, with no roll."))
SETBACK = Message("chill.setback", _("A setback: {text}"))
SOME_SETBACK = Message("chill.some_setback", _("Something goes wrong."))


class SenseParams(ActorParams):
    pay: Payment = field(TOKEN, _("Pay with"), help=PAYMENT_HELP, choices=actors_payments)


@resolver.action(
    _("Sense the Unknown with no roll"), id="sense", stands_in_for=("chill.test", {"trait": Sense.UNKNOWN})
)
def sense(table: Table[Options], params: SenseParams) -> None:
    """Succeed at sensing the Unknown, for a token or a box. To roll it instead, `test` the trait `sense_unknown`."""
    character = table.get(params.actor, Character)
    if character.npc:
        raise Refused(gettext("Only an envoy can do this."))
    table.say(SENSES(name=character))
    pay(table, character, params.pay)


class SetbackParams(Model):
    text: ShortText = field("", _("What goes wrong"), help=_("No signal, a blown fuse, a flat tyre…"), public=True)
    pay: Payment = field(TOKEN, _("Pay with"), help=PAYMENT_HELP, choices=lambda view, draft: payments(view, None))


@resolver.action(_("Impose a setback"), id="setback", who=Who.GM)
def setback(table: Table[Options], params: SetbackParams) -> None:
    """Spend a dark token, or the GM's box on an envoy's history, on an ordinary and passing mishap."""
    table.say(SETBACK(text=params.text) if params.text else SOME_SETBACK())
    pay(table, None, params.pay)
