"""What requests may carry."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import IO, Annotated, Any

from django.conf import settings
from django.utils.translation import gettext as _
from pydantic import Field
from rest_framework.parsers import BaseParser

from campaigns.engine.acting import Purpose
from campaigns.transfer.files import refuse_constant
from systems.resolver import Id, Model, Name
from systems.resolver.values.refusals import Problem, TooLarge

MAX_SEQ = 2**62


class JsonParser(BaseParser):
    """DRF's own parser reads a body of any size, and lets a deeply nested one raise."""

    media_type = "application/json"

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> Any:
        limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        body = stream.read(limit + 1)
        if len(body) > limit:
            raise TooLarge(_("A request may hold at most {limit} bytes.").format(limit=limit))
        try:
            return json.loads(body, parse_constant=refuse_constant)
        except (ValueError, RecursionError):
            raise Problem(_("The body is not valid JSON.")) from None


Expectations = Annotated[dict[Id, dict[str, Any]], Field(max_length=100)]


class Question(Model):
    params: dict[str, Any] = {}


class OddsQuestion(Question):
    modifiers: list[Id] = Field([], max_length=100, description="The ids of the optional modifiers that are ticked.")


class Envelope(OddsQuestion):
    dice: list[int] | None = Field(None, max_length=1000, description="Faces read from real dice, in order.")
    keep: bool = Field(False, description="Settle at once, declining every choice that the caller may make.")
    secret: bool = Field(False, description="Only the author and the GM see the event.")
    expect: Expectations = Field({}, description="By piece, values that its data must still hold.")
    purpose: Purpose = Field("", description="What it is for, shown on its entry.")
    ask: bool = Field(False, description="Like the pages, ask before a choice lapses, and wait for others' real dice.")
    confirmed: list[Id] = Field([], max_length=100, description="The keys of the `questions` that you agree to.")


class Undoing(Model):
    whole: bool = Field(False, description="Undo every entry of the roll that this one belongs to, as one event.")


class NewPiece(Model):
    kind: Name
    name: Name
    owner: Id | None = None
    hidden: bool = False
    data: dict[str, Any] = {}


NewName = Annotated[Name, Field(default_factory=str)]
"""It may be left out. A plain default would be published in the schema, which refuses an empty name."""


class PiecePatch(Model):
    name: NewName
    owner: Id | None = None
    hidden: bool = False
    data: dict[str, Any] = {}
    expect: Expectations = {}


class CampaignPatch(Model):
    name: NewName
    systems: list[str] = []
    options: dict[str, dict[str, Any]] = {}
    typed_dice: bool = True
    hold_npc_rolls: bool = False


class JoinRequest(Model):
    invite: Name
    name: Name
    spectator: bool = False
