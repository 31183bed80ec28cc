"""What an attack and a simultaneous action share: a second character may answer with a throw of their own."""

from collections.abc import Sequence

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.chill.actions.params import Circumstances
from systems.chill.actions.requirements import require_named
from systems.chill.actions.rolls.plain import announce_test
from systems.chill.actions.rolls.throws import Throw, prepare_throw, roll_throw, throw_odds
from systems.chill.actions.rolls.types import DEFENCE
from systems.chill.actions.rolls.waiting import Roll
from systems.chill.options import Options
from systems.chill.rules.combat.defence import DODGE_SKILL
from systems.chill.rules.rolls import Degree
from systems.chill.rules.traits import Trait
from systems.chill.sheets.character import Character
from systems.chill.system import resolver
from systems.resolver import Id, Invalid, Model, Name, Odds, Opposed, Table, View, actor, field, piece


class Contest(Opposed, Roll):
    """A roll that a second character may answer. Each side can boost its own throw."""

    other: str = ""
    answer: Throw | None = None

    def opponent(self, table: Table[Options]) -> Character:
        return table.get(self.other, Character)

    def throws(self, table: Table[Options]) -> Sequence[Throw]:
        return [self.check, self.answer] if self.answer else [self.check]

    def aimed_at(self, table: Table[Options], throw: Throw) -> Character:
        return self.opponent(table) if throw is self.check else self.check.character(table)

    def challenger(self, table: Table[Options]) -> Character | None:
        """The actor, if whoever is looking knows of them."""
        character = self.check.character(table)
        return character if table.caller in character.known_to() else None

    def awaits_answer(self, table: Table[Options]) -> bool:
        return self.answer is None

    def answer_degree(self, options: Options) -> Degree | None:
        return self.answer.degree(options) if self.answer else None

    def prepare_answer(self, table: Table[Options], trait: Trait, given: Circumstances) -> Throw:
        """Sets the opponent's throw, which is not rolled yet."""
        self.answer = prepare_throw(table, DEFENCE, self.opponent(table), trait, given)
        return self.answer

    def start(self, table: Table[Options]) -> Model:
        """Rolls the actor's die, then the opponent's if their answer is already prepared."""
        self.note_ambush(table, self.check.character(table))
        for throw in self.throws(table):
            roll_throw(table, throw)
        return self.proceed(table)


class DefendParams(Circumstances):
    roll: Id = piece(Contest, _("Roll"))
    actor: Id | None = actor(Character, _("Character"), None)
    trait: Name = field(DODGE_SKILL.value, _("Trait"))


def defend_odds(view: View[Options], params: DefendParams) -> Odds:
    """It needs `actor`, since a player cannot read the roll that says who defends."""
    if params.actor is None:
        raise Invalid(gettext("This is required."), field="actor")
    character = view.get(params.actor, Character)
    return throw_odds(view, DEFENCE, character, character.trait(params.trait), params)


@resolver.action(_("Defend"), id="defend", odds=defend_odds)
def defend(table: Table[Options], params: DefendParams) -> Model:
    """Answer an attack, after a successful reaction or with a delayed action, or answer a simultaneous action."""
    roll = Contest.to_answer(table, params.roll)
    character = roll.opponent(table)
    require_named(character, params.actor)
    trait = character.trait(params.trait)
    announce_test(table, character, trait)
    roll_throw(table, roll.prepare_answer(table, trait, params))
    return roll.proceed(table)
