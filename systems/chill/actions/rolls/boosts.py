"""The boost after the roll: a token or a box raises the target number of a roll that waits."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.chill.actions.params import Payment, payment_field
from systems.chill.actions.rolls.throws import Throw, log_throw
from systems.chill.actions.rolls.waiting import Roll
from systems.chill.actions.tokens.payments import pay_several
from systems.chill.options import Options
from systems.chill.rules.tokens import BOOST, boosted
from systems.chill.sheets.character import Character
from systems.chill.system import resolver
from systems.resolver import Forbidden, Id, Message, Model, Refused, Table, actor, field, piece

BOOSTS = Message("chill.boosts", _("{name} adds {bonus} to the target number."), formerly={"bonus": 10}, place="told")
BOOSTS_BY = Message("chill.boosts_by", _("{name} adds {bonus} to the target number."), place="told")


class SpendParams(Model):
    """Of an action that spends a token or a box on a roll that waits."""

    roll: Id = piece(Roll, _("Roll"))
    actor: Id | None = actor(Character, _("Character"), None)
    pay: Payment = payment_field()
    count: int = field(1, ge=1, le=10, help=_("How many to spend: first `pay`, then tokens, then free boxes."))


@resolver.action(_("Boost the roll"), id="boost")
def boost(table: Table[Options], params: SpendParams) -> Model:
    """Raise the target of a roll that waits. `actor` says whose, when the caller plays both sides of it."""
    roll = table.get(params.roll, Roll)
    throw = _throw_to_boost(table, roll, params.actor)
    character = throw.character(table)
    if throw.boosts + params.count > table.options.boosts_per_test:
        raise Refused(gettext("This table's house rules do not allow so many boosts."))
    table.say((BOOSTS if params.count == 1 else BOOSTS_BY)(name=character, bonus=table.options[BOOST] * params.count))
    pay_several(table, character, params.pay, params.count)
    throw.target = boosted(throw.target, table.options, params.count)
    throw.boosts += params.count
    log_throw(table, throw)
    return roll.proceed(table)


def _throw_to_boost(table: Table[Options], roll: Roll, roller: str | None) -> Throw:
    """The first of the caller's throws that a boost could still change."""
    own = [
        throw
        for throw in roll.throws(table)
        if roller in (None, throw.actor) and throw.character(table).controlled_by(table.caller)
    ]
    if not own:
        raise Forbidden(gettext("That choice is someone else's."))
    for throw in own:
        if throw.actor not in roll.declined and roll.boosts_to_matter(table, throw):
            return throw
    raise Refused(gettext("No boost can change this roll any more."))
