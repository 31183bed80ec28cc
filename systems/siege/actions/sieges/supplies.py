"""Setting a side's ration, and taking in refugees."""

from django.utils.text import format_lazy
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Message, Refused, Table, field
from systems.siege.actions.sieges.params import SiegeParams
from systems.siege.actions.sieges.referee import TableReferee
from systems.siege.options import Options
from systems.siege.rules.sieges.hunger import set_ration
from systems.siege.rules.sieges.morale import RATION_CUT_MORALE
from systems.siege.rules.sieges.referee import News
from systems.siege.rules.sieges.state import Side
from systems.siege.rules.sieges.supplies import RATION_DAMAGE, UNIT_APPETITE
from systems.siege.sheets.sieges.figures import Figure
from systems.siege.sheets.sieges.rows import Ration
from systems.siege.sheets.sieges.siege import Siege
from systems.siege.sheets.sieges.state import editing_state
from systems.siege.sheets.sieges.stored import MOST_REFUGEES
from systems.siege.system import resolver

RATIONS = Message("siege.rations", _("{side}: the ration is now {ration} per cent."))
TAKES_IN = Message("siege.takes_in", _("{name} takes in refugees. Groups within the walls: {groups}."))


class RationParams(SiegeParams):
    side: Side = field(..., pgettext_lazy("siege", "Side"))
    ration: Ration = field(..., pgettext_lazy("siege", "Ration"))


@resolver.action(
    pgettext_lazy("siege", "Set the ration"),
    id="ration",
    help=format_lazy(
        _(
            "Each level cut deals {damage} damage a fortnight to every unit, "
            "and costs defenders {morale} morale at once."
        ),
        damage=min(filter(None, RATION_DAMAGE.values())),
        morale=-RATION_CUT_MORALE,
    ),
)
def ration(table: Table[Options], params: RationParams) -> None:
    """Set a side's ration, which stands until it is changed."""
    siege = table.get(params.siege, Siege)
    siege.require_command(table.caller, params.side)
    table.secrecy.narrow_to(siege.sees(params.side, Figure.SUPPLIES))
    table.say(RATIONS(side=params.side, ration=params.ration))
    with editing_state(table, siege) as state:
        camp = state.camp(params.side)
        set_ration(camp, params.ration)
        if camp.morale != siege.camp(params.side).morale:
            TableReferee(table, siege).tell(News.MORALE_MOVES, params.side, camp.morale)


class TakeInParams(SiegeParams):
    groups: int = field(1, _("Groups of refugees"), ge=1, le=MOST_REFUGEES)


@resolver.action(
    _("Take in refugees"),
    id="take_in",
    help=format_lazy(_("Each group eats {supplies} supplies a day."), supplies=UNIT_APPETITE),
)
def take_in(table: Table[Options], params: TakeInParams) -> None:
    """Let groups of refugees into the fortress, where they eat from its stores."""
    siege = table.get(params.siege, Siege)
    siege.require_command(table.caller, Side.DEFENDERS)
    if siege.refugees + params.groups > MOST_REFUGEES:
        raise Refused(gettext("There is no room for so many."), field="groups")
    siege.refugees += params.groups
    table.secrecy.narrow_to(siege.sees(Side.DEFENDERS, Figure.SUPPLIES))
    table.say(TAKES_IN(name=siege, groups=siege.refugees))
