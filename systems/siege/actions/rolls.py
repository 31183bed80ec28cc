"""The plain roll of the die, and how any roll is made and explained."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import EVERYONE, Audience, Id, Message, Model, Odds, Person, Sheet, Sum, Table, View, actor, field
from systems.siege.actions.occasions import PLAIN_ROLL, traits_of
from systems.siege.actions.params import RollResult, modifier_field
from systems.siege.options import Options
from systems.siege.rules.rolls import SCALE, Check, Outcome, Term, check_of
from systems.siege.sheets.armies.hero import Hero
from systems.siege.system import resolver

ROLLS = Message("siege.rolls", _("{name} rolled {dice}: {outcome}"), brief="{who} {dice} {outcome}")
MODIFIED = Message("siege.modified", _("Added to the die: {terms}."), place="working")
WITH_ADVANTAGE = Message("siege.with_advantage", _("With advantage: the better of two dice counts."), place="working")
WITH_DISADVANTAGE = Message(
    "siege.with_disadvantage", _("With disadvantage: the worse of two dice counts."), place="working"
)
WILL_DEAL = Message("siege.will_deal", _("A success will deal {damage} damage."))


def explain(view: View[Options], check: Check, terms: Sum, to: Audience = EVERYONE) -> None:
    """Says what weighs on a roll."""
    if terms.terms:
        view.say(MODIFIED(terms=terms), to=to)
    if check.edge:
        view.say(WITH_ADVANTAGE() if check.edge > 0 else WITH_DISADVANTAGE(), to=to)


class Thrown(NamedTuple):
    outcome: Outcome
    total: int


def throw(table: Table[Options], check: Check, by: Sheet | Person) -> Thrown:
    faces = table.roll_all(check.dice, by=by)
    outcome = check.outcome(*faces)
    table.say(ROLLS(name=by, dice=check.shown(faces), outcome=outcome))
    return Thrown(outcome, check.total(faces))


class RollParams(Model):
    actor: Id | None = actor(Hero, pgettext_lazy("siege", "Hero"), None)
    modifier: int = modifier_field(more=False)
    advantage: bool = field(False, pgettext_lazy("siege", "Advantage"), term=True)
    disadvantage: bool = field(False, pgettext_lazy("siege", "Disadvantage"), term=True)


def _explained_check(view: View[Options], params: RollParams) -> Check:
    hero = view.get(params.actor, Hero) if params.actor else None
    modifiers = PLAIN_ROLL.modifiers(view, hero, traits=traits_of(hero))
    terms = Sum().plus(params.modifier, Term.MODIFIER).plus_each(modifiers)
    check = check_of(view.options[SCALE], terms.total, params.advantage, params.disadvantage)
    explain(view, check, terms, to=hero.readers() if hero else EVERYONE)
    return check


def roll_odds(view: View[Options], params: RollParams) -> Odds:
    return _explained_check(view, params).odds()


@resolver.action(pgettext_lazy("siege", "Roll the die"), id="roll", odds=roll_odds)
def roll(table: Table[Options], params: RollParams) -> RollResult:
    """Roll a d20 on Quest's table. A natural 1 or 20 keeps its meaning, whatever the modifier."""
    hero = table.get(params.actor, Hero) if params.actor else None
    outcome, total = throw(table, _explained_check(table, params), hero or table.caller)
    PLAIN_ROLL.settles(table, hero, outcome, total=total, traits=traits_of(hero))
    return RollResult(outcome=outcome)
