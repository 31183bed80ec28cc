"""Paying for something: with a token, or with a motivation or history box in its place."""

from __future__ import annotations

from typing import Annotated, TypeAlias, TypeVar

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from pydantic import StringConstraints

from systems.chill.character import Character
from systems.chill.sheet_parts import Memory, drafted
from systems.chill.system import Options
from systems.chill.tokens import Side, pool, spend_token
from systems.resolver import (
    Draft,
    Message,
    Option,
    Refused,
    Table,
    View,
)

TICKED_MOTIVATION = Message("chill.ticked_motivation", _("{name} draws on their motivation."))
TICKED_HISTORY = Message("chill.ticked_history", _("{name} draws on their history: {memory}."))
GM_TICKED_HISTORY = Message("chill.gm_ticked_history", _("The GM turns the history of {name} against them: {memory}."))

Box = TypeVar("Box")

TOKEN = "token"
Payment: TypeAlias = Annotated[str, StringConstraints(pattern=r"^(token|motivation|history(:[0-9]{1,2}(:[\w-]+)?)?)$")]
PAYMENT_HELP = _("A token, or a box that stands in for one.")


def free_boxes(view: View[Options], character: Character | None) -> list[Option]:
    """An envoy has their own motivation and history. The dark side has the GM's box on every envoy's history."""
    if character is None or character.npc:
        return [
            Option(f"history:{number}:{envoy.id}", f"{envoy.name} · {memory.text}")
            for envoy in view.all(Character, owned=True)
            for number, memory in enumerate(envoy.history)
            if not memory.used_by_gm
        ]
    motivation = character.motivation
    return [
        *([Option("motivation", gettext("Motivation"))] if motivation.text and not motivation.used else []),
        *(
            Option(f"history:{number}", memory.text)
            for number, memory in enumerate(character.history)
            if not memory.used_by_player
        ),
    ]


def payments(view: View[Options], character: Character | None) -> list[Option]:
    side = Side.of(character)
    label = gettext("A light token") if side is Side.LIGHT else gettext("A dark token")
    return [*([Option(TOKEN, label)] if pool(view).showing(side) else []), *free_boxes(view, character)]


def actors_payments(view: View[Options], draft: Draft) -> list[Option]:
    character = drafted(view, draft)
    return payments(view, character) if character else []


def pay(table: Table[Options], character: Character | None, payment: str) -> None:
    if payment == TOKEN:
        spend_token(table, Side.of(character))
    elif payment == "motivation":
        if character is None or character.npc or not character.motivation.text or character.motivation.used:
            raise Refused(gettext("There is no motivation box to tick."))
        character.motivation.used = True
        table.say(TICKED_MOTIVATION(name=character))
    elif character is None or character.npc:
        envoy, memory = _gms_memory(table, payment)
        memory.used_by_gm = True
        table.say(GM_TICKED_HISTORY(name=envoy, memory=memory.text), to=envoy.readers())
    else:
        memory = _first_free([each for each in _named(character, payment) if not each.used_by_player])
        memory.used_by_player = True
        table.say(TICKED_HISTORY(name=character, memory=memory.text), to=character.readers())


def _named(character: Character, payment: str) -> list[Memory]:
    """`history` is any entry, `history:N` the one at that place, and `history:N:ID` the same on that sheet."""
    _history, *place = payment.split(":")
    if place[1:] not in ([], [character.id]):
        return []
    return character.history[int(place[0]) :][:1] if place else character.history


def _gms_memory(table: Table[Options], payment: str) -> tuple[Character, Memory]:
    if not table.caller.is_gm:
        raise Refused(gettext("Only the GM ticks the GM's boxes."))
    envoys = [character for character in table.all(Character) if not character.npc]
    return _first_free([(envoy, each) for envoy in envoys for each in _named(envoy, payment) if not each.used_by_gm])


def _first_free(boxes: list[Box]) -> Box:
    if not boxes:
        raise Refused(gettext("There is no history box to tick."))
    return boxes[0]
