"""The three defences and total defence: what they meet, their dice, and what they cost."""

from enum import StrEnum, auto

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.cortex.options import Options
from systems.cortex.rules.book import COMBAT, MOST_STEPS
from systems.cortex.rules.combat.rounds import Posture
from systems.cortex.rules.harm.damage import DamageType
from systems.cortex.rules.traits import Attribute, Speciality
from systems.resolver import Word


class Defence(Word, code="cortex.Defence"):
    NONE = "none", pgettext_lazy("cortex", "No defence")
    INNATE = "innate", pgettext_lazy("cortex", "Innate defence")
    DODGE = "dodge", pgettext_lazy("cortex defence", "Dodge")
    PARRY = "parry", pgettext_lazy("cortex", "Parry")


class Reach(StrEnum):
    """How an attack comes. `ZONE` is automatic fire."""

    MELEE = auto()
    SHOT = auto()
    ZONE = auto()


DEFENCE_ACTIONS = COMBAT.figure(
    "defence_actions", {Defence.INNATE: 0, Defence.DODGE: 1, Defence.PARRY: 1}, _("Actions that a defence takes"), 0, 3
)
DEFENCE_ATTRIBUTE = Attribute.AGILITY
"""The innate defence rolls it alone. A dodge adds `DODGE_SKILL`, and a parry the skill of what it is made with."""
DODGE_SKILL = Speciality.DODGE
TOTAL_DEFENCE_STEPS = COMBAT.figure(
    "total_defence", 2, _("Steps that total defence adds to parries and dodges"), 0, MOST_STEPS
)
PENALTY_PER_DEFENCE = COMBAT.figure(
    "carried", 1, _("Steps lost next round for each undeclared action of defence"), 0, 5
)


def defences_against(options: Options, reach: Reach) -> list[Defence]:
    """Any defence meets a melee attack. None meets a shot, but for automatic fire or by house rule."""
    if reach is Reach.MELEE:
        return [Defence.INNATE, Defence.DODGE, Defence.PARRY]
    return [Defence.INNATE, Defence.DODGE] if reach is Reach.ZONE or options.defend_against_shots else []


def total_defence_steps(posture: Posture, options: Options) -> int:
    """The steps on the skill of a dodge or a parry, for doing nothing else this round."""
    return options[TOTAL_DEFENCE_STEPS] if posture is Posture.TOTAL_DEFENCE else 0


def carried_penalty(defence_actions: int, actions_left: int, options: Options) -> int:
    """The steps that a round's defences cost in the next one. Declared actions that are left over pay first."""
    return options[PENALTY_PER_DEFENCE] * max(0, defence_actions - actions_left)


def is_blade(damage_type: DamageType, *, ranged: bool) -> bool:
    """A blade hurts even whoever parries it, if they do so bare-handed. Any lethal melee weapon counts as one."""
    return not ranged and damage_type is DamageType.LETHAL
