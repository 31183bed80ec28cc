"""Starting, joining, leaving and ending a fight, and the GM's say on ties."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from systems.chill.actions.combat.rounds import clear_round_states
from systems.chill.actions.combat.turns import pass_turn
from systems.chill.actions.params import ActorParams
from systems.chill.options import Options
from systems.chill.sheets.character import Character
from systems.chill.sheets.fight import Fight
from systems.chill.system import resolver
from systems.resolver import Message, OrderActions, Table, TurnResult, Who

WINS_TIES = Message(
    "chill.favoured", _("From the next round, {name} goes first if stamina and reflexes are tied."), place="quiet"
)


@resolver.fight
class Fights(OrderActions[Fight, Character]):
    def start(self, table: Table[Options], fighters: list[Character], params: Any) -> TurnResult:
        """Line fighters up by current stamina, then reflexes, then the order given."""
        fight = table.add(Fight(fighters=[fighter.id for fighter in fighters]))
        fight.next_round(table)
        return fight.call_turn(table)

    def next_turn(self, table: Table[Options], fight: Fight) -> TurnResult:
        """Pass the turn: the GM may, and so may the player whose turn it is. After the last, a new round begins."""
        return pass_turn(table, fight)

    def join(self, table: Table[Options], fight: Fight, character: Character, params: Any) -> None:
        """Add a fighter, who acts last in this round."""
        super().join(table, fight, character, params)
        fight.fighters.append(character.id)

    def leave(self, table: Table[Options], fight: Fight, character: Character, params: Any) -> None:
        """Take a fighter out."""
        super().leave(table, fight, character, params)
        fight.fighters.remove(character.id)
        clear_round_states([character])

    def end(self, table: Table[Options], fight: Fight) -> None:
        """Put the tracker away, and clear what held for the round."""
        clear_round_states(fight.lined_up(table))
        super().end(table, fight)


@resolver.action(_("Goes first on a tie"), id="win_ties", who=Who.GM, leaves_waiting=True)
def win_ties(table: Table[Options], params: ActorParams) -> None:
    """Put a fighter first in the GM's order, which decides between equal stamina and equal reflexes."""
    character = table.get(params.actor, Character)
    fight = Fight.holding(table, character)
    fight.fighters = [character.id, *(each for each in fight.fighters if each != character.id)]
    table.say(WINS_TIES(name=character))
