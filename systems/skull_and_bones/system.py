"""The system, to which every other module declares its part."""

from django.utils.translation import gettext_lazy as _

from systems.resolver import Resolver
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.book import book

resolver = Resolver(
    "skull_and_bones",
    name=_("Skull & Bones"),
    pitch=_("Masked hunters of demons in the Great War. Pools of d6, virtues and vices, and stances chosen in secret."),
    credit=_("Unofficial. Follows the simplified rules of Skull & Bones, which belongs to its authors."),
    options=Options,
    book=book,
)
