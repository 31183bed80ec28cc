"""Starting a fight, changing who is in it, and ending it."""

from typing import Any

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import FightActions, Message, Model, Refused, Table, Who
from systems.skull_and_bones.actions.animus import offer_reward
from systems.skull_and_bones.actions.combat.rounds import Round, RoundResult, begin_round
from systems.skull_and_bones.actions.combat.stances import discard_stances
from systems.skull_and_bones.actions.params import ActorParams
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.fight import Fight
from systems.skull_and_bones.sheets.fighters import Fighter
from systems.skull_and_bones.system import resolver

SIDES_WITH = Message("skull_and_bones.sides_with", _("{name} fights alongside the Docteurs."), place="quiet")
CUT_SHORT = Message("skull_and_bones.cut_short", _("This round is not over: its blows will not land."))
SIDES_AGAINST = Message("skull_and_bones.sides_against", _("{name} fights against the Docteurs."), place="quiet")


def _newcomer(character: Character) -> Fighter:
    return Fighter(id=character.id, black=character.is_black)


@resolver.fight
class Fights(FightActions[Fight, Character]):
    def start(self, table: Table[Options], fighters: list[Character], params: Any) -> RoundResult:
        """Give every Docteur two markers, and ask for the stances of the first round."""
        fight = table.add(Fight(fighters=[_newcomer(character) for character in fighters]))
        return begin_round(table, fight).standing(table)

    def join(self, table: Table[Options], fight: Fight, character: Character, params: Any) -> None:
        """Add a fighter. Once the stances are revealed, they act from the next round."""
        super().join(table, fight, character, params)
        fight.fighters.append(_newcomer(character))

    def leave(self, table: Table[Options], fight: Fight, character: Character, params: Any) -> None:
        """Take a fighter out. Blows already rolled still land."""
        super().leave(table, fight, character, params)
        current = table.find(fight.roll, Round)
        if current and not current.open_decisions(table) and not character.head.hidden:  # it waited only for them
            current.proceed(table)

    def end(self, table: Table[Options], fight: Fight) -> None:
        """Put the tracker away. The GM is offered to reward the Docteurs for any black foe that is still standing."""
        if (current := table.find(fight.roll, Round)) and current.revealed:
            table.warn(CUT_SHORT())
        for _fighter, character in fight.present(table):
            if not character.down:
                offer_reward(table, character, fight.victors_over(table, character), certain=False)
        discard_stances(table)
        super().end(table, fight)


@resolver.action(pgettext_lazy("skull_and_bones", "Next round"), id="next_round", who=Who.GM, result=RoundResult)
def next_round(table: Table[Options], params: Model) -> Model:
    """Start a round after one was cancelled. Otherwise rounds follow one another by themselves."""
    fight = Fight.under_way(table)
    if table.find(fight.roll, Round):
        raise Refused(gettext("This round is not over."))
    return begin_round(table, fight).standing(table)


@resolver.action(_("Change sides"), id="change_sides", who=Who.GM, leaves_waiting=True)
def change_sides(table: Table[Options], params: ActorParams) -> None:
    """Make an NPC fight for the party, or one of the party against it. Doing it again puts them back."""
    character = table.get(params.actor, Character)
    fighter = Fight.under_way(table).fighter(character)
    fighter.turned, fighter.last.targets = not fighter.turned, []
    table.say((SIDES_WITH if fighter.in_party(character) else SIDES_AGAINST)(name=character))
