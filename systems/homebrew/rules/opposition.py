"""Two rolls, compared on a step of each."""

from collections.abc import Mapping
from fractions import Fraction

from systems.homebrew.options import Game, Roll, Side, Trait
from systems.homebrew.rules.rolls import traits_for
from systems.resolver import Budget, Contender, Steps, find_named, odds_of_steps, prevailing

_CONTENDERS = {Side.ACTOR: Contender.ATTEMPT, Side.TARGET: Contender.RESISTANCE, Side.NOBODY: None}
_SIDES = {contender: side for side, contender in _CONTENDERS.items()}


def answering_roll(game: Game, roll: Roll) -> Roll:
    """The one that the target makes."""
    return find_named(game.rolls, roll.answered_with) or roll


def compared_step(roll: Roll, attempt: Roll) -> str:
    """On either side: the step that has the name of the attempt's, or else this roll's own choice, or its last."""
    step = find_named(roll.steps, attempt.compared) or find_named(roll.steps, roll.compared)
    return step.name if step else "".join(each.name for each in roll.steps[-1:])


def plainest_trait(game: Game, roll: Roll, traits: Mapping[str, int], attempted: str | None) -> Trait | None:
    """For a target who does not choose: the trait that was used against them if it can answer, or else their best."""
    offered = traits_for(game, roll)
    return find_named(offered, attempted or "") or max(offered, key=lambda each: traits[each.name], default=None)


def lead(roll: Roll, attempt: int, answer: int) -> int:
    """By how much the attempt is the better."""
    return answer - attempt if roll.lowest_wins else attempt - answer


def winner(roll: Roll, attempt: int, answer: int) -> Side:
    """From the two steps that are compared."""
    return _SIDES[prevailing(lead(roll, attempt, answer), 0, tie=_CONTENDERS[roll.ties])]


def scores(steps: Steps, step: str, budget: Budget) -> dict[int, Fraction]:
    """The chance of each value of one step. Raises `TooCostly`."""
    return odds_of_steps(steps, [f"{{{step}}}"] if step else [], lambda results: results(step) or 0, budget)


def chance_of(
    side: Side, roll: Roll, attempts: Mapping[int, Fraction], answers: Mapping[int, Fraction], budget: Budget
) -> Fraction:
    """That this side wins, given the chance of each score on each. Raises `TooCostly`."""
    budget.spend(len(attempts) * len(answers) * 12)
    beaten = {own: sum(p for other, p in answers.items() if winner(roll, own, other) is side) for own in attempts}
    return sum((chance * beaten[own] for own, chance in attempts.items()), Fraction())
