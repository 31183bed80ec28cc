"""What a power costs. The supplement gives no figures, so they are house rules: see `options`."""

from django.utils.translation import gettext_lazy as _

from systems.resolver import Book, Word
from systems.space_aces.options import Options, Scale, Size

book = Book()
ADEPTS = book.chapter("adepts", _("Adepts"))

STARTING_CONCENTRATION = ADEPTS.figure("starting_concentration", 10, _("Starting Concentration"), 0, 99, ruling=True)
POINTS = ADEPTS.figure("points", 4, _("Points for a new adept"), 0, 200, ruling=True)
DOMAIN_COST = ADEPTS.figure(
    "domain_cost", 2, _("Points for a domain"), help=_("A point of Concentration costs 1."), ruling=True
)
PRICES = ADEPTS.figure(
    "prices",
    {"domain": 10, "concentration": 3},
    _("Prices in experience"),
    0,
    1000,
    parts={"domain": _("Domain"), "concentration": _("Concentration")},
    ruling=True,
)


class Domain(Word, code="space_aces.Domain"):
    DETECTION = "detection", _("Detection")
    CONTROL = "control", _("Control")
    ALTERATION = "alteration", _("Alteration")


def power_cost(options: Options, size: Size, scale: Scale) -> int:
    """The Concentration that a power takes: its target's size, plus the scale of the deed."""
    return int(getattr(options.size_costs, size) + getattr(options.scale_costs, scale))
