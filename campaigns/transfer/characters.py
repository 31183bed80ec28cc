"""One character as a file, to be taken to another table."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, Literal

from django.db import transaction
from django.utils.translation import gettext as _
from pydantic import BaseModel, Field

from campaigns import paths
from campaigns.engine import access, service
from campaigns.engine.store import CampaignStore, schema_of
from campaigns.models import Member
from campaigns.pictures import decoding, keeping
from campaigns.pictures.uses import pictures_in, uses_of
from campaigns.secrecy.pieces import see_piece
from campaigns.table.own_rules.gauges import seen_on
from campaigns.transfer import pictures
from campaigns.transfer.files import read_document
from campaigns.transfer.formats import WITHOUT_PICTURES, Code, StoredPicture, StoredPiece
from campaigns.transfer.restore import checked_piece
from systems.resolver import CharacterSheet, Forbidden, Invalid, Model, Name, View, registry
from systems.resolver.pieces.sheets import takes_gauges
from systems.resolver.values.fields import shapes_along
from systems.resolver.values.validation import validate

FORMAT, VERSION = "tablee.character", 2
MAX_BYTES = 1024 * 1024
PICTURE_BYTES = MAX_BYTES // 2
"""For all its pictures, before base64."""


class CharacterFile(Model):
    format: Literal["tablee.character"]
    version: Literal[1, 2]
    kind: Code
    name: Name
    hidden: bool = False
    data_version: int = Field(ge=1)
    data: dict[str, Any]
    pictures: list[StoredPicture] = Field([], max_length=50)


def export_character(member: Member, piece: str, before_decoding: Callable[[], None] = lambda: None) -> CharacterFile:
    seen = see_piece(CampaignStore(member.campaign), piece, member.person)
    if not (seen.is_character and seen.controlled):
        raise Forbidden(_("You can export only a character that you play."))
    file: dict[str, Any] = {"format": FORMAT, "version": WITHOUT_PICTURES, "kind": seen.kind, "name": seen.name}
    file |= {"hidden": seen.hidden, "data_version": schema_of(seen.model), "data": seen.data}
    if carried := list(_pictures_to_carry(member, sorted(pictures_in(seen.sheet)), before_decoding)):
        file |= {"version": VERSION, "pictures": carried}
    return CharacterFile.model_validate(file)


def _pictures_to_carry(member: Member, keys: list[str], before_decoding: Callable[[], None]) -> Iterator[StoredPicture]:
    for key in keys:
        content, most = pictures.large_of(member.campaign_id, key), PICTURE_BYTES // len(keys)
        if content and len(content) > most:
            before_decoding()
            content = decoding.prepare(content, most).large
        if content:
            yield pictures.written(key, content)


def import_character(member: Member, content: bytes, before_decoding: Callable[[], None] = lambda: None) -> str:
    """Returns its new id. It is made like any other piece, so a player's is their own."""
    access.require_role(member.person, registry.actions()["table.create"])
    file = validate(CharacterFile, read_document(content, FORMAT, VERSION, MAX_BYTES))
    given = file.model_dump(exclude={"format", "version", "pictures"})
    data = checked_piece(StoredPiece(id="new", deleted=False, version=1, **given)).data
    kind = registry.kinds()[file.kind]
    if not issubclass(kind, CharacterSheet):
        raise Invalid(_("{name} is not the right kind of piece for this.").format(name=file.name), field="kind")
    if (game := registry.games().get(registry.system_of(file.kind))) and game.id not in member.campaign.systems:
        why = _("This character is made for another game: {game}.")
        raise Invalid(why.format(game=game.name), field="kind")
    data = paths.filtered(data, lambda path: _travels(kind, path, member))
    if takes_gauges(kind):
        data["gauges"] = _gauges_here(member, kind, data)
    used = {use.path: use.picture for use in uses_of(kind.model_validate(data))}
    carried = _pictures_carried(file, set(used.values()), before_decoding)
    with transaction.atomic():
        kept = {key: keeping.keep(member.campaign_id, member.key, sizes) for key, sizes in carried.items()}
        for path, key in used.items():
            if paths.read(data, path) == key:
                paths.write(data, path, kept.get(key))
        params = {"kind": file.kind, "name": file.name, "hidden": file.hidden and member.is_gm, "data": data}
        event = service.perform(member, service.Request("table.create", params))
    made: str = event.result["all"]["pieces"][0]
    return made


def _pictures_carried(
    file: CharacterFile, used: set[str], before_decoding: Callable[[], None]
) -> dict[str, decoding.Sizes]:
    carried = {}
    for number, picture in enumerate(file.pictures):
        if picture.id in used and picture.id not in carried:
            before_decoding()
            try:
                carried[picture.id] = pictures.read(picture)
            except Invalid as problem:
                raise problem.under(f"pictures.{number}") from None
    return carried


def _gauges_here(member: Member, kind: type[CharacterSheet], data: dict[str, Any]) -> dict[str, int]:
    """Those of its gauges that this table has too, as it has if it loaded the same house rules."""
    sheet = kind.model_validate(data)
    sheet.head.owner = None if member.is_gm else member.key
    here = {each.id for each in seen_on(View(CampaignStore(member.campaign), member.person, registry.TABLE), sheet)}
    return {key: value for key, value in sheet.gauges.items() if key in here and value is not None}


def _travels(kind: type[BaseModel], path: str, member: Member) -> bool:
    """Links to other pieces stay behind, and so does what a player may not set."""
    return not any(
        each.about.refers_to or (each.about.gm_only and not member.is_gm) for each in shapes_along(kind, path)
    )
