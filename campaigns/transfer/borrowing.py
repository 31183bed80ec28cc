"""Copying foes, pages, random tables and encounters from another campaign that one runs."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from pydantic import BaseModel

from campaigns.engine import access
from campaigns.engine.ledger import commit
from campaigns.engine.store import CampaignStore, locked
from campaigns.models import Event, Member
from campaigns.pictures.copying import copy_pictures
from campaigns.pictures.uses import pictures_in, with_pictures
from campaigns.table.encounters.sheet import Encounter
from campaigns.table.notebook.pages import Page
from campaigns.table.random_tables.sheet import RandomTable
from systems.resolver import (
    CharacterSheet,
    Id,
    Invalid,
    Message,
    Missing,
    Model,
    Role,
    Sheet,
    Table,
    View,
    field,
    registry,
)
from systems.resolver.pieces.sheets import takes_gauges
from systems.resolver.values.fields import Shape, shapes

COPIED = Message("table.copied", _("Copied from another campaign: {names}."), place="quiet")
MOST_COPIED = 500


class Borrowing(Model):
    campaign: Id = field(..., _("Campaign"))
    pieces: list[Id] = field(..., _("Selection"), max_length=MOST_COPIED)


def other_seats(member: Member) -> QuerySet[Member]:
    """Their seats as GM, at their other campaigns."""
    seats = Member.objects.seated().select_related("campaign").filter(user=member.user_id, role=Role.GM)
    return seats.exclude(campaign=member.campaign_id)


def view_of(member: Member, campaign: str) -> View[Any]:
    """A campaign that they do not run answers like one that does not exist."""
    seat = other_seats(member).filter(campaign=campaign).first()
    if seat is None:
        raise Missing(field="campaign")
    return View(CampaignStore(seat.campaign), seat.person, registry.TABLE)


def can_be_copied(sheet: Sheet) -> bool:
    if isinstance(sheet, CharacterSheet):
        return not sheet.for_a_player
    return isinstance(sheet, Page | RandomTable | Encounter)


@transaction.atomic
def copy(member: Member, wanted: Borrowing) -> Event:
    """One event, whose result lists the copies. All arrive hidden, and the GM's."""
    store, member = locked(member)
    access.require_gm(member.person)
    originals = _originals(view_of(member, wanted.campaign), wanted.pieces)
    table: Table[Any] = Table(store, member.person, registry.TABLE)
    copies = {each.id: _add_copy(table, each) for each in originals}
    fields = [found for each in copies.values() for found in _fields(each)]
    pictures = copy_pictures(wanted.campaign, member.campaign_id, set().union(*map(pictures_in, copies.values())))
    pieces = {old: each.id for old, each in copies.items()}
    for model, name, shape in fields:
        if shape.about.picture or shape.about.refers_to:
            _relink(model, name, pictures if shape.about.picture else pieces)
    for each in copies.values():
        if isinstance(each, Page):
            each.text, each.secrets = with_pictures(each.text, pictures), with_pictures(each.secrets, pictures)
        _check(table, each)
    table.say(COPIED(names=list(copies.values())))
    return commit(store, table, "table.copy", result=Copies(pieces=list(pieces.values())), by_hand=True)


class Copies(Model):
    pieces: list[str]


def _originals(source: View[Any], wanted: Sequence[str]) -> list[Sheet]:
    """With the foes of each encounter, less any that a player has."""
    store: Any = source.store
    store.preload(wanted)
    chosen = source.find_all(wanted, Sheet)
    if len(chosen) < len(set(wanted)):
        raise Missing(field="pieces")
    if not chosen:
        raise Invalid(gettext("Choose at least {limit}.").format(limit=1), field="pieces")
    if odd := next((each for each in chosen if not can_be_copied(each)), None):
        raise Invalid(gettext("{name} is not the right kind of piece for this.").format(name=odd.name), field="pieces")
    held = [foe for each in chosen if isinstance(each, Encounter) for foe in each.pieces]
    store.preload(held)
    foes = [each for each in source.find_all(held, Sheet) if not each.owner and each.id not in wanted]
    return [*chosen, *foes]


def _add_copy(table: Table[Any], original: Sheet) -> Sheet:
    system = registry.system_of(original.kind)
    if system not in table.store.systems():
        message = gettext("{name} is for {game}, which this campaign does not play.")
        raise Invalid(message.format(name=original.name, game=registry.games()[system].name), field="pieces")
    left_behind = {
        "archived",
        "offered",
        "shown_to",
        "former_names",
        *(["gauges"] if takes_gauges(type(original)) else []),
    }
    data = {name: value for name, value in original.model_dump(mode="json").items() if name not in left_behind}
    return table.add(type(original).model_validate(data), original.name, hidden=not isinstance(original, Encounter))


def _fields(model: BaseModel) -> Iterator[tuple[BaseModel, str, Shape]]:
    for name, shape in shapes(type(model)).items():
        yield model, name, shape
        value = getattr(model, name)
        for item in value if isinstance(value, list) else [value]:
            if isinstance(item, BaseModel):
                yield from _fields(item)


def _relink(model: BaseModel, name: str, new_ids: Mapping[str, str]) -> None:
    """A link to what stays behind is dropped."""
    value = getattr(model, name)
    if isinstance(value, list):
        value = [new_ids[each] for each in value if each in new_ids]
    elif isinstance(value, dict):
        value = {new_ids[key]: each for key, each in value.items() if key in new_ids}
    else:
        value = new_ids.get(value, type(model).model_fields[name].default)
    setattr(model, name, value)


def _check(table: Table[Any], sheet: Sheet) -> None:
    """This table's house rules may not allow what the other's did."""
    try:
        with table.playing(registry.system_of(sheet.kind)):
            sheet.check_edit(table)
    except Invalid as problem:
        why = gettext("{name} does not fit this campaign. {why}")
        raise Invalid(why.format(name=sheet.name, why=problem.detail), field="pieces") from None
