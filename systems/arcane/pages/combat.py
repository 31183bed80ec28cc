"""The dialogs that start a fight, attack and riposte."""

from typing import Any

from django.utils.translation import gettext

from systems.arcane.actions.action_system.costs import with_cost
from systems.arcane.actions.combat.attacks import AttackParams, RiposteParams
from systems.arcane.actions.combat.fights import StartFightParams
from systems.arcane.actions.rolls.usual_terms import usual_attack
from systems.arcane.options import Options
from systems.arcane.pages.drafts import drafted_character
from systems.arcane.pages.targets import last_target, targets
from systems.arcane.rules.action_system import ACTION_COSTS, ACTION_PER_ROUND, ATTACK_PACES, Manner, affords_action
from systems.arcane.rules.combat import ATTACK_FALLBACK
from systems.arcane.sheets.character import Character
from systems.arcane.sheets.fight import counting_fight
from systems.resolver import Draft, Option, View, by_name, hint, in_sight


def first_striker_choices(view: View[Options], draft: Draft) -> list[Option]:
    fighters = (view.find(each, Character) for each in draft.get("fighters") or in_sight(view, Character))
    return by_name(each for each in fighters if each and not each.head.hidden)


def may_choose_manner(view: View[Options], draft: Draft) -> bool:
    """Only if a brutal attack can be paid for. Outside the action system it would be free, and so always chosen."""
    character = drafted_character(view, draft)
    fight = counting_fight(view, character.id)
    if fight is None:
        return False
    pace = view.options[ATTACK_PACES][Manner.STANDARD]
    return view.caller.is_gm or affords_action(fight.budget(view, character).action, pace, view.options)


def manner_choices(view: View[Options], draft: Draft) -> list[Option]:
    paces = view.options[ATTACK_PACES]
    return [Option(each.value, with_cost(each, paces[each], view.options)) for each in Manner]


def standard_attack_help(options: Options) -> dict[str, Any]:
    takes_the_turn = options[ACTION_COSTS][options[ATTACK_PACES][Manner.STANDARD]] == options[ACTION_PER_ROUND]
    return {} if takes_the_turn else {"help": gettext("What a brutal or aimed attack gains.")}


hint(StartFightParams, "first", choices=first_striker_choices)
for params in (AttackParams, RiposteParams):
    hint(params, "skill", suggest=lambda view, draft: usual_attack(drafted_character(view, draft)).skill)
    hint(params, "characteristic", suggest=lambda view, draft: view.options[ATTACK_FALLBACK])
hint(AttackParams, "target", choices=targets, suggest=last_target)
hint(AttackParams, "manner", choices=manner_choices, when=may_choose_manner)
hint(Options, "standard_attack_bonus", reworded=standard_attack_help)
