"""An encounter, which nobody but the GM ever knows of."""

from __future__ import annotations

from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.table.archiving import Archivable
from campaigns.table.system import resolver
from systems.resolver import GM, Audience, Id, Invalid, Sheet, Table, View, field, name_order
from systems.resolver.play.scene import is_archived

MOST_FOES = 100


@resolver.kind("encounter", _("Encounter"))
class Encounter(Archivable):
    has_card = False

    pieces: list[Id] = field(list, _("Foes"), max_length=MOST_FOES, refers_to=Sheet)

    def controllers(self) -> Audience:
        return GM

    def known_to(self) -> Audience:
        return GM

    def foes(self, view: View[Any]) -> list[Sheet]:
        """By name, less those that are deleted or put away."""
        found = (each for each in view.find_all(self.pieces, Sheet) if not is_archived(each))
        return sorted(found, key=lambda each: name_order(each.name))

    def take_in(self, table: Table[Any], newcomers: list[str]) -> None:
        self.pieces = [each.id for each in table.find_all([*self.pieces, *newcomers], Sheet)]
        if len(self.pieces) > MOST_FOES:
            raise Invalid(gettext("An encounter holds at most {limit} foes.").format(limit=MOST_FOES))
        self.check_edit(table)

    def check_edit(self, table: Table[Any]) -> None:
        for each in table.find_all(self.pieces, Sheet):
            if each.single or each.rules_only or isinstance(each, Encounter):
                message = gettext("{name} is not the right kind of piece for this.")
                raise Invalid(message.format(name=each.name), field="pieces")

    def page(self, view: View[Any]) -> dict[str, Any]:
        return {"foes": [{"id": each.id, "name": each.name, "hidden": each.head.hidden} for each in self.foes(view)]}


def encounter_field(default: Any = ..., **traits: Any) -> Any:
    """A param that names one. Unlike `piece`, it is not public: the players may see the event."""
    return field(default, _("Encounter"), refers_to=Encounter, **traits)
