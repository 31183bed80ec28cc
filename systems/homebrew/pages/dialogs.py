"""What the dialogs offer, all of it from the game's definition."""

from systems.homebrew.actions.rolls import AnswerParams, RollParams, SpendParams
from systems.homebrew.actions.waiting import OpenRoll
from systems.homebrew.content.foes import FoeParams
from systems.homebrew.options import Bounded, Game, Roll, Trait
from systems.homebrew.rules.rolls import deciding_formulas, of_the_target, takes_a_target, traits_for
from systems.homebrew.rules.traits import as_rated, traits_of, usual_values
from systems.homebrew.sheets.characters import Character
from systems.homebrew.sheets.fights import Fight
from systems.resolver import Draft, Entry, Option, View, drafted, find_named, first_of, hint, listed, opponents

MOST_CHIPS = 7


def chips_of(number: Bounded) -> list[Option]:
    """None for a number with no bounds or with many values, which is quicker typed."""
    trait = number if isinstance(number, Trait) else None
    values = usual_values(number)
    fits = (trait and trait.die) or (None not in (number.least, number.most) and len(values) <= MOST_CHIPS + 2)
    return [Option(value, as_rated(trait, value)) for value in values if fits]


def _waiting(view: View[Game], draft: Draft) -> OpenRoll | None:
    return view.peek(draft.get("roll"), OpenRoll)


def _chosen_roll(view: View[Game], draft: Draft) -> Roll | None:
    return find_named(view.options.rolls, draft.get("roll") or "")


def _answering_roll(view: View[Game], draft: Draft) -> Roll | None:
    return waiting.answered_with if (waiting := _waiting(view, draft)) else None


def rolls(view: View[Game], draft: Draft) -> list[Option]:
    return [Option(roll.name, roll.name) for roll in view.options.rolls]


def _traits(view: View[Game], roll: Roll | None, roller: Character | None) -> list[Option]:
    ratings = traits_of(view.options, roller.traits) if roller else {}
    offered = traits_for(view.options, roll) if roll else []
    return [
        Option(each.name, f"{each.name} {as_rated(each, ratings[each.name])}" if roller else each.name)
        for each in offered
    ]


def own_traits(view: View[Game], draft: Draft) -> list[Option]:
    return _traits(view, _chosen_roll(view, draft), drafted(view, draft, Character))


def answering_traits(view: View[Game], draft: Draft) -> list[Option]:
    waiting = _waiting(view, draft)
    return _traits(view, _answering_roll(view, draft), view.find(waiting.target, Character) if waiting else None)


def _questions(roll: Roll | None) -> list[Option]:
    return [Option(ask.name, ask.name) for ask in roll.asks] if roll else []


def _question(roll: Roll | None, name: str) -> Entry:
    ask = find_named(roll.asks, name) if roll else None
    return Entry(ask.start, chips_of(ask)) if ask else Entry()


def targets(view: View[Game], draft: Draft) -> list[Option]:
    """Unless the roll is opposed, one can be one's own target, as for a healing."""
    roll, fighters = _chosen_roll(view, draft), Fight.current_fighters(view)
    if roll is None or not takes_a_target(view.options, roll):
        return []
    others = opponents(view, Character, draft.get("actor"), fighters=fighters, fallen=lambda each: each.out)
    return listed([*others, *filter(None, [None if roll.compared else drafted(view, draft, Character)])])


def likely_target(view: View[Game], draft: Draft) -> str | None:
    roll = _chosen_roll(view, draft)
    needs_one = roll and (roll.harms or of_the_target(view.options, roll, deciding_formulas(roll)))
    others = (each.value for each in targets(view, draft) if each.value != draft.get("actor"))
    return next(others, None) if needs_one and draft.get("actor") else None


def spends(view: View[Game], draft: Draft) -> list[Option]:
    waiting = _waiting(view, draft)
    sides = [side for side in waiting.sides if side.roller == draft.get("actor")] if waiting else []
    return [Option(spend.name, spend.name) for side in sides for spend in side.roll.spends]


def every_trait(view: View[Game], draft: Draft) -> list[Option]:
    return [Option(trait.name, trait.name) for trait in view.options.traits]


def trait_entry(view: View[Game], draft: Draft, name: str) -> Entry:
    trait = find_named(view.options.traits, name)
    return Entry(chips=chips_of(trait) if trait else ())


hint(RollParams, "roll", choices=rolls)
hint(RollParams, "trait", choices=own_traits, suggest=first_of(own_traits))
hint(
    RollParams,
    "inputs",
    choices=lambda view, draft: _questions(_chosen_roll(view, draft)),
    entry=lambda view, draft, name: _question(_chosen_roll(view, draft), name),
)
hint(RollParams, "target", choices=targets, suggest=likely_target)
hint(AnswerParams, "trait", choices=answering_traits, suggest=first_of(answering_traits))
hint(
    AnswerParams,
    "inputs",
    choices=lambda view, draft: _questions(_answering_roll(view, draft)),
    entry=lambda view, draft, name: _question(_answering_roll(view, draft), name),
)
hint(SpendParams, "spend", choices=spends)
hint(FoeParams, "traits", choices=every_trait)
hint(Character, "traits", choices=every_trait, entry=trait_entry)
hint(Game, *Game.model_fields, when=lambda view, draft: False)  # the builder has them, not the house-rules page
