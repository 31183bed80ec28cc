"""Who sits at a campaign: joining, roles, personal links and leaving. Each change is logged, and none is undone."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.engine import access
from campaigns.engine.ledger import PRESENCE, commit, ring
from campaigns.engine.store import CampaignStore, locked
from campaigns.keys import digest, new_secret
from campaigns.models import ApiToken, Campaign, Claim, ClaimState, DiscordLink, Member, User
from systems.resolver import (
    Forbidden,
    Invalid,
    Line,
    Message,
    Missing,
    Model,
    Name,
    Refused,
    Role,
    Sheet,
    Table,
    field,
    fold,
    registry,
)
from systems.resolver.values.validation import validate

JOINED = Message("table.joined", _("{name} joins the table."), place="quiet")
LEFT = Message("table.left", _("{name} leaves the table."), place="quiet")
NEW_ROLE = Message("table.new_role", _("{name} has a new role: {role}."), place="quiet")
RENAMED = Message("table.renamed", _("{before} is now called {name}."), place="quiet")
NEW_BROWSER = Message("table.new_browser", _("{name} is back, through a personal link."), place="quiet")

MAX_MEMBERS = 200
RESENT_WITHIN = timedelta(minutes=10)


class Joining(Model):
    name: Name = field(..., _("Your name"))
    spectator: bool = field(False, _("I only want to watch"))


class MemberPatch(Model):
    name: Name | None = field(None, _("Name"))
    role: Role | None = field(None, _("Role"))
    real_dice: bool | None = field(None, _("I roll real dice"))


def _log(store: CampaignStore, author: Member, line: Line, table: Table[Any] | None = None) -> None:
    table = table or Table(store, author.person, registry.TABLE)
    table.say(line)
    commit(store, table, "table.membership", undoable=False)


def invited_to(invite: str, *, lock: bool = False) -> Campaign:
    campaigns = Campaign.objects.select_for_update(no_key=True) if lock else Campaign.objects.all()
    if campaign := campaigns.filter(invite=invite).first():
        return campaign
    raise Missing(gettext("This invitation is no longer valid. Ask the GM for a new link."))


def namesake(campaign: Campaign, name: str, key: str | None) -> Member | None:
    """Whoever already has this name, unless it is the guest whom the same `key` has just seated."""
    seats = campaign.members.seated()
    if key and seats.filter(user__username=User.guest_name(key)).exists():
        return None
    return next((seat for seat in seats if fold(seat.name) == fold(name)), None)


@transaction.atomic
def join(invite: str, joining: Joining, user: User | None, key: str | None = None) -> Member:
    """Someone who already has a seat gets it back. A name that is in use gets a number.

    With no user, a guest account is made: only one, for a `key` that comes again soon after.
    """
    campaign = invited_to(invite, lock=True)
    seats = campaign.members.seated()
    user = user or _guest(key)
    if seat := seats.filter(user=user).first():
        return seat
    if seats.count() >= MAX_MEMBERS:
        raise Refused(gettext("This table is full."))
    role = Role.SPECTATOR if joining.spectator else Role.PLAYER
    member = campaign.members.create(user=user, name=_free_name(joining.name, seats), role=role)
    _log(CampaignStore(campaign), member, JOINED(name=member.person))
    return member


def _guest(key: str | None) -> User:
    """A key opens its guest's account, so it does only for as long as a form may take to be sent again."""
    made = User.objects.filter(username=User.guest_name(key), is_guest=True).first() if key else None
    if made and timezone.now() - made.date_joined < RESENT_WITHIN:
        return made
    return User.new_guest(None if made else key)


def _free_name(name: str, others: Iterable[Member]) -> str:
    taken = {fold(member.name) for member in others}
    names = (name, *(f"{name[:95]} {number}" for number in range(2, len(taken) + 2)))
    return next(each for each in names if fold(each) not in taken)


def _seat(store: CampaignStore, key: str) -> Member:
    if seat := next((member for member in store.members if member.key == key), None):
        return seat
    raise Missing


