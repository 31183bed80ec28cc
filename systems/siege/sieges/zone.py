"""A zone of the countryside, which foraging wears out."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Audience, Option, Sheet, View, Word, field
from systems.siege.sieges.foraging import FORAGES_BORNE, ZONE_PENALTIES
from systems.siege.system import resolver


class Wear(Word, code="siege.Wear"):
    UNTOUCHED = "untouched", pgettext_lazy("siege", "Untouched by war"), "good"
    TOUCHED = "touched", pgettext_lazy("siege", "Touched by war"), "mixed"
    RAVAGED = "ravaged", pgettext_lazy("siege", "Ravaged by war"), "awful"


@resolver.kind("zone", pgettext_lazy("siege", "Zone"))
class Zone(Sheet):
    has_card = False

    level: int = field(
        1, pgettext_lazy("siege", "Level"), ge=1, le=3, chips=[Option(each.rank + 1, each.label) for each in Wear]
    )
    forages: int = field(0, _("Forages at this level"), ge=0, le=999_999)

    def readers(self) -> Audience:
        return self.known_to()

    def condition(self) -> Wear:
        return list(Wear)[self.level - 1]

    def page(self, view: View[Any]) -> dict[str, Any]:
        return {"penalty": -ZONE_PENALTIES[self.level], "borne": FORAGES_BORNE.get(self.level)}
