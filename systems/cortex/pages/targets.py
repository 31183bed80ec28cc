"""Whom the dialogs offer to attack or to take on."""

from functools import partial

from systems.cortex.actions.combat.manoeuvres import FeintParams
from systems.cortex.actions.combat.params import OneTargetParams, SeveralTargetsParams
from systems.cortex.actions.opposition.opposed import OpposedParams
from systems.cortex.options import Options
from systems.cortex.pages.drafts import character_or_blank, dialog_character
from systems.cortex.sheets.character import Character
from systems.cortex.sheets.fight import Fight
from systems.resolver import Draft, Option, View, hint, opponents


def target_choices(view: View[Options], draft: Draft) -> list[Option]:
    """The likeliest first, each with their cover or the reason why they are down. The dead, if nobody else is left."""
    attacker, fight = dialog_character(view, draft), view.one(Fight) or Fight()
    candidates = partial(
        opponents,
        view,
        Character,
        attacker.id if attacker else None,
        fighters=fight.fighter_ids(),
        fallen=lambda each: each.down,
    )

    def label(target: Character) -> str:
        state = target.condition() if target.down else fight.cover.get(target.id)
        return f"{target.name} · {state.label}" if state else target.name

    return [Option(each.id, label(each)) for each in candidates() or candidates(dead_too=True)]


def last_target(view: View[Options], draft: Draft) -> str | None:
    target = view.peek(character_or_blank(view, draft).stance.target, Character)
    return target.id if target and not target.down else None


for params in (OneTargetParams, FeintParams, OpposedParams):
    hint(params, "target", choices=target_choices, suggest=last_target)
hint(SeveralTargetsParams, "targets", choices=target_choices)
