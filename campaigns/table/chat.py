"""Chat and whispers."""

import re
from collections.abc import Sequence
from typing import Annotated, Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from pydantic import Field, StringConstraints, ValidationError, ValidatorFunctionWrapHandler, field_validator

from campaigns.table.system import resolver
from systems.resolver import (
    EVERYONE,
    GM,
    Audience,
    Draft,
    Id,
    Invalid,
    Message,
    Model,
    Option,
    Person,
    Role,
    Table,
    View,
    field,
    fold,
    listed,
    name_order,
)

SAYS = Message("table.says", _("{name} says: “{text}”"))
WHISPERS = Message("table.whispers", _("{name} whispers to {listener}: “{text}”"))

WHISPER_COMMANDS, GM_COMMANDS = ("w", "whisper"), ("gm", "mj")
MOST_LISTENERS = 200

Speech = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=4000)]
Listeners = Annotated[list[Id], Field(min_length=1, max_length=MOST_LISTENERS)]

# Pasted text may start with marks that have no width, and some keyboards type a wide slash.
_COMMAND = re.compile(r"[\s\u200b-\u200f\u2060\ufeff]*[/\uff0f]([^\W\d_]*)(.*)", re.DOTALL)


def command_of(text: str) -> tuple[str, str] | None:
    """If the text starts with a slash: the letters after it, in lower case, and the rest."""
    found = _COMMAND.match(text)
    return (fold(found[1]), found[2]) if found else None


def _others(view: View[Model], draft: Draft) -> Sequence[Option]:
    people = sorted(view.people(), key=lambda person: name_order(person.name))
    return listed(person for person in people if person.id != view.caller.id)


class SayParams(Model):
    text: Speech = field(..., _("Message"), lines=3, public=True)
    to: Id | Listeners | None = field(None, _("Whisper to"), choices=_others, public=True)

    @field_validator("to", mode="wrap")
    @classmethod
    def _somebody(cls, given: Any, check: ValidatorFunctionWrapHandler) -> Any:
        """One message, where a union would give one for each of its branches."""
        try:
            return check(given)
        except ValidationError:
            raise ValueError(gettext("Choose who is to read this whisper.")) from None


@resolver.action(_("Say"), id="say")
def say(table: Table[Model], params: SayParams) -> None:
    """Write in the log. With `to` (a member's id, `gm` for every GM, or a list of these) it is a whisper.

    Text that starts with `/w`, `/whisper`, `/gm` or `/mj` is refused unless `to` or `secret` makes it private.
    """
    if params.to is not None:
        _whisper(table, params.text, [params.to] if isinstance(params.to, str) else params.to)
        return
    command = command_of(params.text)
    public = table.secrecy.audience.keys >= EVERYONE.keys
    if public and command and command[0] in (*WHISPER_COMMANDS, *GM_COMMANDS):
        message = gettext("This looks like a whisper, but everyone would read it. Say whom it is for, with “to”.")
        raise Invalid(message, field="text")
    table.say(SAYS(name=table.caller, text=params.text))


def _whisper(table: Table[Model], text: str, to: list[str]) -> None:
    """GMs share what they whisper, like their other secrets. A player's is only for those whom it names."""
    listeners = list(dict.fromkeys(person for key in to for person in _reached_by(table, key)))
    audience = Audience.of(table.caller.id, *to)
    table.secrecy.show_to(audience | GM if table.caller.is_gm else audience)
    if listeners:
        table.say(WHISPERS(name=table.caller, listener=listeners, text=text))
    else:  # the only GM, writing to the GMs
        table.say(SAYS(name=table.caller, text=text))


def _reached_by(table: Table[Model], key: str) -> list[Person]:
    if key == Role.GM:
        return [person for person in table.people() if person.is_gm and person.id != table.caller.id]
    if found := [person for person in table.people() if person.id == key]:
        return found
    raise Invalid(gettext("There is no such member."), field="to")
