"""Moving a unit: on its order, by the GM's hand, or onto the field."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import GM, Id, Message, Refused, Table, Who, actor, field
from systems.siege.actions.battles.orders import may_begin_turn, spend_deed
from systems.siege.actions.battles.params import BattleParams, UnitParams
from systems.siege.options import Options
from systems.siege.rules.battles.deployment import line_up_square
from systems.siege.rules.battles.squares import Square
from systems.siege.sheets.armies.forces import Unit
from systems.siege.sheets.battles.battle import Battle
from systems.siege.sheets.battles.battlefield import Battlefield
from systems.siege.sheets.battles.rows import Troop
from systems.siege.sheets.battles.stored import Phase
from systems.siege.system import resolver

MOVES = Message("siege.moves", _("{name} moved to {square}."), place="quiet")
PLACED = Message("siege.placed", _("The GM puts {name} on {square}."), place="quiet")
NONE_LEFT = Message("siege.none_left", _("{side} has no unit left: the battle can be ended."))
WITHDRAWN = Message("siege.withdrawn", _("{name} left the field."))


class MoveParams(UnitParams):
    square: Square = field(..., pgettext_lazy("siege", "Square of the field"), public=True)


@resolver.action(pgettext_lazy("siege", "Move"), id="move")
@may_begin_turn
def move(table: Table[Options], params: MoveParams) -> None:
    """Spend the unit's deed on a move. It leaves any field fortification behind."""
    unit = table.get(params.actor, Unit)
    battlefield = Battlefield.fought_by(table, unit)
    troop = battlefield.troop(unit.id)
    spend_deed(battlefield, troop)
    if params.square not in battlefield.moves(troop):
        raise Refused(gettext("The unit cannot get there."), field="square")
    troop.move_to(params.square)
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
    battlefield = Battlefield(table, battle)
    troop = battlefield.enrolled_troop(params.unit)
    unit = battlefield.unit(troop)
    if params.square:
        unit.require_able()
        if not battle.has_square(params.square) or any(each.square == params.square for each in battlefield.present):
            raise Refused(gettext("A unit cannot stand there."), field="square")
        unit.head.hidden, troop.fought = False, True
    troop.move_to(params.square)
    table.say(PLACED(name=unit, square=params.square) if params.square else WITHDRAWN(name=unit))
    battlefield.refresh()
    if troop.side in battlefield.beaten():
        table.say(NONE_LEFT(side=troop.side), to=GM)


def line_up(battlefield: Battlefield, troop: Troop) -> None:
    """Brings a unit on at its side's edge, which reveals it, if there is room anywhere."""
    squares = battlefield.clear_squares(troop) or battlefield.free_squares(troop)
    troop.square = line_up_square(troop.side, squares, battlefield.battle.width)
    if troop.square:
        battlefield.unit(troop).head.hidden = False
    battlefield.refresh()
