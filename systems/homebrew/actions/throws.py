"""One side of a roll: what it starts from, and its dice. It keeps its own copy of the roll, so the game may change."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import Any

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.homebrew.options import MODIFIER, Game, Outcome, Roll
from systems.homebrew.rules.rolls import (
    Situation,
    formulas_of,
    named_by,
    of_the_target,
    outcome_of,
    require_throwable,
    steps_of,
    word_of,
)
from systems.homebrew.sheets.characters import Character, checked
from systems.homebrew.system import resolver
from systems.resolver import (
    EVERYONE,
    Audience,
    BadStep,
    Handfuls,
    Invalid,
    Line,
    Message,
    Model,
    OwnWord,
    Refused,
    Steps,
    Table,
    ThrownSteps,
    View,
    as_shown,
    dice_for,
    find_named,
    fold,
    gauges_on,
)

ROLLS = Message(
    "homebrew.rolls",
    _("{name} rolls {roll}: {faces} → {outcome}"),
    place="outcome",
    brief="{name} → {facing} · {roll}\n{faces} {outcome}",
)
ANSWERS = Message(
    "homebrew.answers",
    _("{name} answers with {roll}: {faces} → {outcome}"),
    place="dice",
    brief=_("{name} answers: {faces}"),
)
WITH_TRAIT = Message("homebrew.with_trait", "{roll} ({trait})")
NUMBER = Message("homebrew.number", "{label} {value}")
FROM = Message("homebrew.from", _("With {terms}."), place="working")
AGAINST = Message("homebrew.against", _("Against {name}: {terms}."), place="working")
STEPS = Message("homebrew.steps", "{steps}.", place="working")
STEPS_AND_WHY = Message("homebrew.steps_and_why", _("{steps}, so {condition}."), place="working")


def _words_of(game: Game) -> dict[str, Any]:
    """A house rule can be for one roll, as it can for one trait."""
    return {
        "outcomes": [word_of(roll, outcome) for roll in game.rolls for outcome in roll.outcomes],
        "traits": [OwnWord(roll.name) for roll in game.rolls],
        "facts": [step.name for roll in game.rolls for step in roll.steps],
    }


ROLL = resolver.roll(
    "roll",
    by=Character,
    unit=pgettext_lazy("homebrew", "points of modifier"),
    declared_with=["answer"],
    reworded=_words_of,
)


class Unthrown(Exception):
    """The roll, as it would be, calls for a die that has not been thrown."""


class Throw(Model):
    roller: str
    roll: Roll
    trait: str | None = None
    names: dict[str, int] = {}
    """The value of each name that its formulas have, folded."""
    terms: list[tuple[str, int]] = []
    target_terms: list[tuple[str, int]] = []
    reads_target: bool = False
    """Its steps tell of the target's figures."""
    gauges: dict[str, str] = {}
    """By folded name, the id of each gauge that its spends are paid from."""
    dice: dict[str, Handfuls] = {}
    bought: list[int] = []
    """The places of the spends that have been made."""

    def steps(self) -> Steps:
        bonuses: dict[str, int] = {}
        for spend in (self.roll.spends[place] for place in self.bought):
            if step := find_named(self.roll.steps, spend.step):
                bonuses[step.name] = bonuses.get(step.name, 0) + (spend.bonus or 0)
        return steps_of(self.roll, self.names, bonuses)

    def thrown(self) -> ThrownSteps:
        """Raises `Unthrown`."""
        return _replayed(self._essence())[0]

    def outcome(self) -> Outcome:
        return _replayed(self._essence())[1]

    def is_throwable(self) -> bool:
        return _is_throwable(self._essence())

    def _essence(self) -> str:
        """All that its steps depend on. Offers ask about one throw many times, so the answers are kept under this."""
        return self.model_dump_json(include={"roller", "roll", "names", "dice", "bought"})

    def word(self) -> OwnWord:
        return word_of(self.roll, self.outcome())

    def throw(self, table: Table[Game], roller: Character) -> None:
        """Throws whichever of its dice have not been."""
        self.dice = self.steps().throw(lambda step, bound: dice_for(table, bound, by=roller, name=step), self.dice).dice

    def title(self) -> Line | str:
        return WITH_TRAIT(roll=self.roll.name, trait=self.trait) if self.trait else self.roll.name

    def about(self) -> list[str]:
        """What a house rule can be limited to."""
        return [self.roll.name, *filter(None, [self.trait])]

    def step_readers(self, roller: Character, target: Character | None) -> Audience:
        """Who may see its steps."""
        return roller.readers() & target.readers() if target and self.reads_target else roller.readers()

    def tell_terms(self, view: View[Game], roller: Character, target: Character | None) -> None:
        if self.terms:
            view.say(FROM(terms=_numbers(self.terms)), to=roller.readers())
        if target and self.target_terms:
            view.say(AGAINST(name=target, terms=_numbers(self.target_terms)), to=target.readers())

    def tell(
        self,
        table: Table[Game],
        roller: Character,
        target: Character | None,
        *,
        terms: bool = True,
        answers: bool = False,
    ) -> None:
        """The card of an attempt names its target, if everyone knows of them."""
        thrown, outcome = self.thrown(), self.outcome()
        facing = {"facing": target} if target and not answers and target.known_to() == EVERYONE else {}
        faces = list(thrown.faces) or None
        table.say(
            (ANSWERS if answers else ROLLS)(name=roller, roll=self.title(), faces=faces, outcome=self.word(), **facing)
        )
        if terms:
            self.tell_terms(table, roller, target)
        if steps := _numbers(list(thrown.totals.items())):
            line = STEPS_AND_WHY(steps=steps, condition=as_shown(outcome.when)) if outcome.when else STEPS(steps=steps)
            table.say(line, to=self.step_readers(roller, target) & roller.known_to())


