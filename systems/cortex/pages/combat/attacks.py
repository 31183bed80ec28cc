"""The dialogs of attacks, manoeuvres and defences."""

from typing import Any

from django.utils.translation import gettext

from systems.cortex.actions.combat.attack_roll import AttackRoll
from systems.cortex.actions.combat.attacks import AttackParams, DefendParams
from systems.cortex.actions.combat.manoeuvres import DisarmParams, FeintParams, ThrowParams
from systems.cortex.actions.combat.params import WeaponParams
from systems.cortex.content.wording import defence_costs_text, disarm_text
from systems.cortex.options import Options
from systems.cortex.pages.drafts import character_or_blank, dialog_character, helped_by, word_choices
from systems.cortex.pages.traits import dice_up_to
from systems.cortex.rules.combat.called_shots import CALLED_SHOTS
from systems.cortex.rules.combat.defences import TOTAL_DEFENCE_STEPS, Defence
from systems.cortex.rules.combat.manoeuvres import THROW_PENALTIES
from systems.cortex.rules.combat.ranges import Range
from systems.cortex.rules.combat.rounds import Posture
from systems.cortex.rules.dice import STEPS_PER_DIE, signed
from systems.cortex.sheets.fight import Fight
from systems.resolver import Draft, Option, View, find_named, first_of, hint, number_chips


def weapons_in_hand(view: View[Options], draft: Draft) -> list[Option]:
    return [Option(each.name, each.name) for each in character_or_blank(view, draft).in_hand]


def melee_weapons(view: View[Options], draft: Draft) -> list[Option]:
    return [Option(each.name, each.name) for each in character_or_blank(view, draft).melee_weapons]


def wielded_weapon(view: View[Options], draft: Draft) -> str | None:
    weapon = character_or_blank(view, draft).wielded
    return weapon.name if weapon else None


def is_ranged(view: View[Options], draft: Draft) -> bool:
    weapon = find_named(character_or_blank(view, draft).weapons, draft.get("weapon") or "")
    return bool(weapon and weapon.ranged)


def last_range(view: View[Options], draft: Draft) -> Range:
    return character_or_blank(view, draft).stance.range


def called_shot_choices(view: View[Options], draft: Draft) -> list[Option]:
    return [
        Option(zone.value, f"{zone.label} {signed(shot.skill_steps)}")
        for zone, shot in view.options[CALLED_SHOTS].items()
    ]


def throw_penalty_chips(options: Options) -> dict[str, Any]:
    least, _usual, most = options[THROW_PENALTIES]
    return {"chips": number_chips(*range(least, most + 1))}


hint(DisarmParams, "weapon", reworded=helped_by(disarm_text))
hint(WeaponParams, "weapon", choices=weapons_in_hand, suggest=wielded_weapon)
hint(WeaponParams, "range", suggest=last_range, when=is_ranged)
hint(AttackParams, "called_shot", choices=called_shot_choices)
hint(FeintParams, "weapon", choices=melee_weapons, suggest=first_of(melee_weapons))
hint(
    ThrowParams,
    "penalty",
    reworded=throw_penalty_chips,
    suggest=lambda view, draft: view.options[THROW_PENALTIES].usual,
)
hint(ThrowParams, "die", choices=lambda view, draft: dice_up_to(STEPS_PER_DIE))
hint(ThrowParams, "range", suggest=last_range)


def allowed_defences(view: View[Options], draft: Draft) -> list[Option]:
    roll = view.peek(draft.get("roll"), AttackRoll)
    return word_choices(roll.defences(view.options)) if roll else []


def is_parry(view: View[Options], draft: Draft) -> bool:
    return bool(draft.get("defence") == Defence.PARRY)


def may_choose_total_defence(view: View[Options], draft: Draft) -> bool:
    defender = dialog_character(view, draft)
    if defender is None or not Fight.of(view, defender):
        return False
    return defender.stance.round.posture is Posture.NORMAL and not defender.stance.round.taken


def total_defence_label(options: Options) -> dict[str, Any]:
    text = gettext("Total defence: {steps} steps, and no other action this round")
    return {"label": text.format(steps=signed(options[TOTAL_DEFENCE_STEPS]))}


hint(DefendParams, "defence", choices=allowed_defences, reworded=helped_by(defence_costs_text))
hint(DefendParams, "weapon", choices=melee_weapons, suggest=first_of(melee_weapons), when=is_parry)
hint(DefendParams, "total_defence", when=may_choose_total_defence, reworded=total_defence_label)
