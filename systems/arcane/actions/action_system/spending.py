"""Takes actions and reactions off a fighter's budget. A player is refused what they cannot pay for, the GM never."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.arcane.actions.action_system.costs import reactions_in_words, with_cost
from systems.arcane.actions.characters import require_able
from systems.arcane.options import Options
from systems.arcane.rules.action_system import (
    HALF,
    REACTION_COST,
    Pace,
    affords_action,
    affords_reactions,
    after_action,
    after_conversion,
    after_reaction,
)
from systems.arcane.sheets.character import Character
from systems.arcane.sheets.fight import Budget, Fight, counting_fight
from systems.resolver import Message, Refused, Table, View

CONVERTS = Message("arcane.converts", _("{name} keeps what is left of their action for reactions."), place="quiet")
COSTS_ACTION = Message("arcane.costs_action", _("This action is {pace}."))
COSTS_REACTION = Message("arcane.costs_reaction", _("It costs half a reaction."))
COSTS_REACTIONS = Message("arcane.costs_reactions", _("It costs {cost}."))
OUT_OF_TURN = Message("arcane.out_of_turn", _("{name} can only react until their turn comes."))
SHORT_OF_ACTION = Message("arcane.short_of_action", _("{name} has too little of their action left."))


def spend_action(table: Table[Options], character: Character, pace: Pace) -> None:
    fight = counting_fight(table, character.id)
    if fight is None:
        return
    if not table.caller.is_gm and (obstacle := _obstacle(table, fight, character, pace)):
        raise Refused(str(obstacle.text).format(name=character.name))
    budget = fight.stored_budget(table, character)
    budget.action = after_action(budget.action, pace, table.options)


def tell_action_cost(view: View[Options], character: Character, pace: Pace) -> None:
    """For a dialog: what `spend_action` would take, and what stands in the way. The GM is told too, and may go on."""
    if fight := counting_fight(view, character.id):
        view.say(COSTS_ACTION(pace=with_cost(pace, pace, view.options)))
        if obstacle := _obstacle(view, fight, character, pace):
            view.say(obstacle(name=character))


def _obstacle(view: View[Options], fight: Fight, character: Character, pace: Pace) -> Message | None:
    if not (fight.current(view) is character or character.head.hidden):
        return OUT_OF_TURN
    return None if affords_action(fight.budget(view, character).action, pace, view.options) else SHORT_OF_ACTION


def tell_reaction_cost(view: View[Options], character: Character) -> None:
    if counting_fight(view, character.id):
        halves = view.options[REACTION_COST]
        view.say(COSTS_REACTION() if halves == HALF else COSTS_REACTIONS(cost=reactions_in_words(halves)))


def reaction_left(view: View[Options], character: Character) -> int | None:
    """In halves, or None while this character's reactions are not counted."""
    fight = counting_fight(view, character.id)
    return fight.budget(view, character).reaction if fight else None


def can_react(view: View[Options], character: Character) -> bool:
    reaction = reaction_left(view, character)
    return not character.dead and (reaction is None or affords_reactions(reaction, view.options))


def require_reaction(table: Table[Options], character: Character) -> None:
    require_able(character)
    if not table.caller.is_gm and not can_react(table, character):
        raise Refused(gettext("{name} has no reaction left.").format(name=character.name))


def spend_reaction(table: Table[Options], character: Character) -> None:
    require_reaction(table, character)
    if fight := counting_fight(table, character.id):
        budget = fight.stored_budget(table, character)
        budget.reaction = after_reaction(budget.reaction, table.options)


def convert_action(table: Table[Options], character: Character, budget: Budget) -> None:
    """Turns what is left of the action into reactions."""
    budget.action, budget.reaction = after_conversion(budget.action, budget.reaction)
    table.say(CONVERTS(name=character), to=character.readers())
