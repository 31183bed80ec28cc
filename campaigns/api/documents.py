"""What answers carry. Each is built from what `campaigns.secrecy` lets its reader see."""

from __future__ import annotations

from typing import Any

from django.utils.translation import gettext
from pydantic import BaseModel

from campaigns.drawing.awaited import at_seat
from campaigns.engine.offers import Offer
from campaigns.engine.settings import settings_of
from campaigns.log.wording import as_text
from campaigns.models import Member
from campaigns.secrecy.pieces import SeenPiece
from systems.resolver import Role


class CampaignDocument(BaseModel):
    id: str
    name: str
    systems: list[str]
    options: dict[str, dict[str, Any]]
    typed_dice: bool
    hold_npc_rolls: bool
    member: str
    role: Role
    waiting: int = 0
    invite: str = ""


def campaign_document(member: Member) -> CampaignDocument:
    campaign, for_gm = member.campaign, {"invite": member.campaign.invite} if member.is_gm else {}
    waiting = len(at_seat(member))
    return CampaignDocument(
        id=campaign.id, member=member.key, role=Role(member.role), waiting=waiting, **settings_of(campaign), **for_gm
    )


class MemberDocument(BaseModel):
    id: str
    name: str
    role: Role
    real_dice: bool = False


def member_document(member: Member) -> MemberDocument:
    return MemberDocument(id=member.key, name=member.name, role=Role(member.role), real_dice=member.real_dice)


class Seat(BaseModel):
    token: str
    member: str
    campaign: str


class Link(BaseModel):
    url: str


class PieceDocument(BaseModel):
    id: str
    kind: str
    name: str
    owner: str | None
    hidden: bool
    version: int
    data: dict[str, Any]
    derived: dict[str, Any]
    warnings: list[str]


def piece_document(piece: SeenPiece) -> PieceDocument:
    return PieceDocument.model_validate(piece, from_attributes=True)


class Answer(BaseModel):
    action: str
    params: dict[str, Any]
    label: str


class OfferDocument(BaseModel):
    roll: str
    decision: str
    piece: str | None
    waits_for: str | None
    text: str
    lands: list[str]
    actions: list[Answer]


def offer_document(offer: Offer) -> OfferDocument:
    decision = offer.decision
    answers = [
        Answer(action=each.action, params=dict(each.params), label=as_text(each.label)) for each in decision.choices
    ]
    keep = Answer(action=offer.keep_action, params=offer.keep_params, label=str(decision.decline))
    lands = [as_text(line) for line in offer.lands]
    return OfferDocument(
        roll=offer.roll,
        decision=decision.key,
        piece=decision.by.id if decision.by else None,
        waits_for=offer.waits_for.id if offer.waits_for else None,
        text="\n".join([as_text(decision.prompt), *([gettext("If it stands:")] if offer.lands else []), *lands]),
        lands=lands,
        actions=[*answers, keep] if decision.decline else answers,
    )


class OddsDocument(BaseModel):
    outcomes: dict[str, str]
    text: str
    why: list[str]


class SystemDocument(BaseModel):
    id: str
    name: str
    description: str
    credit: str
    kinds: list[dict[str, Any]]
    actions: list[dict[str, Any]]
    queries: list[dict[str, Any]]
    options: dict[str, Any]
    ready_mades: list[dict[str, Any]]


class ProblemDocument(BaseModel):
    status: int
    code: str
    detail: str
    errors: dict[str, list[str]]
    dice: list[int] = []
    labels: list[str] = []
    questions: dict[str, str] = {}
