"""Pictures in a campaign's or a character's file. Only the large size travels."""

from __future__ import annotations

from base64 import b64decode, b64encode
from collections import defaultdict

from django.utils.translation import gettext as _

from campaigns.engine.store import CampaignStore, record_of
from campaigns.models import Campaign, Picture
from campaigns.pictures import decoding, uses
from campaigns.transfer.formats import StoredPicture
from systems.resolver import Invalid, Person


def to_export(campaign: Campaign, gm: Person) -> list[str]:
    """Those that the GM sees in play, and those that an Undo could bring back."""
    store = CampaignStore(campaign)
    rows = list(campaign.pictures.filter(was_used=True).order_by("pk").values_list("key", "pieces"))
    store.preload({piece for _key, pieces in rows for piece in pieces})
    return [key for key, pieces in rows if not any(map(store.record, pieces)) or uses.shown_by(store, pieces, gm, key)]


def large_of(campaign: str, picture: str) -> bytes | None:
    found = Picture.objects.filter(campaign=campaign, key=picture).values_list("large", flat=True).first()
    return None if found is None else bytes(found)


def written(picture: str, content: bytes) -> StoredPicture:
    return StoredPicture(id=picture, data=b64encode(content).decode())


def read(picture: StoredPicture) -> decoding.Sizes:
    """A file is anyone's to edit, so what it holds is checked like an upload."""
    try:
        content = b64decode(picture.data)
    except ValueError:
        raise Invalid(_("This value is not valid."), field="data") from None
    return decoding.prepare_again(content)


def users_in(campaign: Campaign) -> dict[str, list[str]]:
    """For each picture, the pieces in play that use it."""
    users = defaultdict(list)
    for row in campaign.pieces.filter(deleted=False).iterator(200):
        for picture in uses.pictures_in(record_of(row).sheet()):
            users[picture].append(row.key)
    return dict(users)
