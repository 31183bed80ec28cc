"""What a roll's formulas can name, which outcome holds, and the chance of each."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from systems.homebrew.options import MODIFIER, TRAIT, Game, Outcome, OutcomeTone, Roll, Trait
from systems.resolver import BadFormula, BadStep, Budget, OwnWord, Results, Steps, fold, names_in, odds_of_steps

OF_THE_TARGET = ("target ", "cible ")
MARGIN = ("margin", "marge")


@dataclass(frozen=True)
class Situation:
    """The numbers that a roll starts from. The mappings are by name; `own` and `target` hold figures and gauges."""

    own: Mapping[str, int]
    trait: int = 0
    modifier: int = 0
    answers: Mapping[str, int] = field(default_factory=dict)
    target: Mapping[str, int] = field(default_factory=dict)

    def names(self) -> dict[str, int]:
        """Folded. Where two things have one name, the nearer to the roll wins."""
        target = {prefix + name: value for prefix in OF_THE_TARGET for name, value in self.target.items()}
        usual = dict.fromkeys(TRAIT, self.trait) | dict.fromkeys(MODIFIER, self.modifier)
        return {fold(name): value for each in (target, self.own, usual, self.answers) for name, value in each.items()}


def conditions(roll: Roll) -> list[str]:
    """The `when` of each outcome that has one."""
    return [outcome.when for outcome in roll.outcomes if outcome.when]


def deciding_formulas(roll: Roll) -> list[str]:
    """Those on which the outcome depends."""
    return [*(step.formula for step in roll.steps), *conditions(roll)]


def formulas_of(roll: Roll) -> list[str]:
    """All of them, damage included."""
    return [*deciding_formulas(roll), *(outcome.damage for outcome in roll.outcomes if outcome.damage)]


def named_by(formulas: Iterable[str]) -> set[str]:
    """Folded."""
    return {fold(name) for formula in formulas for name in names_in(formula)}


def names_any(roll: Roll, names: Iterable[str]) -> bool:
    """Whether any of its formulas has one of these folded names."""
    return not named_by(formulas_of(roll)).isdisjoint(names)


def of_the_target(game: Game, roll: Roll, formulas: Iterable[str]) -> list[str]:
    """The names among these formulas that are of the target's figures, folded."""
    own = {fold(row.name) for rows in (game.traits, game.values, roll.asks, roll.steps) for row in rows}
    return sorted(name for name in named_by(formulas) - own if name.startswith(OF_THE_TARGET))


def takes_a_target(game: Game, roll: Roll) -> bool:
    """Whether a target makes any difference to it."""
    return bool(roll.aimed or roll.harms or roll.compared or of_the_target(game, roll, formulas_of(roll)))


def traits_for(game: Game, roll: Roll) -> list[Trait]:
    """Those that a sheet offers for it: none if it reads none, else those of its groups."""
    if not names_any(roll, TRAIT):
        return []
    groups = set(map(fold, roll.groups))
    return [trait for trait in game.traits if fold(trait.group) in groups] or game.traits


def steps_of(roll: Roll, names: Mapping[str, int], bonuses: Mapping[str, int] | None = None) -> Steps:
    """A name with no value, such as a gauge that this character lacks, counts as 0."""
    formulas = {step.name: step.formula for step in roll.steps}
    return Steps(formulas, lambda name: names.get(fold(name), 0), bonuses or {})


def require_throwable(roll: Roll, steps: Steps) -> None:
    """Raises `BadStep`, with the name of the step or the outcome, for what could go wrong once the dice fall."""
    spans = steps.check()
    for outcome in (each for each in roll.outcomes if each.when):
        try:
            spans.check(outcome.when or "")
        except BadFormula as fault:
            raise BadStep(outcome.name, fault) from None


def outcome_of(roll: Roll, results: Results) -> Outcome:
    """The first whose condition holds, or else the last."""
    return next((each for each in roll.outcomes if not each.when or results.value(each.when)), roll.outcomes[-1])


def word_of(roll: Roll, outcome: Outcome) -> OwnWord:
    """With no tone of its own, the first outcome is good, the last bad, and the others mixed."""
    by_place = {roll.outcomes[-1].name: OutcomeTone.BAD, roll.outcomes[0].name: OutcomeTone.GOOD}
    return OwnWord(outcome.name, (outcome.tone or by_place.get(outcome.name, OutcomeTone.MIXED)).tone)


def outcome_odds(roll: Roll, steps: Steps, budget: Budget | None = None) -> dict[OwnWord, Fraction]:
    """Of every outcome, in order. Raises `TooCostly`."""
    odds = odds_of_steps(steps, conditions(roll), lambda results: outcome_of(roll, results).name, budget)
    return {word_of(roll, outcome): odds.get(outcome.name, Fraction()) for outcome in roll.outcomes}
