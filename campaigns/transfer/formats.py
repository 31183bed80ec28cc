"""The shape of a campaign file. It is stored data: any change but a new optional key is a new version."""

from __future__ import annotations

import re
from typing import Annotated, Any, Literal

from django.utils.translation import gettext
from pydantic import AfterValidator, AwareDatetime, Field, StringConstraints, ValidationInfo, field_validator

from campaigns.transfer.option_schemas import OptionSchemas
from systems.resolver import Model, Name, Role

FORMAT, VERSION = "tablee.campaign", 2
WITHOUT_PICTURES = 1
"""The version that is written when it is enough, so that an older Tablée can read the file."""
MAX_BYTES = 256 * 1024 * 1024
MAX_SEQ = 2**53

Key = Annotated[str, StringConstraints(pattern=r"^[-A-Za-z0-9_]{1,32}$")]
Code = Annotated[str, StringConstraints(pattern=r"^[a-z0-9_.]{1,100}$")]
Seq = Annotated[int, Field(ge=1, le=MAX_SEQ)]
Label = Annotated[str, StringConstraints(max_length=100)]

_READER = re.compile("|".join([*Role, "[0-9a-f]{16}"]))


def _reader(key: str) -> str:
    """A role or a member's id. A misspelt role would pass for a member, and hide the entry from those it is for."""
    if not _READER.fullmatch(key):
        raise ValueError(gettext("Choose one of: {values}.").format(values=", ".join(f"'{role}'" for role in Role)))
    return key


class StoredPiece(Model):
    id: Key
    kind: Code
    name: Label
    hidden: bool
    deleted: bool
    version: int = Field(ge=1, le=2**30)
    data_version: int = Field(ge=1)
    data: dict[str, Any]


class StoredPicture(Model):
    id: Key
    data: str = Field(description="A WebP file, in base64.")


class Shown(Model):
    audience: list[Annotated[Key, AfterValidator(_reader)]] = Field(fail_fast=True)


class Values(Shown):
    all: dict[str, Any]
    public: dict[str, Any]


class Params(Values):
    pieces: list[Key] = Field(fail_fast=True)
    purpose: Annotated[str, StringConstraints(max_length=200)] | None = None
    follows: Seq | None = None
    overtaken: list[Key] | None = None
    modifiers: list[Key] | None = None


class StoredDie(Shown):
    sides: int
    value: int
    typed: bool


class StoredLine(Shown):
    code: Code
    values: dict[str, Any]


class SettingChange(Shown):
    piece: None
    options_schema: int = Field(1, alias="schema", ge=1)
    field: Name
    before: Any
    after: Any


class PieceChange(Shown):
    piece: Key
    kind: Code
    name: Label
    data_version: int = Field(alias="schema")
    field: Name
    before: Any
    after: Any
    derived: bool = False
    word: str | None = None
    gauge: tuple[Label, int] | None = None


class StoredEvent(Shown):
    seq: Seq
    action: Code
    author: Key
    author_name: Label
    at: AwareDatetime
    params: Params
    result: Values
    dice: list[StoredDie] = Field(fail_fast=True)
    lines: list[StoredLine] = Field(fail_fast=True)
    changes: list[PieceChange | SettingChange] = Field(fail_fast=True)
    pending: Key | Literal[""]
    undoes: Seq | None
    undoable: bool
    by_hand: bool

    @field_validator("params")
    @classmethod
    def _undoes_seqs(cls, params: Params, info: ValidationInfo) -> Params:
        """An undo may list, as `entries`, the other events that it takes back."""
        entries = params.all.get("entries", []) if info.data.get("action") == "table.undo" else []
        if not isinstance(entries, list) or not all(type(seq) is int and 1 <= seq <= MAX_SEQ for seq in entries):
            raise ValueError(gettext("This value is not valid."))
        return params


class CampaignFile(Model):
    format: Literal["tablee.campaign"]
    version: Literal[1, 2]
    settings: dict[str, Any]
    option_schemas: OptionSchemas = {}
    pieces: list[StoredPiece]
    events: list[StoredEvent]
    pictures: list[StoredPicture] = []
    stars: list[Seq] = Field([], fail_fast=True, description="The `seq` of each starred event.")
