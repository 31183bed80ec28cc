"""A game's definition. These models hold its form and its size; `rules.checks` holds what its names refer to."""

from typing import Annotated, Self, TypeAlias

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from pydantic import AfterValidator, StringConstraints, field_validator, model_validator

from systems.resolver import FormulaText, LongText, Model, OptionalFormula, Word, distinct_names, field, fold, parse

LARGEST = 9999
"""Of a trait or an answer, on either side of zero."""
LARGEST_DIE = 1000
TRAIT, MODIFIER = ("trait",), ("modifier", "modificateur")
"""The names that every roll has, in English and in French."""


def _fits_a_formula(name: str) -> str:
    if not fold(name) or not {"{", "}", "."}.isdisjoint(fold(name)):
        raise ValueError(gettext("Write this name with no brace or full stop."))
    if fold(name) in (*TRAIT, *MODIFIER):
        raise ValueError(gettext("Every roll already has something of this name. Choose another."))
    return " ".join(name.split())


def _throws_no_dice(formula: str) -> str:
    if formula and parse(formula).dice:
        raise ValueError(gettext("No dice can be rolled here. Roll them in a step, and name the step."))
    return formula


Label: TypeAlias = Annotated[str, StringConstraints(strip_whitespace=True, max_length=60)]
RowName: TypeAlias = Annotated[Label, StringConstraints(min_length=1)]
FigureName: TypeAlias = Annotated[RowName, AfterValidator(_fits_a_formula)]
GaugeName: TypeAlias = Annotated[str, StringConstraints(strip_whitespace=True, max_length=100)]


class Accent(Word, code="homebrew.Accent"):
    TEAL = "teal", pgettext_lazy("colour", "Teal")
    BLUE = "blue", pgettext_lazy("colour", "Blue")
    VIOLET = "violet", pgettext_lazy("colour", "Violet")
    CRIMSON = "crimson", pgettext_lazy("colour", "Crimson")
    AMBER = "amber", pgettext_lazy("colour", "Amber")
    GREEN = "green", pgettext_lazy("colour", "Green")
    SLATE = "slate", pgettext_lazy("colour", "Slate")


class OutcomeTone(Word, code="homebrew.OutcomeTone"):
    GREAT = "great", pgettext_lazy("tone", "Great"), "great"
    GOOD = "good", pgettext_lazy("tone", "Good"), "good"
    MIXED = "mixed", pgettext_lazy("tone", "Mixed"), "mixed"
    BAD = "bad", pgettext_lazy("tone", "Bad"), "bad"
    AWFUL = "awful", pgettext_lazy("tone", "Awful"), "awful"


class Side(Word, code="homebrew.Side"):
    TARGET = "target", _("The target")
    ACTOR = "actor", _("Whoever started it")
    NOBODY = "nobody", pgettext_lazy("tie", "Nobody")


class Bounded(Model):
    """A number that someone chooses."""

    name: FigureName = field(..., _("Name"))
    start: int = field(0, pgettext_lazy("homebrew", "Start"), ge=-LARGEST, le=LARGEST)
    least: int | None = field(None, pgettext_lazy("homebrew", "Least"), ge=-LARGEST, le=LARGEST)
    most: int | None = field(None, pgettext_lazy("homebrew", "Most"), ge=-LARGEST, le=LARGEST)

    @property
    def bounds(self) -> tuple[int, int]:
        return -LARGEST if self.least is None else self.least, LARGEST if self.most is None else self.most

    def within(self, value: int) -> int:
        return max(self.bounds[0], min(value, self.bounds[1]))

    @model_validator(mode="after")
    def _starts_within_its_bounds(self) -> Self:
        least, most = self.bounds
        if "start" not in self.model_fields_set:
            self.start = self.within(self.start)
        if not least <= self.start <= most:
            raise ValueError(gettext("It must start between {least} and {most}.").format(least=least, most=most))
        return self


class Trait(Bounded):
    group: Label = field("", pgettext_lazy("homebrew", "Group"))
    die: bool = field(False, pgettext_lazy("homebrew", "A die"), help=_("Its value is its number of sides."))
    help: Annotated[str, StringConstraints(strip_whitespace=True, max_length=200)] = field(
        "", pgettext_lazy("homebrew", "What it is for")
    )

    @property
    def bounds(self) -> tuple[int, int]:
        least, most = super().bounds
        return (max(least, 2), min(most, LARGEST_DIE)) if self.die else (least, most)


