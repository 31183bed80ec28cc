"""What a sortie does to the defenders' morale, whether it is told or fought."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Message, Table, Who, field
from systems.siege.actions.sieges.params import SiegeParams
from systems.siege.actions.sieges.referee import TableReferee
from systems.siege.options import Options
from systems.siege.rules.sieges.morale import win_sortie
from systems.siege.rules.sieges.referee import News
from systems.siege.rules.sieges.state import Side
from systems.siege.sheets.sieges.siege import Siege
from systems.siege.sheets.sieges.state import editing_state
from systems.siege.system import resolver

SORTIE_WON = Message("siege.sortie_won", _("{name}: the defenders win a sortie."))
SORTIE_LOST = Message("siege.sortie_lost", _("{name}: the sortie is driven back."))
SORTIE_DRAWN = Message("siege.sortie_drawn", _("{name}: the sortie ends in a draw."))


def settle_sortie(table: Table[Options], siege: Siege, *, won: bool) -> None:
    table.say((SORTIE_WON if won else SORTIE_LOST)(name=siege))
    if won:
        with editing_state(table, siege) as state:
            win_sortie(state)
        TableReferee(table, siege).tell(News.MORALE_MOVES, Side.DEFENDERS, siege.defenders.morale)


class SortieParams(SiegeParams):
    won: bool = field(..., _("The defenders won"), public=True)


@resolver.action(pgettext_lazy("siege", "Rule on a sortie"), id="sortie", who=Who.GM)
def sortie(table: Table[Options], params: SortieParams) -> None:
    """Record a sortie that was told rather than fought on the grid."""
    siege = table.get(params.siege, Siege)
    siege.require_command(table.caller, Side.DEFENDERS)
    settle_sortie(table, siege, won=params.won)
