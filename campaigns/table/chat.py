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
    CharacterSheet,
    Draft,
    Id,
    Invalid,
    Line,
    Message,
    Model,
    Option,
    Person,
    Role,
    Table,
    View,
    actor,
    field,
    fold,
    listed,
    name_order,
)

SAYS = Message("table.says", _("{name} says: “{text}”"))
WHISPERS = Message("table.whispers", _("{name} whispers to {listener}: “{text}”"))
A_VOICE = Message("table.a_voice", _("A voice"))
WHOSE_VOICE = Message("table.whose_voice", _("It is {name}, whose name stays hidden from the others."))

WHISPER_COMMANDS, GM_COMMANDS = ("w", "whisper"), ("gm", "mj")
MOST_LISTENERS = 200

Speech = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=4000)]
Listeners = Annotated[list[Id], Field(min_length=1, max_length=MOST_LISTENERS)]
Voice = Person | CharacterSheet | Line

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
    speaker: Id | None = actor(CharacterSheet, _("Speak as"), None)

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
    `speaker` is a character that the caller controls. A hidden one is "a voice" to those who do not know of it.
    """
    speaker = table.get(params.speaker, CharacterSheet) if params.speaker else None
    unseen = speaker if speaker and not speaker.known_to().keys >= EVERYONE.keys else None
    name = A_VOICE() if unseen else speaker or table.caller
    if unseen:
        table.secrecy.seal(unseen.known_to())
        # Naming it has kept the event from those who are to hear it. What a trigger says keeps the trigger's audience.
        if table.action == "table.say" and not table.secrecy.asked_for:
            table.secrecy.show_to(EVERYONE)
    if params.to is None:
        _say_aloud(table, name, params.text)
    else:
        _whisper(table, name, params.text, [params.to] if isinstance(params.to, str) else params.to)
    if unseen:
        table.say(WHOSE_VOICE(name=unseen))


def _say_aloud(table: Table[Model], name: Voice, text: str) -> None:
    command = command_of(text)
    public = table.secrecy.audience.keys >= EVERYONE.keys
    if public and command and command[0] in (*WHISPER_COMMANDS, *GM_COMMANDS):
        message = gettext("This looks like a whisper, but everyone would read it. Say whom it is for, with “to”.")
        raise Invalid(message, field="text")
    table.say(SAYS(name=name, text=text))


def _whisper(table: Table[Model], name: Voice, text: str, to: list[str]) -> None:
    """GMs share what they whisper, like their other secrets. A player's is only for those whom it names."""
    listeners = list(dict.fromkeys(person for key in to for person in _reached_by(table, key)))
    audience = Audience.of(table.caller.id, *to)
    table.secrecy.show_to(audience | GM if table.caller.is_gm else audience)
    if listeners:
        table.say(WHISPERS(name=name, listener=listeners, text=text))
    else:  # the only GM, writing to the GMs
        table.say(SAYS(name=name, text=text))


def _reached_by(table: Table[Model], key: str) -> list[Person]:
    if key == Role.GM:
        return [person for person in table.people() if person.is_gm and person.id != table.caller.id]
    if found := [person for person in table.people() if person.id == key]:
        return found
    raise Invalid(gettext("There is no such member."), field="to")
