"""A page of the notebook, and who may see what of it."""

from __future__ import annotations

from typing import Annotated, TypeAlias

from django.utils.translation import gettext_lazy as _
from pydantic import ConfigDict, Field, StringConstraints

from campaigns.table.system import resolver
from systems.resolver import EVERYONE, GM, Audience, Id, Sheet, field

LONGEST_PAGE = 100_000

Markdown: TypeAlias = Annotated[str, StringConstraints(max_length=LONGEST_PAGE)]
Folder: TypeAlias = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200)]


@resolver.kind("page", _("Page"))
class Page(Sheet):
    model_config = ConfigDict(serialize_by_alias=True)
    players_create = True
    has_card = False

    text: Markdown = field("", _("Text"), lines=16)
    secrets: Markdown = field("", _("Secrets"), lines=8, gm_only=True)
    folder: Folder | None = field("", _("Folder"))
    picture: Id | None = field(None, _("Picture"), picture=True)
    chosen: list[Id] = Field([], alias="shown_to", max_length=200)
    """The only members who are shown it, besides its controllers. Stored as `shown_to`, a name that the method has."""

    def known_to(self) -> Audience:
        if self.head.hidden:
            return self.controllers()
        return self.controllers() | Audience.of(*self.chosen) if self.chosen else EVERYONE

    def readers(self) -> Audience:
        return self.known_to()

    def shown_to(self, path: str) -> Audience:
        return GM if path == "secrets" else self.controllers() if path == "shown_to" else self.readers()
