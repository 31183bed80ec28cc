"""Turning the tokens of the pool."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.chill.options import Options
from systems.chill.rules.tokens import Side
from systems.chill.sheets.tokens import Tokens, tokens_of
from systems.chill.system import resolver
from systems.resolver import Message, Model, Moment, Refused, Table, Who, field

TURNED_DARK = Message("chill.turned_dark", _("A light token turns dark."), place="quiet")
TURNED_LIGHT = Message("chill.turned_light", _("A dark token turns light."), place="quiet")


@resolver.on(Moment.SETUP)
def lay_out_tokens(table: Table[Options]) -> None:
    if table.one(Tokens) is None:
        table.add(Tokens())


def turn_if_any(table: Table[Options], side: Side) -> None:
    """Turns over a token that shows this side. With none, nothing happens."""
    tokens = tokens_of(table)
    if tokens.showing(side):
        tokens.turn(side)
        table.say(TURNED_DARK() if side is Side.LIGHT else TURNED_LIGHT())


def spend_token(table: Table[Options], side: Side) -> None:
    """Turns over a token that shows this side. With none, it refuses."""
    if not tokens_of(table).showing(side):
        raise no_token_left(side)
    turn_if_any(table, side)


def no_token_left(side: Side) -> Refused:
    return Refused(gettext("No light token is left.") if side is Side.LIGHT else gettext("No dark token is left."))


class TurnTokenParams(Model):
    side: Side = field(..., _("The side that it shows"), public=True)


@resolver.action(_("Turn a token"), id="turn_token", who=Who.GM)
def turn_token(table: Table[Options], params: TurnTokenParams) -> None:
    """Turn over one token that shows this side, for whatever the rules leave to the GM."""
    spend_token(table, params.side)
