"""A zone of the countryside, which foraging wears out."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Audience, Gauged, field
from systems.siege.rules.sieges.foraging import ZONE_LEVELS, Wear
from systems.siege.system import resolver


@resolver.kind("zone", pgettext_lazy("siege", "Zone"))
class Zone(Gauged):
    has_card = False

    level: int = field(min(ZONE_LEVELS), pgettext_lazy("siege", "Level"), ge=min(ZONE_LEVELS), le=max(ZONE_LEVELS))
    forages: int = field(0, _("Forages at this level"), ge=0, le=999_999)

    @property
    def is_fresh(self) -> bool:
        return self.level == min(ZONE_LEVELS) and not self.forages

    def readers(self) -> Audience:
        return self.known_to()

    def condition(self) -> Wear:
        return ZONE_LEVELS[self.level]
