"""The dialog for casting a spell."""

from typing import Any

from django.utils.translation import gettext

from systems.arcane.actions.magic import CastParams
from systems.arcane.actions.rolls.usual_terms import usual_magic
from systems.arcane.options import Options
from systems.arcane.pages.drafts import drafted_character
from systems.arcane.pages.fatigue import FATIGUE_COSTS
from systems.arcane.pages.targets import targets
from systems.arcane.rules.magic import CAST_WITH, RESISTED_WITH
from systems.resolver import Draft, View, find_named, hint


def patron_reputation(view: View[Options], draft: Draft) -> str | None:
    """Divine magic starts with the caster's reputation with their god."""
    character = drafted_character(view, draft)
    reputation = find_named(character.reputations, character.patron)
    return reputation.name if reputation else None


def target_help(options: Options) -> dict[str, Any]:
    resisted_with = options[RESISTED_WITH]
    text = gettext("A target resists with {characteristic}.").format(characteristic=resisted_with.label)
    return {} if resisted_with is RESISTED_WITH.default else {"help": text}


hint(CastParams, "skill", suggest=lambda view, draft: usual_magic(drafted_character(view, draft)).skill)
hint(CastParams, "characteristic", suggest=lambda view, draft: view.options[CAST_WITH])
hint(CastParams, "reputation", suggest=patron_reputation)
hint(CastParams, "fatigue", chips=FATIGUE_COSTS)
hint(CastParams, "target", choices=targets, reworded=target_help)