@lru_cache(128)
def _replayed(essence: str) -> tuple[ThrownSteps, Outcome]:
    throw = Throw.model_validate_json(essence)
    thrown = throw.steps().throw(lambda step, bound: _no_dice, throw.dice)
    return thrown, outcome_of(throw.roll, thrown.results)


@lru_cache(128)
def _is_throwable(essence: str) -> bool:
    throw = Throw.model_validate_json(essence)
    try:
        require_throwable(throw.roll, throw.steps())
    except BadStep:
        return False
    return True


def _no_dice(sides: Sequence[int]) -> Sequence[int]:
    raise Unthrown


def _numbers(terms: Sequence[tuple[str, int]]) -> list[Line]:
    return [NUMBER(label=label, value=value) for label, value in terms]


def roll_named(game: Game, name: str) -> Roll:
    if roll := find_named(game.rolls, name):
        return roll
    choices = ", ".join(each.name for each in game.rolls) or "—"
    raise Invalid(gettext("Choose one of: {values}.").format(values=choices), field="roll")


def prepare(
    view: View[Game],
    roller: Character,
    roll: Roll,
    trait: str | None,
    inputs: dict[str, int],
    target: Character | None,
    ticked: Collection[str] | None = None,
) -> Throw:
    """For odds and throw alike. It refuses whatever could go wrong once the dice have fallen."""
    game, own, named = view.options, roller.numbers(view), named_by(formulas_of(roll))
    tapped = _trait_named(game, trait)
    answers = {ask.name: ask.start for ask in roll.asks} | checked(roll.asks, inputs, "inputs")
    about = [roll.name, *filter(None, [tapped])]
    modifiers = ROLL.modifiers(view, roller, traits=about, ticked=ticked) if named & {*MODIFIER} else []
    targets = _read_of(view, target, roll) if target else {}
    situation = Situation(own, own[tapped] if tapped else 0, sum(each.amount for each in modifiers), answers, targets)
    figures = [(name, value) for name, value in own.items() if name == tapped or fold(name) in named]
    throw = Throw(
        roller=roller.id,
        roll=roll,
        trait=tapped,
        names={name: value for name, value in situation.names().items() if name in named},
        terms=[*figures, *((name, value) for name, value in answers.items() if value), *modifiers],
        target_terms=list(targets.items()),
        reads_target=bool(of_the_target(game, roll, [step.formula for step in roll.steps])),
        gauges=_gauge_ids(view, roller, [spend.gauge for spend in roll.spends]),
    )
    _refuse_if_unthrowable(throw)
    return throw


def _refuse_if_unthrowable(throw: Throw) -> None:
    try:
        require_throwable(throw.roll, throw.steps())
    except BadStep as fault:
        why = gettext("“{step}” cannot be worked out for this roll. {why}")
        raise Refused(why.format(step=fault.step, why=fault.why)) from None


def _trait_named(game: Game, name: str | None) -> str | None:
    """A derived value may be rolled too."""
    names = [each.name for rows in (game.traits, game.values) for each in rows]
    found = next((each for each in names if fold(each) == fold(name or "")), None)
    if name and found is None:
        raise Invalid(gettext("Choose one of: {values}.").format(values=", ".join(names) or "—"), field="trait")
    return found


def _read_of(view: View[Game], target: Character, roll: Roll) -> dict[str, int]:
    """Those of the target's numbers that the roll names."""
    wanted = {name.partition(" ")[2] for name in of_the_target(view.options, roll, formulas_of(roll))}
    return {name: value for name, value in target.numbers(view).items() if fold(name) in wanted} if wanted else {}


def _gauge_ids(view: View[Game], character: Character, names: Collection[str]) -> dict[str, str]:
    wanted = set(map(fold, names))
    return {fold(each.name): each.id for each in reversed(gauges_on(view, character)) if fold(each.name) in wanted}
