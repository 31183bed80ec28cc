"""The plain roll of the die, and how any roll is made and explained."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import EVERYONE, Audience, Id, Message, Model, Odds, Person, Sheet, Sum, Table, View, actor, field
from systems.siege.actions.params import RollResult, modifier_field
from systems.siege.options import Options
from systems.siege.rules.rolls import Check, Outcome, Term, check_of
from systems.siege.sheets.armies.hero import Hero
from systems.siege.system import resolver

ROLLS = Message("siege.rolls", _("{name} rolls {dice}: {outcome}"))
MODIFIED = Message("siege.modified", _("On the roll: {terms}."))
WITH_ADVANTAGE = Message("siege.with_advantage", _("With advantage: the better of two dice counts."))
WITH_DISADVANTAGE = Message("siege.with_disadvantage", _("With disadvantage: the worse of two dice counts."))
WILL_DEAL = Message("siege.will_deal", _("Damage on a success: {damage}."))


def explain(view: View[Options], check: Check, terms: Sum, to: Audience = EVERYONE) -> None:
    """Says what weighs on a roll."""
    if terms.terms:
        view.say(MODIFIED(terms=terms), to=to)
    if check.edge:
        view.say(WITH_ADVANTAGE() if check.edge > 0 else WITH_DISADVANTAGE(), to=to)


def throw(table: Table[Options], check: Check, by: Sheet | Person) -> Outcome:
    faces = table.roll_all(check.dice, by=by)
    outcome = check.outcome(*faces)
    table.say(ROLLS(name=by, dice=check.shown(faces), outcome=outcome))
    return outcome


class RollParams(Model):
    actor: Id | None = actor(Hero, pgettext_lazy("siege", "Hero"), None)
    modifier: int = modifier_field(more=False)
    advantage: bool = field(False, pgettext_lazy("siege", "Advantage"), term=True)
    disadvantage: bool = field(False, pgettext_lazy("siege", "Disadvantage"), term=True)


def _explained_check(view: View[Options], params: RollParams) -> Check:
    check = check_of(params.modifier, params.advantage, params.disadvantage)
    readers = view.get(params.actor, Hero).readers() if params.actor else EVERYONE
    explain(view, check, Sum().plus(params.modifier, Term.MODIFIER), to=readers)
    return check


def roll_odds(view: View[Options], params: RollParams) -> Odds:
    return _explained_check(view, params).odds()


@resolver.action(pgettext_lazy("siege", "Roll the die"), id="roll", odds=roll_odds)
def roll(table: Table[Options], params: RollParams) -> RollResult:
    """Roll a d20 on Quest's table. A natural 1 or 20 keeps its meaning, whatever the modifier."""
    roller = table.get(params.actor, Hero) if params.actor else table.caller
    return RollResult(outcome=throw(table, _explained_check(table, params), roller))
