"""The dice that a character picks up, and every step that changes them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.cortex.character import MAX_ROWS, Character
from systems.cortex.dialogs import in_dialog
from systems.cortex.dice import MAX_RANK, StepDie, signed
from systems.cortex.outcomes import ROLLS, Throw, odds_against
from systems.cortex.sheet_parts import Quirk, Stepped
from systems.cortex.system import MAX_PLOT_POINTS, Options
from systems.cortex.traits import Attribute, Rating, skill_key
from systems.resolver import (
    Draft,
    Face,
    Invalid,
    Line,
    Message,
    Model,
    Name,
    Odds,
    Option,
    Refused,
    Table,
    Text,
    View,
    Word,
    field,
    find_named,
    fold,
)

POOL = Message("cortex.pool", _("Pool: {parts}."))
PART = Message("cortex.part", _("{trait} {die}"))
STEPPED_PART = Message("cortex.stepped_part", _("{trait} {base} → {die} ({steps})"))
STEP = Message("cortex.step", _("{reason} {steps}"))
TO_REACH = Message("cortex.to_reach", _("Difficulty: {difficulty}."))
BUYS_A_DIE = Message("cortex.buys_a_die", _("{name} adds a plot die: {die}."))


class Term(Word, code="cortex.Term"):
    MODIFIER = "modifier", pgettext_lazy("cortex", "circumstances")
    WOUNDS = "wounds", pgettext_lazy("cortex", "serious wounds")
    ACTIONS = "actions", pgettext_lazy("cortex", "multiple actions")
    CARRIED = "carried", pgettext_lazy("cortex", "last round's defences")
    SPARE = "spare", pgettext_lazy("cortex", "spare penalty")
    PLOT_DIE = "plot_die", pgettext_lazy("cortex", "Plot die")
    RANGE = "range", pgettext_lazy("cortex", "range")
    AIM = "aim", pgettext_lazy("cortex", "aim")
    BURST = "burst", pgettext_lazy("cortex", "burst")
    DISARM = "disarm", pgettext_lazy("cortex", "disarming")
    UNWIELDY = "unwieldy", pgettext_lazy("cortex", "not made for throwing")


class Step(NamedTuple):
    reason: Word | str
    by: int


@dataclass(frozen=True)
class Part:
    label: Word | str
    base: StepDie
    steps: Sequence[Step] = ()

    @property
    def shift(self) -> int:
        return sum(step.by for step in self.steps)

    @property
    def die(self) -> StepDie:
        return self.base.stepped(self.shift)

    def told(self) -> Line:
        steps = [STEP(reason=reason, steps=signed(by)) for reason, by in self.steps if by]
        if steps:
            return STEPPED_PART(trait=self.label, base=str(self.base), die=str(self.die), steps=steps)
        return PART(trait=self.label, die=str(self.die))


@dataclass(frozen=True)
class Pool:
    character: Character
    parts: Sequence[Part]
    plot_points: int = 0

    @property
    def sides(self) -> list[int]:
        return [*(sides for part in self.parts for sides in part.die.sides), *StepDie(self.plot_points).sides]

    def __str__(self) -> str:
        return "+".join(f"d{sides}" for sides in self.sides) or "—"

    def tell(self, view: View[Options]) -> None:
        plot_die = [Part(Term.PLOT_DIE, StepDie(self.plot_points))] if self.plot_points else []
        view.say(POOL(parts=[part.told() for part in (*self.parts, *plot_die)]), to=self.character.readers())

    def odds(self, view: View[Options], difficulty: int) -> Odds:
        self.tell(view)
        return odds_against(self.sides, difficulty)

    def forecast(self, view: View[Options], difficulty: int) -> Odds:
        """The odds, where the rules set the difficulty and the dialog must say it."""
        odds = self.odds(view, difficulty)
        view.say(TO_REACH(difficulty=difficulty))
        return odds

    def throw(self, table: Table[Options], *, quietly: bool = False) -> Throw:
        if self.plot_points:
            self.character.plot_points -= self.plot_points
            table.say(BUYS_A_DIE(name=self.character, die=str(StepDie(self.plot_points))))
        throw = Throw(actor=self.character.id, sides=self.sides, faces=table.roll_all(self.sides, by=self.character))
        if not quietly:
            self.tell(table)
            table.say(throw.told(self.character))
        return throw


def roll_amount(table: Table[Options], roller: Character, die: StepDie) -> int:
    """A die that only gives a quantity, such as damage: nothing steps it, and it cannot botch."""
    faces = table.roll_all(die.sides, by=roller)
    shown = [Face(sides, face, "counts") for sides, face in zip(die.sides, faces, strict=True)]
    table.say(ROLLS(name=roller, faces=shown, total=sum(faces)))
    return sum(faces)


def _plot_dice(view: View[Options], draft: Draft) -> Sequence[Option]:
    character = in_dialog(view, draft)
    dice = [Option(n, str(StepDie(n))) for n in range(1, character.plot_points + 1)] if character else []
    return dice and [Option(0, _("None")), *dice]


def _quirks(view: View[Options], draft: Draft, kind: str, sign: str) -> Sequence[Option]:
    return [Option(each.name, f"{each.name} {sign}{each.steps}") for each in getattr(in_dialog(view, draft), kind, [])]


def _steps_field(label: Text) -> Any:
    chips = [Option(n, signed(n)) for n in (-2, -1, 0, 1, 2)]
    return field(0, label, ge=-MAX_RANK, le=MAX_RANK, chips=chips, more=True)


class Effort(Model):
    """What any roll may add to its traits."""

    assets: list[Name] = field(
        list, _("Assets that apply"), max_length=MAX_ROWS, choices=partial(_quirks, kind="assets", sign="+"), more=True
    )
    complications: list[Name] = field(
        list,
        _("Complications that apply"),
        max_length=MAX_ROWS,
        choices=partial(_quirks, kind="complications", sign="−"),
        more=True,
    )
    plot_points: int = field(0, _("Plot die, at a point a step"), ge=0, le=MAX_PLOT_POINTS, choices=_plot_dice)
    skill_steps: int = _steps_field(_("Steps on the skill"))
    attribute_steps: int = _steps_field(_("Steps on the attribute"))


def require_points(character: Character, points: int) -> None:
    if points > character.plot_points:
        raise Refused(gettext("{name} does not have that many plot points.").format(name=character.name))


def spend(character: Character, points: int) -> None:
    require_points(character, points)
    character.plot_points -= points


def _quirk_steps(character: Character, given: Effort) -> Iterator[tuple[Stepped, Step]]:
    for kind, sign in (("assets", 1), ("complications", -1)):
        for name in {fold(name): name for name in getattr(given, kind)}.values():
            quirk: Quirk | None = find_named(getattr(character, kind), name)
            if quirk is None:
                raise Invalid(gettext("There is no “{name}” on this sheet.").format(name=name), field=kind)
            yield quirk.die, Step(quirk.name, sign * quirk.steps)


def attribute_pool(
    character: Character, attributes: Sequence[Attribute], given: Effort, *, acting: bool = True
) -> Pool:
    """With no skill to step, an asset or a complication goes on the first attribute.

    Tied fighters act at the same instant, so a wound from that turn does not weigh on what they do in it.
    """
    require_points(character, given.plot_points)
    before = character.stance.shared_turn_penalty if acting else None
    penalty = character.wound_penalty if before is None else before
    shared = [Step(Term.WOUNDS, -penalty), Step(Term.MODIFIER, given.attribute_steps)]
    quirks = [step for _die, step in _quirk_steps(character, given)]
    parts = [
        Part(attribute, character.attributes[attribute], shared if place else shared + quirks)
        for place, attribute in enumerate(attributes)
    ]
    return Pool(character, parts, given.plot_points)


def can_roll(options: Options, rating: Rating) -> bool:
    return bool(rating.die) or skill_key(rating.label) not in map(skill_key, options.complex_skills)


def skill_pool(
    options: Options, character: Character, attribute: Attribute, skill: str, given: Effort, *steps: Step
) -> Pool:
    rating, this_round = character.rating(skill), character.stance.round
    if not can_roll(options, rating):
        label = rating.label.label if isinstance(rating.label, Word) else rating.label
        raise Refused(
            gettext("{skill} is a complex skill, and {name} has no die in it.").format(skill=label, name=character.name)
        )
    quirks = list(_quirk_steps(character, given))
    skill_steps = [
        *steps,
        Step(Term.ACTIONS, -this_round.multiple),
        Step(Term.CARRIED, -this_round.carried),
        Step(Term.MODIFIER, given.skill_steps),
        *(step for die, step in quirks if die is Stepped.SKILL),
    ]
    second = Part(rating.label, rating.die, skill_steps)
    spare = min(0, rating.die.rank + second.shift) if options.spare_penalty_hits_attribute else 0
    alone = attribute_pool(
        character, [attribute], Effort(plot_points=given.plot_points, attribute_steps=given.attribute_steps)
    )
    [first] = alone.parts
    attribute_steps = [
        *first.steps,
        *(step for die, step in quirks if die is Stepped.ATTRIBUTE),
        Step(Term.SPARE, spare),
    ]
    return replace(alone, parts=[replace(first, steps=attribute_steps), second])
