"""One character's d100 against a target number: the step that every roll of the game is made of."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Self

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.chill.character import Character
from systems.chill.degrees import Degree, face, grade
from systems.chill.injuries import bleed
from systems.chill.payments import PAYMENT_HELP, Payment, actors_payments, pay
from systems.chill.sheet_parts import Quirk, drafted, row_named
from systems.chill.system import Options
from systems.chill.tracker import Fight
from systems.chill.traits import BODY, Term, Trait
from systems.resolver import (
    Draft,
    Id,
    Message,
    Model,
    Name,
    Odds,
    Option,
    Refused,
    Sum,
    Table,
    View,
    actor,
    field,
    find_named,
    odds_of,
)

TARGET = Message("chill.target", _("Target number: {target}."))
ROLLED = Message("chill.rolled", _("{name} rolls {roll}: {degree}."))

BOOST = 10
DIFFICULTIES = (Option(20, _("Easy")), Option(0, _("Average")), Option(-20, _("Hard")), Option(-40, _("Dire")))


def _quirks(view: View[Options], draft: Draft, kind: str, sign: str) -> Sequence[Option]:
    quirks = getattr(drafted(view, draft), kind, []) if _throws(view, draft) else []
    return [Option(each.name, f"{each.name} {sign}{each.modifier}") for each in quirks]


def _throws(view: View[Options], draft: Draft) -> bool:
    """Only a discipline may be used with no die, and so with no circumstances."""
    character, name = drafted(view, draft), draft.get("discipline")
    discipline = find_named(character.disciplines, name) if character and name else None
    return discipline is None or discipline.trait is not None


def _bleeds_on_effort(view: View[Options], draft: Draft) -> bool:
    character = drafted(view, draft)
    return bool(character and character.bleeds_on_effort and _throws(view, draft))


def _is_physical(view: View[Options], draft: Draft) -> bool:
    """An attack, first aid, or a test of the body."""
    character = drafted(view, draft)
    trait = character and character.find_trait(draft.get("trait") or "")
    return "target" in draft or bool(trait and trait.attribute in BODY)


def _boosts(view: View[Options], draft: Draft) -> Sequence[Option]:
    return actors_payments(view, draft) if view.options.boosts_per_test and _throws(view, draft) else []


class Circumstances(Model):
    """What any test may add to its trait."""

    modifier: int = field(0, _("Difficulty"), ge=-200, le=200, chips=DIFFICULTIES, when=_throws)
    edges: list[Name] = field(
        list, _("Edges that apply"), max_length=50, choices=lambda view, draft: _quirks(view, draft, "edges", "+")
    )
    drawbacks: list[Name] = field(
        list,
        _("Drawbacks that apply"),
        max_length=50,
        choices=lambda view, draft: _quirks(view, draft, "drawbacks", "−"),
    )
    effort: bool = field(
        False, _("This is an effort (−5 stamina, with that open injury)"), when=_bleeds_on_effort, suggest=_is_physical
    )
    boost: Payment | None = field(None, _("+10 before the roll"), help=PAYMENT_HELP, choices=_boosts, more=True)


class CheckParams(Circumstances):
    actor: Id = actor(Character, _("Character"))


def target_number(
    options: Options, character: Character, trait: Trait, given: Circumstances, *, is_action: bool = True
) -> Sum:
    target = character.target_for(trait, options, is_action=is_action).plus(given.modifier, Term.MODIFIER)
    for kind, sign in (("edges", 1), ("drawbacks", -1)):
        quirks: list[Quirk] = getattr(character, kind)
        applying = [row_named(quirks, name, kind) for name in getattr(given, kind)]
        for quirk in quirks:
            if quirk in applying:
                target = target.plus(sign * quirk.modifier, quirk.name)
    return target.plus(BOOST if given.boost else 0, Term.BOOST)


def check_odds(
    view: View[Options], character: Character, trait: Trait, given: Circumstances, *, is_action: bool = True
) -> Odds:
    target = target_number(view.options, character, trait, given, is_action=is_action)
    view.say(TARGET(target=target))
    options, total = view.options, target.total
    return odds_of(Degree, lambda roll: grade(roll, total, options), 100)


class CheckResult(Model):
    target_number: int
    roll: int = field(public=True)
    degree: Degree = field(public=True)


class Check(Model):
    actor: str = ""
    target: Sum = Sum()
    roll: int = 0
    boosts: int = 0

    @classmethod
    def prepare(
        cls, table: Table[Options], character: Character, trait: Trait, given: Circumstances, *, is_action: bool = True
    ) -> Self:
        """Everything that can be refused, and everything paid, before the die is thrown."""
        if character.dead and not table.caller.is_gm:
            raise Refused(gettext("{name} is in no state to act.").format(name=character.name))
        target = target_number(table.options, character, trait, given, is_action=is_action)
        if given.boost:
            if not table.options.boosts_per_test:
                raise Refused(gettext("This table's house rules allow no boost."))
            pay(table, character, given.boost)
        if given.effort and character.bleeds_on_effort:
            bleed(table, character)
        if is_action and not Fight.of(table, character):
            character.round.halved = False  # with no round to end, it spoils one action
        return cls(actor=character.id, target=target, boosts=int(bool(given.boost)))

    def throw(self, table: Table[Options]) -> Self:
        self.roll = table.roll(100, by=self.character(table))
        self.tell(table)
        return self

    def tell(self, table: Table[Options]) -> None:
        character = self.character(table)
        table.say(TARGET(target=self.target), to=character.readers())
        table.say(ROLLED(name=character, roll=face(self.roll), degree=self.degree(table)))

    def character(self, table: Table[Options]) -> Character:
        return table.get(self.actor, Character)

    def degree(self, table: View[Options], more_boosts: int = 0) -> Degree:
        return grade(self.roll, self.target.total + BOOST * more_boosts, table.options)

    def facts(self, table: Table[Options]) -> dict[str, Any]:
        """The fields of a `CheckResult`."""
        return {"target_number": self.target.total, "roll": self.roll, "degree": self.degree(table)}
