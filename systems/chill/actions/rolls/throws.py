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
from systems.chill.actions.tokens.payments import pay
from systems.chill.options import Options
from systems.chill.rules.rolls import DIE, Degree, degree_odds, grade, is_double
from systems.chill.rules.target_numbers import with_circumstances
from systems.chill.rules.tokens import boosted
from systems.chill.rules.traits import Trait
from systems.chill.sheets.character import Character
from systems.chill.sheets.fight import Fight
from systems.chill.sheets.rows import Quirk, row_named
from systems.resolver import Face, Message, Model, Odds, Refused, Sum, Table, View

TARGET = Message("chill.target", _("Target number: {target}."))
ROLLED = Message("chill.rolled", _("{name} rolls {roll}: {degree}."))


class Throw(Model):
    """One character's die and target number, in a roll."""

    actor: str = ""
    target: Sum = Sum()
    roll: int = 0
    boosts: int = 0

    @property
    def face(self) -> Face:
        """The die, as the log draws it."""
        return Face(DIE, self.roll, "double" if is_double(self.roll) else "counts")

    def character(self, table: Table[Options]) -> Character:
        return table.get(self.actor, Character)

    def degree(self, options: Options) -> Degree:
        return grade(self.roll, self.target.total, options)


def target_number(
    options: Options, character: Character, trait: Trait, given: Circumstances, *, is_action: bool = True
) -> Sum:
    """What a character rolls against, in these circumstances. Refuses an edge or a drawback that they lack."""
    target = with_circumstances(
        character.target_for(trait, options, is_action=is_action),
        given.modifier,
        edges=_quirks_named(character.edges, given.edges, "edges"),
        drawbacks=_quirks_named(character.drawbacks, given.drawbacks, "drawbacks"),
    )
    return boosted(target) if given.boost else target


def _quirks_named(quirks: Sequence[Quirk], names: Sequence[str], param: str) -> list[tuple[str, int]]:
    """In the sheet's order, and each once however often it is named."""
    named = [row_named(quirks, name, param) for name in names]
    return [(quirk.name, quirk.modifier) for quirk in quirks if quirk in named]


def throw_odds(
    view: View[Options], character: Character, trait: Trait, given: Circumstances, *, is_action: bool = True
) -> Odds:
    """The chance of each degree. The dialog shows the target number beside it."""
    target = target_number(view.options, character, trait, given, is_action=is_action)
    view.say(TARGET(target=target))
    if given.effort and is_last_effort(character):
        view.say(LAST_EFFORT(name=character))
    return degree_odds(target.total, view.options)


def prepare_throw(
    table: Table[Options], character: Character, trait: Trait, given: Circumstances, *, is_action: bool = True
) -> Throw:
    """Works out the target number, and pays for a boost or an effort. It may refuse, and rolls nothing."""
    require_alive(table, character)
    target = target_number(table.options, character, trait, given, is_action=is_action)
    if given.boost:
        if not table.options.boosts_per_test:
            raise Refused(gettext("This table's house rules allow no boost."))
        pay(table, character, given.boost)
    if given.effort and character.health.bleeds_on_effort:
        strain(table, character)
    if is_action and not Fight.of(table, character):
        character.round.halved = False  # with no round to end, a failed reaction halves only one action
    return Throw(actor=character.id, target=target, boosts=1 if given.boost else 0)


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
    table: Table[Options], character: Character, trait: Trait, given: Circumstances, *, is_action: bool = True
) -> Throw:
    """Both steps at once, for an action with a single throw."""
    throw = prepare_throw(table, character, trait, given, is_action=is_action)
    roll_throw(table, throw)
    return throw
