"""One character as a file, to be taken to another table."""

from __future__ import annotations

from typing import Any, Literal

from django.utils.translation import gettext as _
from pydantic import BaseModel, Field

from campaigns import paths
from campaigns.engine import access, service
from campaigns.engine.store import CampaignStore, schema_of
from campaigns.models import Member
from campaigns.secrecy.pieces import see_piece
from campaigns.table.own_rules.gauges import seen_on
from campaigns.transfer.files import read_document
from campaigns.transfer.formats import Code, StoredPiece
from campaigns.transfer.restore import checked_piece
from systems.resolver import CharacterSheet, Forbidden, Invalid, Model, Name, View, registry
from systems.resolver.pieces.sheets import takes_gauges
from systems.resolver.values.fields import shapes_along
from systems.resolver.values.validation import validate

FORMAT, VERSION = "tablee.character", 1
MAX_BYTES = 1024 * 1024


class CharacterFile(Model):
    format: Literal["tablee.character"]
    version: Literal[1]
    kind: Code
    name: Name
    hidden: bool = False
    data_version: int = Field(ge=1)
    data: dict[str, Any]


def export_character(member: Member, piece: str) -> CharacterFile:
    seen = see_piece(CampaignStore(member.campaign), piece, member.person)
    if not (seen.is_character and seen.controlled):
        raise Forbidden(_("You can export only a character that you play."))
    head = {"format": FORMAT, "version": VERSION, "kind": seen.kind, "name": seen.name, "hidden": seen.hidden}
    return CharacterFile.model_validate(head | {"data_version": schema_of(seen.model), "data": seen.data})


def import_character(member: Member, content: bytes) -> str:
    """Returns its new id. It is made like any other piece, so a player's is their own."""
    access.require_role(member.person, registry.actions()["table.create"])
    file = validate(CharacterFile, read_document(content, FORMAT, VERSION, MAX_BYTES))
    given = file.model_dump(exclude={"format", "version"})
    data = checked_piece(StoredPiece(id="new", deleted=False, version=1, **given)).data
    kind = registry.kinds()[file.kind]
    if not issubclass(kind, CharacterSheet):
        raise Invalid(_("{name} is not the right kind of piece for this.").format(name=file.name), field="kind")
    data = paths.filtered(data, lambda path: _travels(kind, path, member))
    if takes_gauges(kind):
        data["gauges"] = _gauges_here(member, kind, data)
    params = {"kind": file.kind, "name": file.name, "hidden": file.hidden and member.is_gm, "data": data}
    event = service.perform(member, service.Request("table.create", params))
    made: str = event.result["all"]["pieces"][0]
    return made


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
