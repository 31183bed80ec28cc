"""What a fighter attacks, parries and dodges with when nobody says, and the opening that a parry can leave."""

from __future__ import annotations

from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.arcane.character import Character
from systems.arcane.characteristics import Characteristic
from systems.arcane.economy import can_react
from systems.arcane.fight import counted
from systems.arcane.skills import Use
from systems.arcane.system import Options, resolver
from systems.arcane.thresholds import Terms, threshold_of
from systems.resolver import Choice, Decision, Message, Table, View, Waiting, Word

MAY_RIPOSTE = Message("arcane.may_riposte", _("{name} may riposte against {target}."))
STRIKE_BACK = Message("arcane.strike_back", pgettext_lazy("arcane", "Strike back"))
HOLDS_BACK = Message("arcane.holds_back", _("{name} lets the opening pass."))


class Defence(Word):
    PARRY = "parry", pgettext_lazy("arcane", "Parry")
    DODGE = "dodge", pgettext_lazy("arcane", "Dodge")

    @classmethod
    def rolled_on(cls, characteristic: Characteristic | None) -> Defence:
        return cls.DODGE if characteristic is Characteristic.AGILITY else cls.PARRY

    def earns_riposte(self, view: View[Options], character: Character) -> bool:
        """Only the action system tells a parry from a dodge."""
        return self is Defence.PARRY or not counted(view, character.id)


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


def preset(terms: Terms) -> dict[str, Any]:
    """What a dialog opens with, to roll on this trait."""
    return terms.model_dump(mode="json", include={"skill", "characteristic"})


@resolver.kind("opening", pgettext_lazy("arcane", "Riposte"))
class Opening(Waiting):
    """The right to one riposte. Like any choice, it lapses when play moves on."""

    actor: str = ""
    target: str = ""

    def decisions(self, table: Table[Options]) -> list[Decision]:
        character, target = table.get(self.actor, Character), table.get(self.target, Character)
        params = {"opening": self.id, "actor": self.actor, **preset(usual_attack(character))}
        choice = Choice(STRIKE_BACK(), "arcane.riposte", params, dialog=True)
        choices = [choice] if can_react(table, character) and not target.dead else []
        return [Decision("riposte", character, MAY_RIPOSTE(name=character, target=target), choices, _("Let it pass"))]

    def decline(self, table: Table[Options], decision: Decision) -> None:
        table.say(HOLDS_BACK(name=decision.by))
        super().decline(table, decision)


def leave_opening(table: Table[Options], character: Character, target: Character) -> None:
    """It waits even for an NPC, whose riposte is the GM's to take."""
    if can_react(table, character) and not (table.keep and character.controlled_by(table.caller)):
        ids = [character.id, target.id]
        audience, insiders = table.audience.stored(), character.readers().stored()
        table.add(Opening(actor=character.id, target=target.id, about=ids, audience=audience, insiders=insiders))
