"""The dice that a character picks up, with every step from their sheet and from the params."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.cortex.actions.costs import require_points
from systems.cortex.actions.params import Modifiers, TraitParams
from systems.cortex.actions.rolls.throws import Throw
from systems.cortex.options import Options
from systems.cortex.rules.dice import dice_notation, signed
from systems.cortex.rules.plot_points import plot_die
from systems.cortex.rules.rolls.outcomes import odds_against
from systems.cortex.rules.rolls.pools import Part, Step, Term, can_roll, spare_penalty
from systems.cortex.rules.traits import Attribute, SteppedDie
from systems.cortex.sheets.character import Character
from systems.resolver import Invalid, Line, Message, Odds, Refused, Table, Text, View, Word, find_named, fold

POOL = Message("cortex.pool", _("Pool: {parts}."))
PART = Message("cortex.part", _("{trait} {die}"))
STEPPED_PART = Message("cortex.stepped_part", _("{trait} {base} → {die} ({steps})"))
STEP = Message("cortex.step", _("{reason} {steps}"))
TO_REACH = Message("cortex.to_reach", _("Difficulty: {difficulty}."))
BUYS_A_DIE = Message("cortex.buys_a_die", _("{name} adds a plot die: {die}."))


@dataclass(frozen=True)
class Pool:
    character: Character
    parts: Sequence[Part]
    plot_points: int = 0
    """Those that buy its plot die. They are spent when it is thrown."""

    @property
    def sides(self) -> list[int]:
        return [*(sides for part in self.parts for sides in part.die.sides), *plot_die(self.plot_points).sides]

    @property
    def labels(self) -> list[Text]:
        """The trait of each die, for whoever types them in."""
        parts = [*self.parts, Part(Term.PLOT_DIE, plot_die(self.plot_points))]
        return [
            each.label.label if isinstance(each.label, Word) else each.label
            for each in parts
            for _side in each.die.sides
        ]

    def __str__(self) -> str:
        return dice_notation(self.sides)

    def without_plot_die(self) -> "Pool":
        return replace(self, plot_points=0)

    def explain(self, view: View[Options]) -> None:
        """Says each die and the steps that changed it, to those who may read the character's sheet."""
        extra = [Part(Term.PLOT_DIE, plot_die(self.plot_points))] if self.plot_points else []
        view.say(POOL(parts=[_describe(part) for part in (*self.parts, *extra)]), to=self.character.readers())

    def throw(self, table: Table[Options], *, quietly: bool = False) -> Throw:
        """Rolls the dice. With `quietly`, it is for the caller to say what they show."""
        if self.plot_points:
            self.character.plot_points -= self.plot_points
            table.say(BUYS_A_DIE(name=self.character, die=str(plot_die(self.plot_points))))
        faces = table.roll_all(self.sides, by=self.character, labels=self.labels)
        throw = Throw(actor=self.character.id, sides=self.sides, faces=faces)
        if not quietly:
            self.explain(table)
            table.say(throw.describe(self.character))
        return throw


def _describe(part: Part) -> Line:
    if steps := [STEP(reason=reason, steps=signed(by)) for reason, by in part.steps if by]:
        return STEPPED_PART(trait=part.label, base=str(part.base), die=str(part.die), steps=steps)
    return PART(trait=part.label, die=str(part.die))


def explained_odds(view: View[Options], pool: Pool, difficulty: int) -> Odds:
    """The odds of a roll whose difficulty the rules set, which its dialog must therefore say."""
    pool.explain(view)
    view.say(TO_REACH(difficulty=difficulty))
    return odds_against(pool.sides, difficulty)


def _quirk_steps(character: Character, modifiers: Modifiers) -> Iterator[tuple[SteppedDie, Step]]:
    for param, names, quirks, sign in (
        ("assets", modifiers.assets, character.assets, 1),
        ("complications", modifiers.complications, character.complications, -1),
    ):
        for name in {fold(name): name for name in names}.values():
            quirk = find_named(quirks, name)
            if quirk is None:
                raise Invalid(gettext("There is no “{name}” on this sheet.").format(name=name), field=param)
            yield quirk.die, Step(quirk.name, sign * quirk.steps)


def _attribute_part(character: Character, attribute: Attribute, modifiers: Modifiers, *, acting: bool = True) -> Part:
    # Tied fighters act at the same instant, so a wound from that turn does not weigh on what they do in it.
    earlier_penalty = character.stance.shared_turn_penalty if acting else None
    penalty = character.wound_penalty if earlier_penalty is None else earlier_penalty
    steps = [Step(Term.WOUNDS, -penalty), Step(Term.MODIFIER, modifiers.attribute_steps)]
    return Part(attribute, character.attributes[attribute], steps)


def attribute_pool(
    character: Character, attributes: Sequence[Attribute], modifiers: Modifiers, *, acting: bool = True
) -> Pool:
    """One attribute or two. Assets and complications step the first. A victim who makes a test is not `acting`."""
    require_points(character, modifiers.plot_points)
    first, *others = (_attribute_part(character, each, modifiers, acting=acting) for each in attributes)
    quirks = (step for _die, step in _quirk_steps(character, modifiers))
    return Pool(character, [first.plus(*quirks), *others], modifiers.plot_points)


def skill_pool(
    options: Options, character: Character, attribute: Attribute, skill: str, modifiers: Modifiers, *steps: Step
) -> Pool:
    """An attribute and a skill. `steps` are those that the action itself puts on the skill."""
    rating, this_round = character.rating(skill), character.stance.round
    if not can_roll(options, rating):
        label = rating.label.label if isinstance(rating.label, Word) else rating.label
        text = gettext("{skill} is a complex skill, and {name} has no die in it.")
        raise Refused(text.format(skill=label, name=character.name))
    quirks = list(_quirk_steps(character, modifiers))
    require_points(character, modifiers.plot_points)
    skill_part = Part(rating.label, rating.die, steps).plus(
        Step(Term.ACTIONS, -this_round.action_penalty),
        Step(Term.CARRIED, -this_round.carried),
        Step(Term.MODIFIER, modifiers.skill_steps),
        *(step for die, step in quirks if die is SteppedDie.SKILL),
    )
    attribute_part = _attribute_part(character, attribute, modifiers).plus(
        *(step for die, step in quirks if die is SteppedDie.ATTRIBUTE), spare_penalty(options, skill_part)
    )
    return Pool(character, [attribute_part, skill_part], modifiers.plot_points)


def trait_pool(options: Options, character: Character, traits: TraitParams, modifiers: Modifiers) -> Pool:
    """Whichever traits were chosen: an attribute alone, with a skill, or with a second attribute."""
    if traits.skill and traits.second_attribute:
        raise Invalid(gettext("Roll a skill or a second attribute, not both."), field="second_attribute")
    if traits.skill:
        return skill_pool(options, character, traits.attribute, traits.skill, modifiers)
    return attribute_pool(character, [each for each in (traits.attribute, traits.second_attribute) if each], modifiers)
