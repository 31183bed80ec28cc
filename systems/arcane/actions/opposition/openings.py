"""The opening that a good defence leaves, for one riposte."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.arcane.actions.action_system.spending import can_react
from systems.arcane.actions.rolls.throws import offered_threshold
from systems.arcane.actions.rolls.types import RIPOSTE
from systems.arcane.actions.rolls.usual_terms import usual_attack
from systems.arcane.options import Options
from systems.arcane.sheets.character import Character
from systems.arcane.system import resolver
from systems.resolver import Choice, Decision, Message, Model, Table, Waiting

MAY_RIPOSTE = Message("arcane.may_riposte", _("{name} may strike back at {target}."))
STRIKE_BACK = Message("arcane.strike_back", _("Strike back under {threshold}"))
ANOTHER_WAY = Message("arcane.another_way", _("Another way…"))
HOLDS_BACK = Message("arcane.holds_back", _("{name} does not strike back."), place="quiet")


@resolver.kind("opening", pgettext_lazy("arcane", "Riposte"))
class Opening(Waiting):
    """The right to one riposte. Like any choice, it lapses when play moves on."""

    cancel_label = _("Cancel the riposte")

    actor: str = ""
    target: str = ""

    def decisions(self, table: Table[Options]) -> list[Decision]:
        character, target = table.get(self.actor, Character), table.get(self.target, Character)
        usual, params = usual_attack(character), {"opening": self.id, "actor": self.actor}
        choices = [
            Choice(
                STRIKE_BACK(threshold=offered_threshold(table, RIPOSTE, character, usual)), "arcane.riposte", params
            ),
            Choice(ANOTHER_WAY(), "arcane.riposte", params, dialog=True),
        ]
        prompt, able = MAY_RIPOSTE(name=character, target=target), can_react(table, character) and not target.dead
        return [Decision("riposte", character, prompt, choices if able else [], _("Let it pass"))]

    def settle(self, table: Table[Options]) -> Model:
        table.say(HOLDS_BACK(name=table.get(self.actor, Character)))
        return Model()


def leave_opening(table: Table[Options], character: Character, target: Character) -> None:
    """Offers `character` a riposte. The offer waits even for an NPC, whose riposte is the GM's to take."""
    if can_react(table, character) and not (table.keep and character.controlled_by(table.caller)):
        opening = Opening(actor=character.id, target=target.id, about=[character.id, target.id])
        table.add(opening.show_to(table.secrecy.audience & target.known_to(), results_to=character.readers()))
