"""Which pictures a piece uses, and so who may see each.

A picture lists the pieces in play that use it, so that only those are read to tell who may see it.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from django.utils import timezone
from django.utils.translation import gettext as _
from pydantic import BaseModel

from campaigns.models import Picture
from campaigns.table.notebook.pages import Page
from systems.resolver import Invalid, Missing, Person, Sheet
from systems.resolver.pieces.store import Store
from systems.resolver.values.fields import shapes

SIZES = ("large", "small")
_IN_MARKDOWN = re.compile(r"\][(:]\s{0,20}<?picture:([-\w]{1,64})")


class Use(NamedTuple):
    path: str
    picture: str


class Edit(NamedTuple):
    before: Sheet | None
    after: Sheet


def uses_of(sheet: Sheet | None) -> set[Use]:
    found = set(_in_fields(sheet)) if sheet else set()
    if isinstance(sheet, Page):
        found |= {Use(path, key) for path in ("text", "secrets") for key in _IN_MARKDOWN.findall(getattr(sheet, path))}
    return found


def pictures_in(sheet: Sheet | None) -> set[str]:
    return {use.picture for use in uses_of(sheet)}


def with_pictures(markdown: str, new_ids: Mapping[str, str]) -> str:
    """One that has no new id is left as its words alone."""
    return _IN_MARKDOWN.sub(lambda found: found[0].removesuffix(found[1]) + new_ids.get(found[1], ""), markdown)


def _in_fields(values: BaseModel, prefix: str = "") -> Iterator[Use]:
    for name in _fields_with_pictures(type(values)):
        value = getattr(values, name)
        for item in value if isinstance(value, list) else [value]:
            if isinstance(item, BaseModel):
                inner = _in_fields(item, f"{prefix}{name}.")
                yield from (Use(prefix + name, use.picture) for use in inner) if isinstance(value, list) else inner
            elif item and isinstance(item, str):
                yield Use(prefix + name, item)


@cache
def _fields_with_pictures(model: type[BaseModel], *outer: type[BaseModel]) -> list[str]:
    return [
        name
        for name, shape in shapes(model).items()
        if shape.about.picture
        or (shape.model and shape.model not in outer and _fields_with_pictures(shape.model, model, *outer))
    ]


def may_see(store: Store, campaign: str, person: Person, picture: str) -> bool:
    found = Picture.objects.filter(campaign=campaign, key=picture).values_list("uploader", "pieces").first()
    return found is not None and (found[0] in person.keys or shown_by(store, found[1], person, picture))


def shown_by(store: Store, pieces: Iterable[str], person: Person, picture: str) -> bool:
    sheets = (record.sheet() for record in map(store.record, pieces) if record and not record.head.deleted)
    return any(
        use.picture == picture and person in sheet.shown_to(use.path)
        for sheet in sheets
        if person in sheet.known_to()
        for use in uses_of(sheet)
    )


def content_for(store: Store, campaign: str, person: Person, picture: str, size: str) -> bytes:
    """One that is not theirs to see answers like one that never existed."""
    if size not in SIZES:
        raise Invalid(_("Choose one of: {values}.").format(values=", ".join(SIZES)), field="size")
    content = Picture.objects.filter(campaign=campaign, key=picture).values_list(size, flat=True)
    if not may_see(store, campaign, person, picture) or (found := content.first()) is None:
        raise Missing
    return bytes(found)


def check_new(store: Store, campaign: str, editor: Person, edits: Sequence[Edit], *, under: str) -> None:
    """Call it before they are saved. To set a picture is to be shown it, so the editor must see it already."""
    for use in sorted({use for before, after in edits for use in uses_of(after) - uses_of(before)}):
        if not may_see(store, campaign, editor, use.picture):
            message = _("This picture does not exist, or no longer does. Add it again.")
            raise Invalid(message, field=under + use.path)


def note(campaign: str, edits: Sequence[Edit]) -> None:
    """Brings each picture's list of pieces up to date. Call it with the campaign's lock held."""
    held = {after.id: _held(after) for _before, after in edits}
    if not (moved := {key for before, after in edits for key in _held(before) ^ held[after.id]}):
        return
    pictures = list(Picture.objects.filter(campaign=campaign, key__in=moved).only("key", "pieces"))
    for picture in pictures:
        others = [piece for piece in picture.pieces if piece not in held]
        picture.pieces = others + [piece for piece, keys in held.items() if picture.key in keys]
        picture.was_used, picture.touched = True, timezone.now()
    Picture.objects.bulk_update(pictures, ["pieces", "was_used", "touched"])


def _held(sheet: Sheet | None) -> set[str]:
    return pictures_in(sheet) if sheet and not sheet.head.deleted else set()
