"""One character's d100 against a target number: the step that every roll of the game is made of.

A throw is first prepared, then rolled. They are two steps because nothing may be refused once a die is rolled, so an
action with two throws prepares both before it rolls either.
"""

from collections.abc import Sequence

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.chill.actions.harm.injuries import LAST_EFFORT, is_last_effort, strain
from systems.chill.actions.params import Circumstances
from systems.chill.actions.requirements import require_alive
from systems.chill.actions.rolls.types import NOT_ACTIONS
from systems.chill.actions.tokens.payments import pay
from systems.chill.options import Options
from systems.chill.rules.rolls import DIE, Degree, degree_odds, grade, is_double
from systems.chill.rules.target_numbers import with_circumstances
from systems.chill.rules.tokens import boosted
from systems.chill.rules.traits import Trait
from systems.chill.sheets.character import Character
from systems.chill.sheets.fight import Fight
from systems.chill.sheets.rows import Quirk, row_named
from systems.resolver import Face, Message, Model, Odds, Refused, RollType, Sum, Table, View

TARGET = Message("chill.target", _("Target number: {target}."), place="working")
ROLLED = Message("chill.rolled", _("{name} rolls {roll}: {degree}."), place="dice", brief="{who} {roll} {degree}")


class Throw(Model):
    """One character's die and target number, in a roll."""

    actor: str = ""
    target: Sum = Sum()
    roll: int = 0
    boosts: int = 0
    made_for: str = ""
    """The id of its `RollType`."""
    trait: str = ""

    @property
    def face(self) -> Face:
        """The die, as the log draws it."""
        return Face(DIE, self.roll, "double" if is_double(self.roll) else "counts")

    def character(self, table: Table[Options]) -> Character:
        return table.get(self.actor, Character)

    def degree(self, options: Options) -> Degree:
        return grade(self.roll, self.target.total, options)


def target_number(view: View[Options], roll: RollType, character: Character, trait: Trait, given: Circumstances) -> Sum:
    """What a character rolls against, in these circumstances. Refuses an edge or a drawback that they lack."""
    target = with_circumstances(
        character.target_for(trait, view.options, is_action=roll not in NOT_ACTIONS),
        given.modifier,
        edges=_quirks_named(character.edges, given.edges, "edges"),
        drawbacks=_quirks_named(character.drawbacks, given.drawbacks, "drawbacks"),
    )
    target = target.plus_each(roll.modifiers(view, character, traits=trait.lineage))
    return boosted(target, view.options) if given.boost else target


def _quirks_named(quirks: Sequence[Quirk], names: Sequence[str], param: str) -> list[tuple[str, int]]:
    """In the sheet's order, and each once however often it is named."""
    named = [row_named(quirks, name, param) for name in names]
    return [(quirk.name, quirk.modifier) for quirk in quirks if quirk in named]


def throw_odds(view: View[Options], roll: RollType, character: Character, trait: Trait, given: Circumstances) -> Odds:
    """The chance of each degree. The dialog shows the target number beside it."""
    target = target_number(view, roll, character, trait, given)
    view.say(TARGET(target=target))
    if given.effort and is_last_effort(character):
        view.say(LAST_EFFORT(name=character))
    return degree_odds(target.total, view.options)


def prepare_throw(
    table: Table[Options], roll: RollType, character: Character, trait: Trait, given: Circumstances
) -> Throw:
    """Works out the target number, and pays for a boost or an effort. It may refuse, and rolls nothing."""
    require_alive(table, character)
    target = target_number(table, roll, character, trait, given)
    if given.boost:
        if not table.options.boosts_per_test:
            raise Refused(gettext("This table's house rules allow no boost."))
        pay(table, character, given.boost)
    if given.effort and character.health.bleeds_on_effort:
        strain(table, character)
    if roll not in NOT_ACTIONS and not Fight.of(table, character):
        character.round.halved = False  # with no round to end, a failed reaction halves only one action
    return Throw(actor=character.id, target=target, boosts=1 if given.boost else 0, made_for=roll.id, trait=trait.key)


def roll_throw(table: Table[Options], throw: Throw) -> None:
    """Rolls the die of a prepared throw, and logs it."""
    throw.roll = table.roll(DIE, by=throw.character(table))
    log_throw(table, throw)


def log_throw(table: Table[Options], throw: Throw) -> None:
    """Everyone sees the die and its degree. Only those who read the sheet see the target number."""
    character = throw.character(table)
    table.say(TARGET(target=throw.target), to=character.readers())
    table.say(ROLLED(name=character, roll=throw.face, degree=throw.degree(table.options)))


def make_throw(
    table: Table[Options], roll: RollType, character: Character, trait: Trait, given: Circumstances
) -> Throw:
    """Both steps at once, for an action with a single throw."""
    throw = prepare_throw(table, roll, character, trait, given)
    roll_throw(table, throw)
    return throw
