"""What a fighter attacks, parries and dodges with when nobody says."""

from __future__ import annotations

from django.utils.translation import pgettext_lazy

from systems.arcane.character import Character
from systems.arcane.characteristics import Characteristic
from systems.arcane.fight import WHOLE, counted
from systems.arcane.skills import Use
from systems.arcane.system import Options
from systems.arcane.thresholds import Terms, threshold_of
from systems.resolver import View, Word


class Defence(Word, code="arcane.Defence"):
    PARRY = "parry", pgettext_lazy("arcane", "Parry")
    DODGE = "dodge", pgettext_lazy("arcane", "Dodge")

    @classmethod
    def rolled_on(cls, characteristic: Characteristic | None) -> Defence:
        return cls.DODGE if characteristic is Characteristic.AGILITY else cls.PARRY

    def earns_riposte(self, view: View[Options], character: Character) -> bool:
        """Asked before it is paid for. The action system wants a parry, and half a reaction left over."""
        fight = counted(view, character.id)
        return fight is None or (self is Defence.PARRY and fight.budget(view, character).reaction >= WHOLE)


def _best(character: Character, fallback: Characteristic, *uses: Use) -> Terms:
    skill = character.best_skill(*uses)
    return Terms(skill=skill.title) if skill else Terms(characteristic=fallback)


def usual_attack(character: Character) -> Terms:
    return _best(character, Characteristic.DEXTERITY, Use.MELEE, Use.RANGED)


def usual_defence(character: Character, defence: Defence) -> Terms:
    if defence is Defence.DODGE:
        return _best(character, Characteristic.AGILITY, Use.DODGE)
    return _best(character, Characteristic.DEXTERITY, Use.MELEE)


def best_defence(character: Character) -> Defence:
    """On a tie the parry, which alone can earn a riposte."""
    return max(Defence, key=lambda defence: threshold_of(character, usual_defence(character, defence)).total)


def or_usual(given: Terms, usual: Terms) -> Terms:
    """The given terms, with the usual trait if they name none."""
    if given.skill or given.characteristic:
        return given
    return given.model_copy(update={"skill": usual.skill, "characteristic": usual.characteristic})
