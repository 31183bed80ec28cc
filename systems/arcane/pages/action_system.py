"""The dialogs for an action with no roll, and for a spell that lasts."""

from systems.arcane.actions.action_system.acting import ActParams
from systems.arcane.actions.action_system.upkeep import KeepUpParams, ReleaseParams
from systems.arcane.options import Options
from systems.arcane.pages.drafts import drafted_character
from systems.arcane.pages.fatigue import FATIGUE_COSTS
from systems.resolver import Draft, Option, View, hint


def spell_choices(view: View[Options], draft: Draft) -> list[Option]:
    return [Option(spell.name, spell.name) for spell in drafted_character(view, draft).spells]


hint(ActParams, "fatigue", chips=FATIGUE_COSTS)
hint(KeepUpParams, "fatigue", chips=FATIGUE_COSTS)
hint(ReleaseParams, "spell", choices=spell_choices)
