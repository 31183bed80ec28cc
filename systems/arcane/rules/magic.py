"""Spells. What one does is the GM's call, and what it costs in a fight is in `action_system`."""

from django.utils.translation import gettext_lazy as _

from systems.arcane.rules.book import MAGIC
from systems.arcane.rules.opposition import Mode
from systems.arcane.rules.traits.characteristics import Characteristic

CAST_WITH = MAGIC.figure("cast_with", Characteristic.DREAM_LINK, _("Characteristic that casts spells"))
"""A caster rolls their best skill that rests on it, or else the characteristic alone."""

# An indirect spell is a standard test. One that is cast directly at someone is an opposed test. The book's example also
# gives its caster −10, which is left to the GM as a circumstance.
DIRECT_SPELL_MODE = Mode.STANDARD
RESISTED_WITH = MAGIC.figure("resisted_with", Characteristic.MENTAL, _("Characteristic that resists a spell"))
