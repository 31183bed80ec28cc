"""The chat box with its slash commands, and the dialog for a whisper."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST
from django_htmx.http import reswap, retarget

from campaigns.engine import access, service
from campaigns.engine.store import CampaignStore
from campaigns.forms.form import messages_of
from campaigns.models import Member
from campaigns.pages.base import BAD_INPUT, Request, Response, at_table, done, in_drawer, once
from campaigns.table.addressees import AddressBook, Addressee
from campaigns.table.chat import GM_COMMANDS, WHISPER_COMMANDS, command_of
from campaigns.table.free_dice import names_a_figure, own_character
from systems.resolver import CharacterSheet, Invalid, Role, View, name_order, registry

ROLL_COMMANDS = ("r", "roll")


@require_POST
@at_table
def send(request: Request, member: Member) -> Response:
    """What is refused stays in the box, with the reason under it."""
    _require_voice(member)
    try:
        return _perform(request, member, lambda: _meaning(member, _typed(request)))
    except BAD_INPUT as problem:
        errors = render(request, "table/field.html#errors", {"errors": messages_of(problem)}, status=422)
        return retarget(reswap(errors, "innerHTML"), "#composer-errors")


@require_POST
@at_table
def whisper(request: Request, member: Member) -> Response:
    """It is opened by a POST too, so that the text that it takes over from the box is in no address or server log."""
    _require_voice(member)
    text, to = _typed(request), request.POST.getlist("to")
    if "open" in request.GET:
        with suppress(Invalid):
            to, text = _whispered(member, text) or (to, text)
        return _dialog(request, member, text, to, [])
    try:
        return _perform(request, member, lambda: _chosen_whisper(text, to))
    except BAD_INPUT as problem:
        gone = member.campaign.members.filter(removed=True, key__in=[key for key in to if key.isalnum()])
        errors = [_("{name} is no longer at this table.").format(name=each.name) for each in gone]
        return _dialog(request, member, text, to, errors or messages_of(problem))


def _require_voice(member: Member) -> None:
    access.require_role(member.person, registry.actions()["table.say"])


def _typed(request: Request) -> str:
    return request.POST.get("text", "").replace("\r\n", "\n").replace("\x00", "\ufffd")  # as a browser shows a NUL


def _perform(request: Request, member: Member, meaning: Callable[[], service.Request]) -> Response:
    """Names are read within `once`, so a message sent again gets its first answer, whoever has left since."""
    return done(once(request, member, lambda: service.perform(member, _voiced(request, member, meaning())).seq))


def _voiced(request: Request, member: Member, meant: service.Request) -> service.Request:
    if meant.action != "table.say" or not request.POST.get("speaker"):
        return meant
    if (speaker := _speaker(request, member)) is None:
        raise Invalid(_("Not sent: you can no longer speak as this character. Choose who speaks, under the chat box."))
    return replace(meant, params={**meant.params, "speaker": speaker.id})


def _speaker(request: Request, member: Member) -> CharacterSheet | None:
    key = request.POST.get("speaker", "")
    view = View[Any](CampaignStore(member.campaign), member.person, registry.TABLE)
    found = view.peek(key, CharacterSheet) if key and key.isprintable() else None
    return found if found and not found.head.deleted and found.controlled_by(member.person) else None


def _meaning(member: Member, text: str) -> service.Request:
    if whispered := _whispered(member, text):
        return _saying(whispered[1], to=whispered[0])
    match command_of(text):
        case None:
            return _saying(text)
        case name, expression if name in ROLL_COMMANDS:
            if not expression.strip():
                raise Invalid(_("Say which dice, as in: /r 2d6+3"))
            view: View[Any] = View(CampaignStore(member.campaign), member.person, registry.TABLE)
            actor = own_character(view, {}) if names_a_figure(expression) else None
            return service.Request("table.roll", {"expression": expression, "actor": actor}, from_page=True)
    raise Invalid(_("Not sent: the commands are /r 2d6+3 to roll, /w Alice to whisper, and /gm to whisper to the GM."))


def _whispered(member: Member, text: str) -> tuple[list[str], str] | None:
    """The `to` and `text` of a whisper that is written as a command."""
    match command_of(text):
        case name, rest if name in GM_COMMANDS:
            return [Role.GM.value], rest.lstrip(":,").strip()
        case name, rest if name in WHISPER_COMMANDS:
            gone = [Addressee(each.name, each.person, False) for each in member.campaign.members.filter(removed=True)]
            store = CampaignStore(member.campaign)
            seated = [Addressee(person.name, person) for person in store.people()]
            return AddressBook([*seated, *_characters(store, member), *gone]).read(rest)
    return None


def _chosen_whisper(text: str, to: list[str]) -> service.Request:
    if (command := command_of(text)) and command[0]:
        raise Invalid(_("Commands do not work here. Take “/{command}” out of the message.").format(command=command[0]))
    return _saying(text, to=to)


def _saying(text: str, **params: Any) -> service.Request:
    """A command on a later line would be read by whoever reads the first."""
    if not text.strip():
        raise Invalid(_("Write a message first."))
    if any((command := command_of(line)) and command[0] for line in text.strip().splitlines()[1:]):
        raise Invalid(_("Not sent: a command must start its own message."))
    return service.Request("table.say", {"text": text, **params}, from_page=True)


def _characters(store: CampaignStore, member: Member) -> list[Addressee]:
    """The characters that this member knows of, each with whoever plays it."""
    people = {person.id: person for person in store.people()}
    heads = View[Any](store, member.person, registry.TABLE).heads(CharacterSheet)
    return [Addressee(head.name, people[head.owner]) for head in heads if head.owner in people]


def _dialog(request: Request, member: Member, text: str, to: list[str], errors: list[str]) -> Response:
    store = CampaignStore(member.campaign)
    characters = _characters(store, member)
    others = [person for person in store.people() if person.id != member.key]
    listeners = [
        {
            "person": person,
            "plays": [each.name for each in characters if each.member == person],
            "chosen": not set(person.keys).isdisjoint(to),
        }
        for person in sorted(others, key=lambda person: (not person.is_gm, name_order(person.name)))
    ]
    context = {
        "title": _("Whisper"),
        "system": registry.TABLE,
        "text": text,
        "listeners": listeners,
        "speaker": request.POST.get("speaker", ""),
        "voice": speaker.head if (speaker := _speaker(request, member)) else None,
        "shared_with_gms": member.is_gm and any(person.is_gm for person in others),
        "errors": errors,
    }
    return in_drawer(request, "table/whisper_dialog.html", context, 422 if errors else 200)
