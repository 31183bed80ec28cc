"""An adept's sheet."""

from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.resolver import CharacterSheet, View, Word, field
from systems.space_aces.system import Options, Scale, Size, resolver


class Domain(Word):
    DETECTION = "detection", _("Detection")
    CONTROL = "control", _("Control")
    ALTERATION = "alteration", _("Alteration")


@resolver.kind("adept", _("Adept"))
class Adept(CharacterSheet):
    domains: list[Domain] = field(lambda: [Domain.DETECTION], _("Domains"), max_length=len(Domain))
    concentration: int = field(10, _("Concentration"), ge=0, le=99)
    max_concentration: int = field(10, _("Full Concentration"), ge=0, le=99)

    def warnings(self) -> list[str]:
        above = self.concentration > self.max_concentration
        return [gettext("Concentration is above its full value.")] if above else []

    def page(self, view: View[Options]) -> dict[str, Any]:
        return {
            "domains": list(Domain),
            "scales": list(Scale),
            "costs": [(size, [(scale, view.options.cost(size, scale)) for scale in Scale]) for size in Size],
            "spent": max(0, self.max_concentration - self.concentration),
        }
