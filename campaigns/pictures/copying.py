"""Brings pictures along with the pieces that are copied from another campaign."""

from collections.abc import Iterable

from django.db import transaction

from campaigns.models import Picture
from campaigns.pictures.decoding import Sizes
from campaigns.pictures.keeping import keep
from systems.resolver import Role


@transaction.atomic
def copy_pictures(source_campaign_id: str, target_campaign_id: str, ids: Iterable[str]) -> dict[str, str]:
    """The new id of each that still exists. They are the target's GMs' to use. Past its quota, none is copied."""
    found = Picture.objects.filter(campaign=source_campaign_id, key__in=list(ids))
    copied = {}
    for key in found.values_list("key", flat=True):
        sizes = Sizes(*map(bytes, found.values_list("large", "small").get(key=key)))
        copied[key] = keep(target_campaign_id, Role.GM.value, sizes)
    return copied
