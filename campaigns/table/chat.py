"""Chat, and the GM's whispers."""

from collections.abc import Sequence
from typing import Annotated

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from pydantic import StringConstraints

from campaigns.table.system import resolver
from systems.resolver import GM, Audience, Draft, Id, Invalid, Message, Model, Option, Table, View, field, fold, listed

SAYS = Message("table.says", _("{name} says: “{text}”"))
WHISPERS = Message("table.whispers", _("{name} whispers to {listener}: “{text}”"))

Speech = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=4000)]


def _listeners(view: View[Model], draft: Draft) -> Sequence[Option]:
    people = sorted(view.people(), key=lambda person: fold(person.name))
    return listed(person for person in people if not person.is_gm)


class SayParams(Model):
    text: Speech = field(..., _("Message"), lines=3, public=True)
    to: Id | None = field(None, _("Whisper to"), choices=_listeners, gm_only=True, public=True)


@resolver.action(_("Say"), id="say")
def say(table: Table[Model], params: SayParams) -> None:
    """Write in the log. The GM whispers to a member with `to`; a player whispers to the GM with `secret`."""
    if params.to is None:
        table.say(SAYS(name=table.caller, text=params.text))
        return
    listener = next((person for person in table.people() if person.id == params.to), None)
    if listener is None:
        raise Invalid(gettext("There is no such member."), field="to")
    table.secrecy.show_to(GM | Audience.of(listener.id))
    table.say(WHISPERS(name=table.caller, listener=listener, text=params.text))
