"""The dialogs for an action with no roll and for a spell that lasts, and the option that counts actions."""

from typing import Any

from django.utils.translation import gettext

from systems.arcane.actions.action_system.acting import ActParams
from systems.arcane.actions.action_system.upkeep import KeepUpParams, ReleaseParams
from systems.arcane.options import Options
from systems.arcane.pages.drafts import drafted_character
from systems.arcane.pages.fatigue import FATIGUE_COSTS
from systems.arcane.rules.action_system import is_usual_round
from systems.resolver import Draft, Option, View, hint


def spell_choices(view: View[Options], draft: Draft) -> list[Option]:
    return [Option(spell.name, spell.name) for spell in drafted_character(view, draft).spells]


def counting_help(options: Options) -> dict[str, Any]:
    text = gettext("In a fight, actions and reactions are counted. The GM can suspend it at any moment.")
    return {} if is_usual_round(options) else {"help": text}


hint(Options, "action_economy", reworded=counting_help)
hint(ActParams, "fatigue", chips=FATIGUE_COSTS)
hint(KeepUpParams, "fatigue", chips=FATIGUE_COSTS)
hint(ReleaseParams, "spell", choices=spell_choices)
