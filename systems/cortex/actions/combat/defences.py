"""A defence: who can make one, its dice, and what it costs the defender's round."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.cortex.actions.combat.weapons import melee_skill
from systems.cortex.actions.params import Modifiers
from systems.cortex.actions.rolls.pools import Pool, attribute_pool, skill_pool
from systems.cortex.actions.rolls.types import DEFENCE
from systems.cortex.options import Options
from systems.cortex.rules.combat.defences import (
    DEFENCE_ACTIONS,
    DEFENCE_ATTRIBUTE,
    DODGE_SKILL,
    Defence,
    total_defence_steps,
)
from systems.cortex.rules.combat.rounds import Posture
from systems.cortex.rules.rolls.pools import Step
from systems.cortex.sheets.character import Character
from systems.cortex.sheets.fight import Fight
from systems.resolver import Model, Name, Refused, Table, View, field


class DefenceChoice(Model):
    """How someone meets an attack."""

    defence: Defence = field(
        Defence.INNATE,
        pgettext_lazy("cortex", "Defence"),
        public=True,
    )
    weapon: Name | None = field(None, _("Parry with"), none=_("Bare hands"))
    total_defence: bool = field(False, Posture.TOTAL_DEFENCE.label)


def usual_choice(defender: Character, defence: Defence) -> DefenceChoice:
    """A defence with nothing else specified: a parry is made with the first melee weapon in hand."""
    weapons = defender.melee_weapons if defence is Defence.PARRY else []
    return DefenceChoice(defence=defence, weapon=weapons[0].name if weapons else None)


def is_helpless(table: Table[Options], defender: Character) -> bool:
    """Whether they can make no defence at all: they are down, feinted, berserk or held."""
    stance = defender.stance
    return defender.down or stance.feinted or stance.round.posture is Posture.BERSERK or bool(defender.holder(table))


def _count_in_round(defender: Character, choice: DefenceChoice, options: Options) -> None:
    this_round = defender.stance.round
    if choice.total_defence and this_round.posture is not Posture.TOTAL_DEFENCE:
        if this_round.taken or this_round.posture is not Posture.NORMAL:
            raise Refused(gettext("{name} has already acted this round.").format(name=defender.name))
        this_round.posture = Posture.TOTAL_DEFENCE
    this_round.defended = True
    this_round.defences += options[DEFENCE_ACTIONS][choice.defence]
    if choice.defence is not Defence.INNATE:
        defender.stance.aim = 0


def defence_pool(view: View[Options], defender: Character, choice: DefenceChoice, modifiers: Modifiers) -> Pool:
    """Counts the defence in the defender's round, and gives its dice."""
    if Fight.of(view, defender):
        _count_in_round(defender, choice, view.options)
    if choice.defence is Defence.INNATE:
        return attribute_pool(view, DEFENCE, defender, [DEFENCE_ATTRIBUTE], modifiers)
    bonus = Step(Posture.TOTAL_DEFENCE, total_defence_steps(defender.stance.round.posture, view.options))
    skill = DODGE_SKILL if choice.defence is Defence.DODGE else melee_skill(defender, choice.weapon)
    return skill_pool(view, DEFENCE, defender, DEFENCE_ATTRIBUTE, skill, modifiers, bonus)
