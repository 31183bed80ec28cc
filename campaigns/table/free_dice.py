"""Free dice: any formula, such as `2d6+3`, `4d6kh3` or `d20 + Force >= 15`."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import Annotated, Any

from django.utils.translation import gettext_lazy as _
from pydantic import StringConstraints

from campaigns.table.system import resolver
from systems.resolver import (
    EVERYONE,
    CharacterSheet,
    Draft,
    Id,
    Invalid,
    Message,
    Model,
    Odds,
    Option,
    Table,
    View,
    Word,
    actor,
    field,
    hint,
)
from systems.resolver.formulas.binding import Bound, Names, bind, no_names
from systems.resolver.formulas.odds import TooCostly, chances
from systems.resolver.formulas.read_back import advice, is_plain, read_back
from systems.resolver.formulas.throwing import blaming, throw
from systems.resolver.notation.operators import COMPARISONS
from systems.resolver.notation.operators import TESTS as TEST_KEYS
from systems.resolver.notation.parsing import MAX_LENGTH, parse
from systems.resolver.notation.tree import Dice, Formula, Number, Operation, walk

ROLLS = Message(
    "table.rolls",
    _("{name} rolls {expression}: {faces} → {total}"),
    place="outcome",
    brief=_("{name} rolls {expression} {faces} → {total}"),
)
TESTS = Message(
    "table.rolls_a_test",
    _("{name} rolls {expression}: {faces} → {total}, {verdict}"),
    place="outcome",
    brief=_("{name} rolls {expression} {faces} → {total} {verdict}"),
)
ADDS = Message("table.rule_adds", _("{rule} (house rule): {amount}"), place="working")
RANGE = Message("table.range", _("From {least} to {most}, and {mean} on average."))

FormulaText = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_LENGTH)]


class Verdict(Word, code="campaigns.Verdict"):
    SUCCESS = "success", _("Success"), "good"
    FAILURE = "failure", _("Failure"), "bad"


FREE_DICE = resolver.roll("roll", by=CharacterSheet, outcomes=Verdict, unit=_("points on the total"))


class RollParams(Model):
    expression: FormulaText = field(
        ...,
        _("Dice"),
        help=_("Such as 2d6+3, 4d6kh3, 5d10cs>=8 or d20 + a trait >= 15. What follows a # says what it is for."),
        chips=[Option(dice, dice) for dice in ("d4", "d6", "2d6", "d8", "d10", "d12", "d20", "d100")],
        formula=True,
        public=True,
    )
    actor: Id | None = actor(CharacterSheet, _("Character"), None)


class RollResult(Model):
    total: int = field(public=True)
    label: str = field("", public=True)
    success: bool | None = field(None, public=True)


def names_a_figure(text: Any) -> bool:
    with suppress(Invalid):
        return isinstance(text, str) and bool(parse(text.strip()).names)
    return False


def own_character(view: View[Any], draft: Draft) -> str | None:
    """The caller's, if they have just one."""
    own = [each.id for each in view.all(CharacterSheet, owned=True) if each.owner == view.caller.id]
    return own[0] if len(own) == 1 else None


def _needs_a_character(view: View[Any], draft: Draft) -> bool:
    return bool(draft.get("actor")) or names_a_figure(draft.get("expression"))


hint(RollParams, "actor", when=_needs_a_character, suggest=own_character)


def _read(view: View[Model], params: RollParams) -> tuple[Formula, Names, Bound]:
    roller = view.get(params.actor, CharacterSheet) if params.actor else None
    names = view.store.own_rules().names(view, roller) if roller else no_names
    with blaming("expression"):
        formula = parse(params.expression)
        modifiers = FREE_DICE.modifiers(view, roller)
        for name, amount in modifiers:
            view.say(
                ADDS(rule=name, amount=f"{amount:+}".replace("-", "−")), to=roller.readers() if roller else EVERYONE
            )
        return formula, names, bind(_plus(formula, sum(each.amount for each in modifiers)), names)


def _plus(formula: Formula, amount: int) -> Formula:
    """Of a comparison, the side that is rolled. Tests that are joined have no total."""
    root = formula.root
    if not amount or getattr(root, "key", "") in set(TEST_KEYS) - set(COMPARISONS):
        return formula
    if isinstance(root, Operation) and root.key in COMPARISONS:
        sides = list(root.operands)
        rolled = next((at for at, side in enumerate(sides) if any(isinstance(each, Dice) for each in walk(side))), 0)
        sides[rolled] = Operation("+", (sides[rolled], Number(amount)), 1)
        return replace(formula, root=replace(root, operands=tuple(sides)))
    return replace(formula, root=Operation("+", (root, Number(amount)), 1))


def roll_odds(view: View[Model], params: RollParams) -> Odds:
    _formula, _names, bound = _read(view, params)
    try:
        odds = chances(bound)
    except TooCostly as why:
        raise Invalid(why.detail, field="expression") from None
    if bound.is_test:
        return {Verdict.SUCCESS: odds[True], Verdict.FAILURE: odds[False]}
    view.say(RANGE(least=min(odds), most=max(odds), mean=_mean(odds)))
    return odds


def _mean(odds: Mapping[int, Fraction]) -> float:
    return round(sum(total * float(chance) for total, chance in odds.items()), 2)


@resolver.action(_("Roll dice"), id="roll", odds=roll_odds)
def roll(table: Table[Model], params: RollParams) -> RollResult:
    """Roll a formula, whose names are the figures of `actor`. For a comparison, `total` is its left side.

    Odds are keyed by total, or by `success` and `failure`.
    """
    formula, names, bound = _read(table, params)
    character = table.get(params.actor, CharacterSheet) if params.actor else None
    roller = character or table.author
    rolled = throw(table, bound, by=roller)
    told = {"name": roller, "expression": formula.text, "faces": rolled.faces, "total": rolled.total}
    verdict = Verdict.SUCCESS if rolled.success else Verdict.FAILURE
    table.say(ROLLS(**told) if rolled.success is None else TESTS(**told, verdict=verdict))
    for line in [*([] if is_plain(formula) else [read_back(formula, names)]), *advice(formula, bound)]:
        table.say(line, to=roller.readers() if isinstance(roller, CharacterSheet) else EVERYONE)
    FREE_DICE.settles(table, character, rolled.total if rolled.success is None else verdict, total=rolled.total)
    table.purpose = table.purpose or formula.label
    return RollResult(total=rolled.total, label=formula.label, success=rolled.success)
