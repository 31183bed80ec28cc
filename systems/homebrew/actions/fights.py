"""A fight, in the order that the game's formula gives."""

from typing import Any

from django.utils.translation import gettext, pgettext
from django.utils.translation import gettext_lazy as _

from systems.homebrew.options import Game
from systems.homebrew.sheets.characters import Character
from systems.homebrew.sheets.fights import Fight
from systems.homebrew.system import resolver
from systems.resolver import BadFormula, Message, OrderActions, Refused, Results, Table, TurnResult, fold, throw

INITIATIVE = Message("homebrew.initiative", _("{name} has an initiative of {score}."), place="dice")
INITIATIVE_DICE = Message("homebrew.initiative_dice", _("{name} rolls {faces} → {score} for initiative."), place="dice")


def _formula_for(table: Table[Game], fighter: Character) -> Any:
    numbers = {fold(name): value for name, value in fighter.numbers(table).items()}
    try:
        return Results(lambda name: numbers.get(fold(name), 0), {}).bound(table.options.initiative)
    except BadFormula as fault:
        why = gettext("The turn order cannot be worked out for {name}. {why}")
        raise Refused(why.format(name=fighter.name, why=fault.why)) from None


def _initiatives(table: Table[Game], fighters: list[Character]) -> dict[str, int]:
    """Every formula is checked before any die is thrown. With none, all are level."""
    if not table.options.initiative:
        return dict.fromkeys((each.id for each in fighters), 0)
    scores = {}
    for fighter, bound in [(each, _formula_for(table, each)) for each in fighters]:
        rolled = throw(table, bound, by=fighter, name=pgettext("homebrew", "Initiative"))
        scores[fighter.id] = rolled.total
        told = {"name": fighter, "score": rolled.total}
        table.say(
            INITIATIVE_DICE(**told, faces=rolled.faces) if rolled.faces else INITIATIVE(**told), to=fighter.readers()
        )
    return scores


def _rank(game: Game, score: int) -> int:
    return score if game.lowest_first else -score


@resolver.fight
class Fights(OrderActions[Fight, Character]):
    def start(self, table: Table[Game], fighters: list[Character], params: Any) -> TurnResult:
        """Work out each fighter's initiative, and call the first. Those who are level act as they were listed."""
        scores = _initiatives(table, fighters)
        fight = table.add(
            Fight(order=sorted(scores, key=lambda each: _rank(table.options, scores[each])), scores=scores)
        )
        fight.next_round(table)
        return fight.call_turn(table)

    def join(self, table: Table[Game], fight: Fight, character: Character, params: Any) -> None:
        """Add a fighter, at their initiative. If that place has gone by, they first act in the next round."""
        fight.admit(table, character)
        fight.scores |= _initiatives(table, [character])
        ranks = {each: _rank(table.options, score) for each, score in fight.scores.items()}
        place = sum(ranks[each] <= ranks[character.id] for each in fight.order)
        fight.order.insert(place, character.id)
        fight.position += place <= fight.position
