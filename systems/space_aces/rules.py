"""What a power costs. The supplement gives no figures, so they are house rules: see `options`."""

from django.utils.translation import gettext_lazy as _

from systems.resolver import Book, Word
from systems.space_aces.options import Options, Scale, Size

book = Book()
ADEPTS = book.chapter("adepts", _("Adepts"))

STARTING_CONCENTRATION = ADEPTS.figure("starting_concentration", 10, _("Starting Concentration"), 0, 99, ruling=True)


class Domain(Word, code="space_aces.Domain"):
    DETECTION = "detection", _("Detection")
    CONTROL = "control", _("Control")
    ALTERATION = "alteration", _("Alteration")


def power_cost(options: Options, size: Size, scale: Scale) -> int:
    """The Concentration that a power takes: its target's size, plus the scale of the deed."""
    return int(getattr(options.size_costs, size) + getattr(options.scale_costs, scale))
