"""A page of the notebook, and who may see what of it."""

from __future__ import annotations

from typing import Annotated, Any, TypeAlias

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from pydantic import ConfigDict, Field, StringConstraints

from campaigns.table.system import resolver
from systems.resolver import EVERYONE, GM, UNNAMED, Audience, Id, Invalid, Model, Name, Person, Sheet, Table, field

LONGEST_PAGE, MOST_FORMER_NAMES = 100_000, 200

Markdown: TypeAlias = Annotated[str, StringConstraints(max_length=LONGEST_PAGE)]
Folder: TypeAlias = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200)]


class FormerName(Model):
    name: Name = UNNAMED
    piece: Id = UNNAMED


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

    former_names: list[FormerName] = Field([], max_length=MOST_FORMER_NAMES)
    """Its links to what has been renamed out of its readers' sight. Rewriting them would give the new name away."""

    def known_to(self) -> Audience:
        if self.head.hidden:
            return self.controllers()
        return self.controllers() | Audience.of(*self.chosen) if self.chosen else EVERYONE

    def readers(self) -> Audience:
        return self.known_to()

    def shown_to(self, path: str) -> Audience:
        if path in ("secrets", "former_names"):
            return GM
        return self.controllers() if path == "shown_to" else self.readers()

    def written_for(self, reader: Person) -> list[str]:
        """Its text, then its secrets if they are this reader's."""
        return [self.text, *([self.secrets] if reader.is_gm else [])]

    def check_edit(self, table: Table[Any]) -> None:
        """Someone who has left the table may stay among those who were shown it."""
        stored = table.store.record(self.id)
        known = {*(person.id for person in table.people()), *(stored.data.get("shown_to", ()) if stored else ())}
        if not known.issuperset(self.chosen):
            raise Invalid(gettext("There is no such player."), field="shown_to")
