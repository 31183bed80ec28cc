"""The forage and the bombardment that the besiegers repeat each day."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Id, Invalid, Message, Table, field, piece
from systems.siege.actions.sieges.besiegers import require_besieger, require_gunner
from systems.siege.actions.sieges.foraging import ADJACENT_LABEL
from systems.siege.actions.sieges.params import SiegeParams
from systems.siege.options import Options
from systems.siege.rules.armies.abilities import Ability
from systems.siege.rules.sieges.state import Side, Target
from systems.siege.sheets.armies.forces import Unit
from systems.siege.sheets.sieges.figures import Figure
from systems.siege.sheets.sieges.rows import Orders
from systems.siege.sheets.sieges.siege import Siege
from systems.siege.sheets.sieges.zone import Zone
from systems.siege.system import resolver

ORDERED = Message("siege.ordered", _("{name}: the besiegers have new standing orders."))


class GiveOrdersParams(SiegeParams):
    forager: Id | None = piece(Unit, _("Who forages each day"), None, none=_("Nobody"))
    zone: Id | None = piece(Zone, pgettext_lazy("siege", "Zone"), None, none=_("Nowhere"))
    adjacent: bool = field(False, ADJACENT_LABEL)
    gunner: Id | None = piece(Unit, _("Who bombards each day"), None, none=_("Nobody"))
    target: Target = field(Target.WALLS, pgettext_lazy("siege", "Target"))
    ability: Ability | None = field(None, pgettext_lazy("siege", "Engine"))


@resolver.action(
    pgettext_lazy("siege", "Standing orders"),
    id="give_orders",
    help=_("They are carried out each day, unless someone has already foraged or bombarded that day."),
)
def give_orders(table: Table[Options], params: GiveOrdersParams) -> None:
    """Replace the besiegers' standing forage and bombardment. A unit left out cancels that order."""
    siege = table.get(params.siege, Siege)
    siege.require_command(table.caller, Side.BESIEGERS)
    if params.forager:
        table.require_control(require_besieger(table, siege, params.forager), field="forager")
        if not params.zone:
            raise Invalid(gettext("Choose where to forage."), field="zone")
    if params.gunner:
        table.require_control(
            require_gunner(table, siege, params.gunner, params.target, params.ability), field="gunner"
        )
    siege.orders = Orders(**params.model_dump(exclude={"siege"}))
    table.secrecy.narrow_to(siege.sees(Side.BESIEGERS, Figure.ORDERS))
    table.say(ORDERED(name=siege))
