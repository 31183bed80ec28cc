"""The params that several actions share."""

from typing import Annotated, Any, TypeAlias

from django.utils.translation import gettext_lazy as _
from pydantic import StringConstraints

from systems.chill.sheets.character import Character
from systems.chill.sheets.rows import MAX_ROWS
from systems.resolver import Id, Model, Name, actor, field

TOKEN = "token"
MOTIVATION = "motivation"
Payment: TypeAlias = Annotated[str, StringConstraints(pattern=r"^(token|motivation|history(:[0-9]{1,2}(:[\w-]+)?)?)$")]
"""`history` is the first free box, `history:N` that of entry N, from 0, and `history:N:ID` the same on that sheet."""

_PAYMENT_HELP = _("A token, or a box that stands in for one.")


def payment_field() -> Any:
    """The param that says how something that costs a token is paid for."""
    return field(TOKEN, _("Pay with"), help=_PAYMENT_HELP)


class ActorParams(Model):
    actor: Id = actor(Character, _("Character"))


class Circumstances(Model):
    """What any roll may add to its trait."""

    modifier: int = field(0, _("Difficulty"), ge=-200, le=200, term=True)
    edges: list[Name] = field(list, _("Edges that apply"), max_length=MAX_ROWS)
    drawbacks: list[Name] = field(list, _("Drawbacks that apply"), max_length=MAX_ROWS)
    effort: bool = field(False, _("This is an effort, with an open injury"))
    boost: Payment | None = field(None, _("Boost before the roll"), help=_PAYMENT_HELP, more=True)


class RollParams(Circumstances):
    """The base of every action that starts a roll."""

    actor: Id = actor(Character, _("Character"))
