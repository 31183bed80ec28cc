"""Stores pictures within a campaign's quota, and lets go of those that nothing uses."""

from __future__ import annotations

from collections.abc import Callable
from datetime import timedelta
from hashlib import sha256

from django.conf import settings
from django.db import transaction
from django.db.models import Q, Sum
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.keys import new_id
from campaigns.models import Campaign, Member, Picture
from campaigns.pictures import decoding
from campaigns.pictures.decoding import Sizes
from systems.resolver import Forbidden, Missing
from systems.resolver.values.refusals import TooLarge

KEPT_FOR_UNDO, KEPT_IF_NEVER_USED = timedelta(days=30), timedelta(days=2)
KEPT_WHEN_FULL = timedelta(hours=1)
"""A new one may be in a form that has not been sent yet."""
LEAST_COUNTED = 10 * 1024
"""So that the quota also bounds their number."""


def upload(member: Member, read: Callable[[int], bytes], before_decoding: Callable[[], None]) -> str:
    """Returns its id. What the first bytes can refuse is refused before `before_decoding` is called."""
    if not member.plays:
        raise Forbidden(_("Spectators can watch, but not act."))
    opening = read(decoding.OPENING)
    decoding.check_opening(opening)
    before_decoding()
    return keep(member.campaign_id, member.key, decoding.prepare(opening + read(decoding.MAX_BYTES)))


@transaction.atomic
def keep(campaign: str, uploader: str, sizes: Sizes) -> str:
    """The same picture from the same uploader is kept once. Another's is not looked at: that would tell of it."""
    if not Campaign.objects.select_for_update().filter(pk=campaign).values_list("pk"):
        raise Missing
    picture = row_of(campaign, new_id(), sizes)
    same = Picture.objects.filter(campaign=campaign, uploader=uploader, digest=picture.digest)
    if same.update(touched=timezone.now()):
        return same.values_list("key", flat=True)[0]
    _make_room(campaign, picture.size)
    picture.uploader = uploader
    picture.save()
    return picture.key


def row_of(campaign: str, key: str, sizes: Sizes) -> Picture:
    size, digest = max(LEAST_COUNTED, sum(map(len, sizes))), sha256(sizes.large).hexdigest()
    return Picture(campaign_id=campaign, key=key, digest=digest, size=size, large=sizes.large, small=sizes.small)


def quota() -> int:
    return int(settings.TABLEE_PICTURES_MB * 2**20)


def _make_room(campaign: str, needed: int) -> None:
    """Gives up, oldest first, those that only an Undo could bring back."""
    pictures = Picture.objects.filter(campaign=campaign)
    excess = (pictures.aggregate(total=Sum("size"))["total"] or 0) + needed - quota()
    if excess <= 0:
        return
    spare = pictures.filter(Q(was_used=True) | Q(touched__lt=timezone.now() - KEPT_WHEN_FULL), pieces=[])
    given_up = []
    for pk, size in spare.order_by("touched").values_list("pk", "size"):
        given_up.append(pk)
        if (excess := excess - size) <= 0:
            pictures.filter(pk__in=given_up).delete()
            return
    message = _("This campaign's {limit} MB of pictures are full. Remove some from its sheets or pages first.")
    raise TooLarge(message.format(limit=settings.TABLEE_PICTURES_MB))


def prune() -> None:
    now = timezone.now()
    stale = Q(touched__lt=now - KEPT_FOR_UNDO) | Q(was_used=False, touched__lt=now - KEPT_IF_NEVER_USED)
    Picture.objects.filter(stale, pieces=[]).delete()
