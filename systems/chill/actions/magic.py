"""Using a discipline of the Art or of the Evil Way, and sensing the Unknown for a token."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.chill.actions.params import ActorParams, Payment, RollParams, payment_field
from systems.chill.actions.requirements import require_able
from systems.chill.actions.rolls.plain import PlainRoll
from systems.chill.actions.rolls.throws import make_throw, throw_odds
from systems.chill.actions.rolls.types import DISCIPLINE
from systems.chill.actions.tokens.payments import can_pay, pay_several
from systems.chill.options import Options
from systems.chill.rules.attributes import Sense
from systems.chill.rules.tokens import PRICES
from systems.chill.sheets.character import Character
from systems.chill.sheets.rows import row_named
from systems.chill.system import resolver
from systems.resolver import NO_ODDS, Message, Model, Name, Odds, Refused, Table, View, field

USES_ART = Message("chill.uses_art", _("{name} calls on the Art: {discipline}."), place="told")
USES_EVIL_WAY = Message("chill.uses_evil_way", _("{name} draws on the Evil Way."), place="told")
WHICH_DISCIPLINE = Message("chill.which_discipline", _("The discipline is {discipline}."), place="told")
NO_ROLL = Message("chill.no_roll", _("This discipline takes no roll."))
COSTS_ONE = Message("chill.costs_one", _("It costs one token, or a motivation or history box."))
CANNOT_PAY = Message("chill.cannot_pay", _("It costs one token, or a box, and none is left."))
COSTS_SEVERAL = Message("chill.costs_several", _("It costs {count} tokens, or as many motivation or history boxes."))
CANNOT_PAY_SEVERAL = Message("chill.cannot_pay_several", _("It costs {count} tokens or boxes, and too few are left."))
SENSES = Message("chill.senses", _("{name} senses the Unknown, with no roll."), place="told")


class UseDisciplineParams(RollParams):
    discipline: Name = field(..., _("Discipline"))
    pay: Payment = payment_field()


def use_discipline_odds(view: View[Options], params: UseDisciplineParams) -> Odds:
    character = view.get(params.actor, Character)
    discipline = row_named(character.disciplines, params.discipline, "discipline")
    if (price := character.price_of(discipline)) == 1:
        view.say(COSTS_ONE() if can_pay(view, character, price) else CANNOT_PAY())
    elif price:
        view.say((COSTS_SEVERAL if can_pay(view, character, price) else CANNOT_PAY_SEVERAL)(count=price))
    if discipline.trait is None:
        view.say(NO_ROLL())
        return NO_ODDS
    return throw_odds(view, DISCIPLINE, character, character.trait(discipline.trait, "discipline"), params)


@resolver.action(_("Use a discipline"), id="use_discipline", odds=use_discipline_odds)
def use_discipline(table: Table[Options], params: UseDisciplineParams) -> Model:
    """Use a discipline of the Art (a light token) or the Evil Way (a dark one). One with a trait is then tested."""
    character = table.get(params.actor, Character)
    require_able(table, character)
    discipline = row_named(character.disciplines, params.discipline, "discipline")
    if character.npc:
        table.say(USES_EVIL_WAY(name=character))
        table.say(WHICH_DISCIPLINE(discipline=discipline.name), to=character.readers())
    else:
        table.say(USES_ART(name=character, discipline=discipline.name))
    pay_several(table, character, params.pay, character.price_of(discipline))
    if discipline.trait is None:
        return Model()
    throw = make_throw(table, DISCIPLINE, character, character.trait(discipline.trait, "discipline"), params)
    return PlainRoll(check=throw).proceed(table)


class SenseParams(ActorParams):
    pay: Payment = payment_field()


@resolver.action(
    _("Sense the Unknown with no roll"),
    id="sense",
    reveals=True,
    stands_in_for=("chill.test", {"trait": Sense.UNKNOWN}),
)
def sense(table: Table[Options], params: SenseParams) -> None:
    """Succeed at sensing the Unknown, for a token or a box. To roll it instead, `test` the trait `sense_unknown`."""
    character = table.get(params.actor, Character)
    if character.npc:
        raise Refused(gettext("Only an envoy can do this."))
    table.say(SENSES(name=character))
    pay_several(table, character, params.pay, table.options[PRICES].sense)
