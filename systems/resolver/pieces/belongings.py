"""The rows that every character has: what they carry, and what their experience came from and went on."""

from django.utils.translation import gettext_lazy as _

from systems.resolver.values.fields import UNNAMED, Model, Name, ShortText, field

MOST_ITEMS, MOST_OF_AN_ITEM = 200, 1_000_000_000
MOST_XP, LONGEST_HISTORY = 1_000_000, 500


class Possession(Model):
    name: Name = field(UNNAMED, _("Name"))
    quantity: int = field(1, _("Quantity"), ge=0, le=MOST_OF_AN_ITEM)
    note: ShortText = field("", _("Note"))


class XpEntry(Model):
    points: int = 0
    """Negative when they are spent or taken back."""
    reason: ShortText = ""
    group: str = ""
    rating: str = ""
    value: int = 0
    """These three say what was raised, so that each reader has it in their language."""
