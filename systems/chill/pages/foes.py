"""The dialog of the quick foe."""

from django.utils.translation import gettext_lazy as _

from systems.chill.content.foes import QuickFoeParams
from systems.chill.rules.attributes import TYPICAL_RATING
from systems.chill.rules.combat.attacks import MELEE_WEAPON_INJURY
from systems.resolver import Option, hint

LEVELS = (Option(30, _("Feeble")), Option(50, _("Ordinary")), Option(70, _("Tough")), Option(90, _("Monstrous")))
"""Shortcuts of our own. Any level can be typed."""

hint(QuickFoeParams, "level", chips=LEVELS, suggest=lambda view, draft: view.options[TYPICAL_RATING])
hint(QuickFoeParams, "injury", suggest=lambda view, draft: view.options[MELEE_WEAPON_INJURY])