class Value(Model):
    name: FigureName = field(..., _("Name"))
    formula: Annotated[FormulaText, AfterValidator(_throws_no_dice)] = field(..., _("Formula"), formula=True)


class Step(Model):
    name: FigureName = field(..., _("Name"))
    formula: FormulaText = field(..., _("Formula"), formula=True)


class Outcome(Model):
    name: RowName = field(..., _("Name"))
    when: Annotated[OptionalFormula, AfterValidator(_throws_no_dice)] | None = field(
        None, pgettext_lazy("homebrew", "When"), formula=True
    )
    tone: OutcomeTone | None = field(None, pgettext_lazy("homebrew", "Tone"), none=pgettext_lazy("tone", "Automatic"))
    damage: OptionalFormula = field("", pgettext_lazy("homebrew", "Damage"), formula=True)


class Spend(Model):
    """What a gauge buys once the dice have fallen."""

    name: RowName = field(..., _("Name"))
    gauge: GaugeName = field(..., _("Paid from"))
    cost: int = field(1, pgettext_lazy("homebrew", "Cost"), ge=1, le=LARGEST)
    step: Label = field("", pgettext_lazy("homebrew", "On the step"), none=_("All the dice"))
    bonus: int | None = field(None, pgettext_lazy("homebrew", "Adds"), ge=-LARGEST, le=LARGEST)
    """With none, it is a reroll."""


class Roll(Model):
    name: RowName = field(..., _("Name"))
    groups: list[Label] = field(list, _("Rolled with"), help=_("With none chosen, any trait."), max_length=100)
    asks: list[Bounded] = field(list, _("Questions"), max_length=8)
    steps: list[Step] = field(list, pgettext_lazy("homebrew", "Steps"), max_length=12)
    outcomes: list[Outcome] = field(list, _("Outcomes"), max_length=12)
    spends: list[Spend] = field(list, _("Bought after the roll"), max_length=4)
    aimed: bool = field(False, _("It can have a target, even if only house rules use one"))
    harms: GaugeName = field("", _("Damage comes off the target's"), none=_("No damage"))
    compared: Label = field("", _("The target opposes it, on the step"), none=_("Not opposed"))
    answered_with: Label = field("", _("The target answers with"), none=_("The same roll"))
    lowest_wins: bool = field(False, _("The lower wins"))
    ties: Side = field(Side.TARGET, _("A tie goes to"))

    _distinct = field_validator("asks", "steps", "outcomes", "spends")(distinct_names)

    @model_validator(mode="after")
    def _has_an_outcome(self) -> Self:
        if not self.outcomes:
            raise ValueError(gettext("A roll needs at least one outcome."))
        return self


class Game(Model):
    title: Label = field("", _("Name of the game"), help=_("It heads the rules and the printed sheets."))
    accent: Accent = field(Accent.TEAL, _("Colour"), help=_("Of the sheets and the table."))
    notes: LongText = field("", _("In your own words"), help=_("It opens the rules reference."), lines=3)
    traits: list[Trait] = field(list, _("Traits"), help=_("What each player writes on their sheet."), max_length=100)
    values: list[Value] = field(list, _("Derived values"), help=_("Worked out from the traits."), max_length=50)
    rolls: list[Roll] = field(list, _("Rolls"), help=_("Questions, then steps, then outcomes."), max_length=20)
    initiative: OptionalFormula = field(
        "", _("Turn order"), help=_("Worked out for each fighter. Blank, they act as they were chosen."), formula=True
    )
    lowest_first: bool = field(False, _("The lowest acts first"), help=_("Otherwise, the highest."))

    points: int | None = field(
        None,
        _("Steps to spend on a new character"),
        help=_("Above the traits' starts. Lowering one gives a step back. Blank, there is no limit."),
        ge=0,
        le=LARGEST,
    )
    price: int = field(
        5, _("Experience for one step"), help=_("What it costs to raise a trait later."), ge=0, le=LARGEST
    )

    _distinct = field_validator("traits", "values", "rolls")(distinct_names)
