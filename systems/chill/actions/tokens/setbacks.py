"""Setbacks: passing mishaps that the GM buys with a dark token."""

from django.utils.translation import gettext_lazy as _

from systems.chill.actions.params import Payment, payment_field
from systems.chill.actions.tokens.payments import pay_several
from systems.chill.options import Options
from systems.chill.rules.tokens import PRICES
from systems.chill.system import resolver
from systems.resolver import Message, Model, ShortText, Table, Who, field

SETBACK = Message("chill.setback", _("A setback: {text}"), place="told")
SOME_SETBACK = Message("chill.some_setback", _("Something goes wrong."), place="told")


class SetbackParams(Model):
    text: ShortText = field("", _("What goes wrong"), help=_("No signal, a blown fuse, a flat tyre…"), public=True)
    pay: Payment = payment_field()


@resolver.action(_("Impose a setback"), id="setback", who=Who.GM, leaves_waiting=True)
def setback(table: Table[Options], params: SetbackParams) -> None:
    """Spend a dark token, or the GM's box on an envoy's history, on an ordinary and passing mishap."""
    table.say(SETBACK(text=params.text) if params.text else SOME_SETBACK())
    pay_several(table, None, params.pay, table.options[PRICES].setback)