@transaction.atomic
def update(caller: Member, key: str, given: Any) -> Member:
    """Anyone changes their own name, and whether they roll real dice. The GM changes anyone's, and roles."""
    store, caller = locked(caller)
    member, patch = _seat(store, key), validate(MemberPatch, given)
    if member != caller or patch.role not in (None, member.role):
        access.require_gm(caller.person)
    if patch.name not in (None, member.name):
        others = (other for other in store.members if other != member)
        before, member.name = member.name, _free_name(str(patch.name), others)
        _log(store, caller, RENAMED(before=before, name=member.person))
    if patch.role is not None and patch.role != member.role:
        if member.is_founder:
            raise Invalid(gettext("The GM who created the campaign stays its GM."), field="role")
        member.role = patch.role
        _log(store, caller, NEW_ROLE(name=member.person, role=patch.role))
    if patch.real_dice is not None:
        member.real_dice = patch.real_dice
    member.save()
    return member


@transaction.atomic
def remove(caller: Member, key: str) -> None:
    """Their characters go back to the GM. The event rings their streams, which find the seat gone and close."""
    store, caller = locked(caller)
    member = _seat(store, key)
    if member != caller:
        access.require_gm(caller.person)
    if member.is_founder:
        raise Forbidden(gettext("The GM who created the campaign stays its GM."))
    member.removed, member.link_digest = True, ""
    member.save()
    DiscordLink.objects.filter(member=member).delete()
    ApiToken.objects.filter(user=member.user_id, campaign=store.campaign).delete()
    table: Table[Any] = Table(store, caller.person, registry.TABLE)
    for sheet in table.all(Sheet, owned=True):
        if sheet.owner == member.key:
            sheet.head.owner = None
    _log(store, caller, LEFT(name=member.person), table)


@transaction.atomic
def renew_invite(caller: Member) -> Campaign:
    store, caller = locked(caller)
    access.require_gm(caller.person)
    store.campaign.invite = new_secret()
    store.campaign.save(update_fields=["invite"])
    Claim.objects.filter(member__campaign=store.campaign).delete()  # they were made with the old one
    ring(store.campaign.id, PRESENCE)
    return store.campaign


@transaction.atomic
def issue_personal_link(caller: Member, key: str) -> str:
    store, caller = locked(caller)
    access.require_gm(caller.person)
    member, secret = _seat(store, key), new_secret()
    if member.is_founder:
        raise Forbidden(gettext("The GM who created the campaign stays its GM."))
    member.link_digest = digest(secret)
    member.save(update_fields=["link_digest"])
    return secret


def seat_for_link(secret: str) -> Member:
    if member := Member.objects.seated().select_related("campaign").filter(link_digest=digest(secret)).first():
        return member
    raise Missing(gettext("This link has already been used. Ask the GM for a new one."))


@transaction.atomic
def reclaim(secret: str, user: User | None) -> Member:
    """Moves the seat to whoever opens the link."""
    store, _member = locked(seat_for_link(secret))
    member = seat_for_link(secret)  # again, under the lock: the link works once
    move_seat(store, member, user, NEW_BROWSER)
    return member


def move_seat(store: CampaignStore, member: Member, user: User | None, news: Message) -> None:
    """To this user, or to a new guest. Every other way to the seat ends. Call with the campaign's lock held.

    Nobody is logged in to the seat's old account, which may reach other campaigns that are not this GM's to open.
    """
    if user and (other := store.campaign.members.seated().filter(user=user).exclude(pk=member.pk).first()):
        message = gettext("This browser already sits at this table, as {name}. Log out first, or use another.")
        raise Refused(message.format(name=other.name))
    ApiToken.objects.filter(user=member.user_id, campaign=store.campaign).delete()
    member.user, member.link_digest = user or User.new_guest(), ""
    member.save()
    if Claim.objects.open().filter(member=member).update(state=ClaimState.ENDED):
        ring(store.campaign.id, PRESENCE)
    _log(store, member, news(name=member.person))
