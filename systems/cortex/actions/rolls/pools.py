"""The dice that a character picks up, with every step from their sheet and from the params."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.cortex.actions.costs import require_points
from systems.cortex.actions.params import UNPREPARED, Modifiers, TraitParams
from systems.cortex.actions.rolls.throws import Throw
from systems.cortex.options import Options
from systems.cortex.rules.dice import StepDie, dice_notation, signed
from systems.cortex.rules.plot_points import plot_die
from systems.cortex.rules.rolls.outcomes import odds_against
from systems.cortex.rules.rolls.pools import Part, Step, Term, can_roll, house_steps, spare_penalty
from systems.cortex.rules.skills import label_of
from systems.cortex.rules.traits import Attribute, SteppedDie, known_skill
from systems.cortex.sheets.character import Character
from systems.resolver import Invalid, Line, Message, Odds, Refused, RollType, Table, Text, View, Word, find_named, fold

POOL = Message("cortex.pool", _("Pool: {parts}."), place="working")
PART = Message("cortex.part", _("{trait} {die}"))
STEPPED_PART = Message("cortex.stepped_part", _("{trait} {base} → {die} ({steps})"))
STEP = Message("cortex.step", _("{reason} {steps}"))
TO_REACH = Message("cortex.to_reach", _("Difficulty: {difficulty}."))
BUYS_A_DIE = Message("cortex.buys_a_die", _("{name} adds a plot die: {die}."), place="working")


@dataclass(frozen=True)
class Pool:
    character: Character
    roll: RollType
    parts: Sequence[Part]
    traits: Sequence[Word | str]
    """Those that a house rule may be for."""
    house_steps: Sequence[Step]
    """What the table's own modifiers add. They are among the steps of its parts."""
    plot_points: int = 0
    """Those that buy its plot die. They are spent when it is thrown."""

    @property
    def plot_die(self) -> StepDie:
        return plot_die(self.plot_points, self.character.house_rules)

    @property
    def sides(self) -> list[int]:
        return [*(sides for part in self.parts for sides in part.die.sides), *self.plot_die.sides]

    @property
    def labels(self) -> list[Text]:
        """The trait of each die, for whoever types them in."""
        parts = [*self.parts, Part(Term.PLOT_DIE, self.plot_die)]
        return [label_of(each.label) for each in parts for _side in each.die.sides]

    def __str__(self) -> str:
        return dice_notation(self.sides)

    def without_plot_die(self) -> "Pool":
        return replace(self, plot_points=0)

    def explain(self, view: View[Options]) -> None:
        """Says each die and the steps that changed it, to those who may read the character's sheet."""
        extra = [Part(Term.PLOT_DIE, self.plot_die)] if self.plot_points else []
        view.say(POOL(parts=[_describe(part) for part in (*self.parts, *extra)]), to=self.character.readers())

    def throw(self, table: Table[Options], *, quietly: bool = False) -> Throw:
        """Rolls the dice. With `quietly`, it is for the caller to say what they show."""
        if self.plot_points:
            self.character.plot_points -= self.plot_points
            table.say(BUYS_A_DIE(name=self.character, die=str(self.plot_die)))
        faces = table.roll_all(self.sides, by=self.character, labels=self.labels)
        throw = Throw(
            actor=self.character.id,
            sides=self.sides,
            faces=faces,
            made_for=self.roll.id,
            traits=list(map(str, self.traits)),
        )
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
    return odds_against(pool.sides, difficulty, view.options)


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


def _house_steps(
    view: View[Options], roll: RollType, character: Character, traits: Sequence[Word | str], modifiers: Modifiers
) -> list[Step]:
    return house_steps(roll.modifiers(view, character, traits=traits, ticked=() if modifiers is UNPREPARED else None))


def _skill_traits(character: Character, *skills: str | None) -> list[Word | str]:
    """Each by its key and by its name, so that a rule on a skill outlasts a renaming."""
    listed = character.skill_list
    return list(
        dict.fromkeys(
            name
            for each in skills
            if each
            for name in (known_skill(listed.identity(each)) or listed.identity(each), listed.name(each))
        )
    )


def attribute_pool(
    view: View[Options],
    roll: RollType,
    character: Character,
    attributes: Sequence[Attribute],
    modifiers: Modifiers,
    *,
    acting: bool = True,
) -> Pool:
    """One attribute or two. Assets, complications and the table's modifiers step the first.

    A victim who makes a test is not `acting`.
    """
    require_points(character, modifiers.plot_points)
    first, *others = (_attribute_part(character, each, modifiers, acting=acting) for each in attributes)
    quirks = [step for _die, step in _quirk_steps(character, modifiers)]
    house = _house_steps(view, roll, character, attributes, modifiers)
    return Pool(character, roll, [first.plus(*quirks, *house), *others], attributes, house, modifiers.plot_points)


def skill_pool(
    view: View[Options],
    roll: RollType,
    character: Character,
    attribute: Attribute,
    skill: str,
    modifiers: Modifiers,
    *steps: Step,
) -> Pool:
    """An attribute and a skill. `steps` are those that the action itself puts on the skill."""
    options, rating, this_round = view.options, character.rating(skill), character.stance.round
    if not can_roll(options, rating):
        text = gettext("{skill} is a complex skill, and {name} has no die in it.")
        raise Refused(text.format(skill=label_of(rating.label), name=character.name))
    quirks = list(_quirk_steps(character, modifiers))
    require_points(character, modifiers.plot_points)
    traits = [attribute, *_skill_traits(character, skill, rating.key, rating.general)]
    house = _house_steps(view, roll, character, traits, modifiers)
    skill_part = Part(rating.label, rating.die, steps).plus(
        Step(Term.ACTIONS, -this_round.action_penalty(options)),
        Step(Term.CARRIED, -this_round.carried),
        Step(Term.MODIFIER, modifiers.skill_steps),
        *(step for die, step in quirks if die is SteppedDie.SKILL),
        *house,
    )
    attribute_part = _attribute_part(character, attribute, modifiers).plus(
        *(step for die, step in quirks if die is SteppedDie.ATTRIBUTE), spare_penalty(options, skill_part)
    )
    return Pool(character, roll, [attribute_part, skill_part], traits, house, modifiers.plot_points)


def trait_pool(
    view: View[Options], roll: RollType, character: Character, traits: TraitParams, modifiers: Modifiers
) -> Pool:
    """Whichever traits were chosen: an attribute alone, with a skill, or with a second attribute."""
    if traits.skill and traits.second_attribute:
        raise Invalid(gettext("Roll a skill or a second attribute, not both."), field="second_attribute")
    if traits.skill:
        return skill_pool(view, roll, character, traits.attribute, traits.skill, modifiers)
    return attribute_pool(
        view, roll, character, [each for each in (traits.attribute, traits.second_attribute) if each], modifiers
    )
