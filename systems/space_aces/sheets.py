"""An adept's sheet."""

from typing import Self

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.resolver import CharacterSheet, field
from systems.space_aces.options import Options
from systems.space_aces.rules import STARTING_CONCENTRATION, Domain
from systems.space_aces.system import resolver


@resolver.kind("adept", _("Adept"))
class Adept(CharacterSheet):
    domains: list[Domain] = field(lambda: [Domain.DETECTION], _("Domains"), max_length=len(Domain))
    concentration: int = field(STARTING_CONCENTRATION.default, _("Concentration"), ge=0, le=99)
    max_concentration: int = field(STARTING_CONCENTRATION.default, _("Full Concentration"), ge=0, le=99)

    @classmethod
    def starting_sheet(cls, options: Options) -> Self:
        return cls(concentration=options[STARTING_CONCENTRATION], max_concentration=options[STARTING_CONCENTRATION])

    def warnings(self) -> list[str]:
        above = self.concentration > self.max_concentration
        return [gettext("Concentration is above its full value.")] if above else []
