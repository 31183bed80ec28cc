"""The three defences: who may use which, their dice, and what they cost."""

from __future__ import annotations

from collections.abc import Sequence
from enum import StrEnum, auto

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.cortex.character import Character
from systems.cortex.dialogs import in_dialog
from systems.cortex.pools import Effort, Pool, Step, attribute_pool, skill_pool
from systems.cortex.rounds import POSTURE_STEPS
from systems.cortex.sheet_parts import Weapon
from systems.cortex.stance import Posture
from systems.cortex.system import Options
from systems.cortex.tracker import Fight
from systems.cortex.traits import Attribute, Skill, Speciality
from systems.resolver import (
    Draft,
    Invalid,
    Model,
    Name,
    Option,
    Refused,
    Table,
    View,
    Word,
    field,
    find_named,
    first_of,
)


class Defence(Word, code="cortex.Defence"):
    NONE = "none", pgettext_lazy("cortex", "No defence")
    INNATE = "innate", pgettext_lazy("cortex", "Innate defence")
    DODGE = "dodge", pgettext_lazy("cortex defence", "Dodge")
    PARRY = "parry", pgettext_lazy("cortex", "Parry")


class Reach(StrEnum):
    MELEE = auto()
    SHOT = auto()
    ZONE = auto()


def is_helpless(table: Table[Options], defender: Character) -> bool:
    stance = defender.stance
    return defender.down or stance.feinted or stance.round.posture is Posture.BERSERK or bool(defender.holder(table))


def defences_against(reach: Reach, options: Options) -> list[Defence]:
    if reach is Reach.MELEE:
        return [Defence.INNATE, Defence.DODGE, Defence.PARRY]
    return [Defence.INNATE, Defence.DODGE] if reach is Reach.ZONE or options.defend_against_shots else []


def _melee_weapons(defender: Character) -> list[Weapon]:
    return [weapon for weapon in defender.in_hand if not weapon.ranged]


def melee_choices(view: View[Options], draft: Draft) -> Sequence[Option]:
    return [Option(weapon.name, weapon.name) for weapon in _melee_weapons(in_dialog(view, draft) or Character())]


def melee_skill(character: Character, weapon: str | None) -> str:
    if weapon is None:
        return Skill.UNARMED_COMBAT
    if held := find_named(_melee_weapons(character), weapon):
        return held.rolled_with
    raise Invalid(gettext("{name} holds no such melee weapon.").format(name=character.name), field="weapon")


def _may_go_all_out(view: View[Options], draft: Draft) -> bool:
    defender = in_dialog(view, draft)
    if defender is None or not Fight.of(view, defender):
        return False
    return defender.stance.round.posture is Posture.NORMAL and not defender.stance.round.taken


class Guard(Model):
    """How someone meets an attack."""

    defence: Defence = field(Defence.INNATE, pgettext_lazy("cortex", "Defence"), public=True)
    weapon: Name | None = field(
        None,
        _("Parry with"),
        none=_("Bare hands"),
        choices=melee_choices,
        suggest=first_of(melee_choices),
        when=lambda view, draft: draft.get("defence") == Defence.PARRY,
    )
    total_defence: bool = field(
        False, _("Total defence: +2 steps, and no other action this round"), when=_may_go_all_out
    )

    @classmethod
    def usual(cls, defender: Character, defence: Defence) -> Guard:
        """A parry is made with the first melee weapon in hand."""
        weapons = _melee_weapons(defender) if defence is Defence.PARRY else []
        return Guard(defence=defence, weapon=weapons[0].name if weapons else None)

    @property
    def bare_parry(self) -> bool:
        return self.defence is Defence.PARRY and self.weapon is None

    def _count(self, defender: Character) -> None:
        this_round = defender.stance.round
        if self.total_defence and this_round.posture is not Posture.TOTAL_DEFENCE:
            if this_round.taken or this_round.posture is not Posture.NORMAL:
                raise Refused(gettext("{name} has already acted this round.").format(name=defender.name))
            this_round.posture = Posture.TOTAL_DEFENCE
        this_round.defended = True
        if self.defence is not Defence.INNATE:
            this_round.defences += 1
            defender.stance.aim = 0

    def raise_up(self, view: View[Options], defender: Character, given: Effort) -> Pool:
        """Counts the defence in the defender's round, and gives its dice."""
        if Fight.of(view, defender):
            self._count(defender)
        if self.defence is Defence.INNATE:
            return attribute_pool(defender, [Attribute.AGILITY], given)
        all_out = defender.stance.round.posture is Posture.TOTAL_DEFENCE
        bonus = Step(Posture.TOTAL_DEFENCE, POSTURE_STEPS if all_out else 0)
        skill = Speciality.DODGE if self.defence is Defence.DODGE else melee_skill(defender, self.weapon)
        return skill_pool(view.options, defender, Attribute.AGILITY, skill, given, bonus)
