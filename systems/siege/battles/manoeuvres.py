"""Moving, and whatever else a unit cares to try."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Id, Message, Model, Name, Odds, Refused, Table, View, Who, actor, field
from systems.siege.armies.unit import Unit
from systems.siege.battles.attacks import odds_shown, play
from systems.siege.battles.battle import Battle, BattleParams, Phase
from systems.siege.battles.battlefield import Battlefield
from systems.siege.battles.squares import Square
from systems.siege.battles.strikes import attempt_of
from systems.siege.battles.turns import spend_deed
from systems.siege.d20 import Circumstances, Rolled
from systems.siege.system import Options, resolver

MOVES = Message("siege.moves", _("{name} moves to {square}."))
PLACED = Message("siege.placed", _("The GM puts {name} on {square}."))
WITHDRAWN = Message("siege.withdrawn", _("{name} leaves the field."))
TRIES = Message("siege.tries", _("{name} tries something: {deed}"))


class MoveParams(Model):
    actor: Id = actor(Unit, pgettext_lazy("siege", "Unit"))
    square: Square = field(..., pgettext_lazy("siege", "Square of the field"), public=True)


@resolver.action(pgettext_lazy("siege", "Move"), id="move")
def move(table: Table[Options], params: MoveParams) -> None:
    """Spend the unit's deed on a move. It leaves any field fortification behind."""
    unit = table.get(params.actor, Unit)
    ground = Battlefield.fought_by(table, unit)
    troop = ground.troop(unit.id)
    spend_deed(ground, troop)
    if params.square not in ground.moves(troop):
        raise Refused(gettext("The unit cannot get there."), field="square")
    troop.go(params.square)
    table.say(MOVES(name=unit, square=params.square))


class PlaceParams(BattleParams):
    unit: Id = actor(Unit, pgettext_lazy("siege", "Unit"))
    square: Square | None = field(
        None, pgettext_lazy("siege", "Square of the field"), help=_("With none, it leaves the field."), public=True
    )


@resolver.action(pgettext_lazy("siege", "Move anywhere"), id="place", who=Who.GM)
def place(table: Table[Options], params: PlaceParams) -> None:
    """Put a unit on any empty square, at no cost, which reveals it; or take it off the field, as when it is routed."""
    battle = table.get(params.battle, Battle)
    battle.require_phase(Phase.CLASHES, Phase.FIGHTING)
    ground = Battlefield(table, battle)
    troop = ground.member(params.unit)
    unit = ground.unit(troop)
    if params.square:
        unit.require_standing()
        if not battle.holds(params.square) or any(each.square == params.square for each in ground.present):
            raise Refused(gettext("A unit cannot stand there."), field="square")
        unit.head.hidden, troop.fought = False, True
    troop.go(params.square)
    table.say(PLACED(name=unit, square=params.square) if params.square else WITHDRAWN(name=unit))


class DeedParams(Circumstances):
    actor: Id = actor(Unit, pgettext_lazy("siege", "Unit"))
    deed: Name = field(..., _("What is attempted"), public=True)
    hidden: bool = field(False, _("It is a feint or a hidden manoeuvre"))


def deed_odds(view: View[Options], params: DeedParams) -> Odds:
    unit = view.get(params.actor, Unit)
    return odds_shown(view, attempt_of(Battlefield.fought_by(view, unit), unit, params, hidden=params.hidden))


@resolver.action(
    pgettext_lazy("siege", "Try anything"),
    id="deed",
    help=_("It takes the unit's deed. The GM says what comes of it."),
    odds=deed_odds,
)
def deed(table: Table[Options], params: DeedParams) -> Rolled:
    """Spend the unit's deed on anything at all, with a d20."""
    unit = table.get(params.actor, Unit)
    ground = Battlefield.fought_by(table, unit)
    spend_deed(ground, ground.troop(unit.id))
    table.say(TRIES(name=unit, deed=params.deed))
    return Rolled(outcome=play(table, unit, attempt_of(ground, unit, params, hidden=params.hidden)))
