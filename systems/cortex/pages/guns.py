"""The dialogs of bursts and automatic fire."""

from systems.cortex.actions.guns import BurstParams, VolleyParams
from systems.cortex.content.wording import volleys_text
from systems.cortex.options import Options
from systems.cortex.pages.drafts import character_or_blank, helped_by
from systems.resolver import Draft, Option, View, hint


def automatic_weapons(view: View[Options], draft: Draft) -> list[Option]:
    return [Option(each.name, each.name) for each in character_or_blank(view, draft).automatic_weapons]


hint(VolleyParams, "targets", reworded=helped_by(volleys_text))
hint(BurstParams, "weapon", choices=automatic_weapons)
hint(VolleyParams, "weapon", choices=automatic_weapons)
