"""Setting a side's ration, and taking in refugees."""

from django.utils.translation import gettext, ngettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Line, Message, Refused, Table, View, field
from systems.siege.actions.sieges.params import SiegeParams
from systems.siege.actions.sieges.referee import TableReferee
from systems.siege.options import Options
from systems.siege.rules.sieges.hunger import days_of_food, set_ration
from systems.siege.rules.sieges.morale import FALL_MORALE, RIOT_MORALE
from systems.siege.rules.sieges.referee import News
from systems.siege.rules.sieges.state import CampState, Side
from systems.siege.sheets.sieges.figures import Figure
from systems.siege.sheets.sieges.rows import Ration
from systems.siege.sheets.sieges.siege import Siege
from systems.siege.sheets.sieges.state import editing_state, state_of
from systems.siege.sheets.sieges.stored import MOST_REFUGEES
from systems.siege.system import resolver

RATIONS = Message(
    "siege.rations",
    _("{side}: the ration is now {ration} per cent."),
    sentences={
        Side.BESIEGERS: _("The besiegers go on {ration} per cent rations."),
        Side.DEFENDERS: _("The defenders go on {ration} per cent rations."),
    },
)
TAKES_IN = Message(
    "siege.takes_in",
    lambda n: ngettext(
        "{name}: the walls now shelter {groups} group of refugees.",
        "{name}: the walls now shelter {groups} groups of refugees.",
        n,
    ),
    counts="groups",
)
FOOD_WILL_LAST = Message(
    "siege.food_will_last",
    lambda n: ngettext(
        "The food will last {after} day instead of {before}.", "The food will last {after} days instead of {before}.", n
    ),
    counts="after",
)
MORALE_WILL_DROP = Message("siege.morale_will_drop", _("Morale will drop from {before} to {after}."))
WILL_FALL = Message("siege.will_fall", _("Morale will drop to {morale}: the fortress will fall at the next dawn."))
WILL_RIOT = Message("siege.will_riot", _("Morale will drop to {morale}: a riot will brew, and then open the gates."))


class RationParams(SiegeParams):
    side: Side = field(..., pgettext_lazy("siege", "Side"))
    ration: Ration = field(..., pgettext_lazy("siege", "Ration"))


def _peril(options: Options, before: int, camp: CampState) -> Line | None:
    """What the defenders bring on themselves, if a cut has taken their morale this low."""
    if camp.morale == before or camp.morale > options[RIOT_MORALE]:
        return None
    return (WILL_FALL if camp.morale <= options[FALL_MORALE] else WILL_RIOT)(morale=camp.morale)


def preview_ration(view: View[Options], params: RationParams) -> None:
    siege = view.get(params.siege, Siege)
    siege.require_command(view.caller, params.side)
    camp = state_of(view, siege).camp(params.side)
    days, morale = days_of_food(camp), camp.morale
    set_ration(view.options, camp, params.ration)
    if days != days_of_food(camp):
        view.say(FOOD_WILL_LAST(before=days, after=days_of_food(camp)))
    if camp.morale != morale:
        view.say(_peril(view.options, morale, camp) or MORALE_WILL_DROP(before=morale, after=camp.morale))


@resolver.action(pgettext_lazy("siege", "Set the ration"), id="ration", preview=preview_ration)
def ration(table: Table[Options], params: RationParams) -> None:
    """Set a side's ration, which stands until it is changed."""
    siege = table.get(params.siege, Siege)
    siege.require_command(table.caller, params.side)
    table.secrecy.narrow_to(siege.sees(params.side, Figure.SUPPLIES))
    table.say(RATIONS(side=params.side, ration=params.ration))
    with editing_state(table, siege) as state:
        camp = state.camp(params.side)
        set_ration(table.options, camp, params.ration)
        if peril := _peril(table.options, siege.camp(params.side).morale, camp):
            table.warn(peril)
        if camp.morale != siege.camp(params.side).morale:
            TableReferee(table, siege).tell(News.MORALE_MOVES, params.side, camp.morale)


class TakeInParams(SiegeParams):
    groups: int = field(1, _("Groups of refugees"), ge=1, le=MOST_REFUGEES)


def _with_refugees(view: View[Options], params: TakeInParams) -> Siege:
    siege = view.get(params.siege, Siege)
    siege.require_command(view.caller, Side.DEFENDERS)
    if siege.refugees + params.groups > MOST_REFUGEES:
        raise Refused(gettext("There is no room for so many."), field="groups")
    siege.refugees += params.groups
    return siege


def preview_refugees(view: View[Options], params: TakeInParams) -> None:
    before = days_of_food(state_of(view, view.get(params.siege, Siege)).defenders)
    after = days_of_food(state_of(view, _with_refugees(view, params)).defenders)
    view.say(FOOD_WILL_LAST(before=before, after=after))


@resolver.action(_("Take in refugees"), id="take_in", preview=preview_refugees)
def take_in(table: Table[Options], params: TakeInParams) -> None:
    """Let groups of refugees into the fortress, where they eat from its stores."""
    siege = _with_refugees(table, params)
    table.secrecy.narrow_to(siege.sees(Side.DEFENDERS, Figure.SUPPLIES))
    table.say(TAKES_IN(name=siege, groups=siege.refugees))
