"""An event as the API and the streams send it."""

from __future__ import annotations

from datetime import datetime
from typing import Any

from pydantic import BaseModel

from campaigns.log.change_wording import explanation, reasons
from campaigns.log.wording import as_text
from campaigns.secrecy.events import SeenEvent


class Die(BaseModel):
    sides: int
    value: int
    typed: bool


class Change(BaseModel):
    piece: str | None
    field: str
    before: Any
    after: Any


class EventDocument(BaseModel):
    seq: int
    action: str
    author: str | None
    at: datetime
    params: dict[str, Any]
    result: dict[str, Any]
    dice: list[Die]
    changes: list[Change]
    text: str
    why: list[str]
    pending: str | None
    undoes: int | None
    secret: bool
    purpose: str


def event_document(event: SeenEvent) -> EventDocument:
    worded = {"text": "\n".join(map(as_text, explanation(event))), "why": list(map(as_text, reasons(event)))}
    return EventDocument.model_validate(vars(event) | worded)
