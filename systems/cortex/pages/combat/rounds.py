"""The dialogs that declare a round's actions, and that change an initiative."""

from typing import Any

from django.utils.translation import gettext

from systems.cortex.actions.combat.fights import JoinFightParams
from systems.cortex.actions.combat.initiative import HastenParams
from systems.cortex.actions.combat.rounds import DeclareParams, TakeCoverParams
from systems.cortex.actions.params import ActionParams
from systems.cortex.content.wording import boost_text, extra_actions_text, postures_text
from systems.cortex.options import Options
from systems.cortex.pages.drafts import character_or_blank, dialog_character, helped_by, word_choices
from systems.cortex.rules.combat.cover import COVER_BONUSES
from systems.cortex.rules.combat.rounds import ACTIONS_PER_ROUND, DECLARED_POSTURES, multiple_action_penalty
from systems.cortex.rules.dice import signed
from systems.cortex.sheets.character import Character
from systems.cortex.sheets.fight import Fight
from systems.resolver import Draft, Option, View, hint, name_order, number_chips

EXTRA_ACTIONS_OFFERED = 3


def most_actions_offered(options: Options) -> int:
    return options[ACTIONS_PER_ROUND] + EXTRA_ACTIONS_OFFERED


def action_chips(options: Options) -> dict[str, Any]:
    return {"chips": number_chips(*range(1, most_actions_offered(options) + 1)), "help": extra_actions_text(options)}


def has_yet_to_act(view: View[Options], draft: Draft) -> bool:
    character = dialog_character(view, draft)
    return bool(character and Fight.of(view, character) and not character.stance.round.taken)


def declared_actions(view: View[Options], draft: Draft) -> int:
    return character_or_blank(view, draft).stance.round.declared


def action_counts(view: View[Options], draft: Draft) -> list[Option]:
    """Each with the steps that it costs."""

    def label(count: int) -> str:
        penalty = multiple_action_penalty(count, view.options)
        return f"{count} ({signed(-penalty)})" if penalty else str(count)

    most = max(most_actions_offered(view.options), declared_actions(view, draft))
    return [Option(count, label(count)) for count in range(1, most + 1)]


hint(ActionParams, "actions", choices=action_counts, when=has_yet_to_act, suggest=declared_actions)
hint(DeclareParams, "actions", reworded=action_chips, suggest=declared_actions)
hint(
    DeclareParams,
    "posture",
    choices=lambda view, draft: word_choices(DECLARED_POSTURES),
    reworded=helped_by(postures_text),
)
hint(TakeCoverParams, "cover", choices=lambda view, draft: word_choices(view.options[COVER_BONUSES]))


def outsiders_first(view: View[Options], draft: Draft) -> list[Option]:
    """Those already in the fight show the initiative that they would lose."""
    rolled = (view.one(Fight) or Fight()).initiative
    everyone = sorted(
        view.all(Character), key=lambda each: (each.id in rolled, each.dead, each.offered, name_order(each.name))
    )
    return [
        Option(each.id, f"{each.name} · {rolled[each.id]}" if each.id in rolled else each.name) for each in everyone
    ]


def points_that_overtake(view: View[Options], draft: Draft) -> list[Option]:
    character, fight = dialog_character(view, draft), view.one(Fight)
    rivals = fight.rivals_to_overtake(view, character) if character and fight else {}
    label = gettext("{points} → ahead of {name}")
    return [Option(cost, label.format(points=cost, name=rival.name)) for cost, rival in rivals.items()]


hint(JoinFightParams, "actor", choices=outsiders_first)
hint(HastenParams, "points", choices=points_that_overtake, reworded=helped_by(boost_text))
