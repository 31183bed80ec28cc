"""Holding out: rations on both sides, and the defenders' sorties, refugees and desperate meals."""

from collections.abc import Sequence

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import (
    Draft,
    Id,
    Message,
    Model,
    Option,
    Refused,
    Table,
    View,
    Who,
    field,
    first_of,
    listed,
    piece,
)
from systems.siege.armies.abilities import Speciality
from systems.siege.armies.unit import Unit
from systems.siege.d20 import Outcome, check_of, throw
from systems.siege.secrecy import confide
from systems.siege.sieges.chronicle import GATHERED, Chronicle
from systems.siege.sieges.fortress import UNIT_APPETITE
from systems.siege.sieges.hunger import RATION_LEVELS, set_ration
from systems.siege.sieges.morale import win_sortie
from systems.siege.sieges.muster import mustered, standing_units
from systems.siege.sieges.siege import MOST_REFUGEES, Figure, Meal, Ration, Siege, SiegeParams
from systems.siege.sieges.state import News, Side
from systems.siege.system import Options, resolver

HORSE_DAYS, VERMIN_DAYS = 7, 3

RATIONS = Message("siege.rations", _("{side}: the ration is now {ration} per cent."))
SORTIE_WON = Message("siege.sortie_won", _("{name}: the defenders win a sortie."))
SORTIE_LOST = Message("siege.sortie_lost", _("{name}: the sortie is driven back."))
TAKES_IN = Message("siege.takes_in", _("{name} takes in refugees. Groups within the walls: {groups}."))
EATS = Message("siege.eats", _("A desperate meal in {name}: {meal}."))
UNHORSED = Message("siege.unhorsed", _("{name} fights on foot from now on."))


def rations(view: View[Options], draft: Draft) -> Sequence[Option]:
    return [Option(ration, gettext("%(percent)s%%") % {"percent": ration}) for ration in RATION_LEVELS]


def _present_ration(view: View[Options], draft: Draft) -> int | None:
    siege, side = view.find(draft.get("siege"), Siege), Side.named(str(draft.get("side")))
    return siege.camp(side).ration if siege and side and siege.commands(view.caller, side) else None


class RationParams(SiegeParams):
    side: Side = field(..., pgettext_lazy("siege", "Side"))
    ration: Ration = field(..., pgettext_lazy("siege", "Ration"), choices=rations, suggest=_present_ration)


@resolver.action(
    pgettext_lazy("siege", "Set the ration"),
    id="ration",
    help=_("Each level cut deals 1 damage a fortnight to every unit, and costs defenders 1 morale at once."),
)
def ration(table: Table[Options], params: RationParams) -> None:
    """Set a side's ration, which stands until it is changed."""
    siege = table.get(params.siege, Siege)
    siege.require_command(table.caller, params.side)
    confide(table, siege.sees(params.side, Figure.SUPPLIES))
    table.say(RATIONS(side=params.side, ration=params.ration))
    with mustered(table, siege) as state:
        host = state.host(params.side)
        set_ration(host, params.ration)
        if host.morale != siege.camp(params.side).morale:
            Chronicle(table, siege).tell(News.MORALE_MOVES, params.side, host.morale)


class SortieParams(SiegeParams):
    won: bool = field(..., _("The defenders won"), public=True, suggest=lambda view, draft: True)


def settle_sortie(table: Table[Options], siege: Siege, *, won: bool) -> None:
    table.say((SORTIE_WON if won else SORTIE_LOST)(name=siege))
    if won:
        with mustered(table, siege) as state:
            win_sortie(state)
        Chronicle(table, siege).tell(News.MORALE_MOVES, Side.DEFENDERS, siege.defenders.morale)


@resolver.action(
    pgettext_lazy("siege", "Rule on a sortie"),
    id="sortie",
    help=_("A won sortie gives the defenders 1 morale, up to 10."),
    who=Who.GM,
)
def sortie(table: Table[Options], params: SortieParams) -> None:
    """Record a sortie that was told rather than fought on the grid."""
    siege = table.get(params.siege, Siege)
    siege.require_command(table.caller, Side.DEFENDERS)
    settle_sortie(table, siege, won=params.won)


class RefugeesParams(SiegeParams):
    groups: int = field(1, _("Groups of refugees"), ge=1, le=MOST_REFUGEES)


@resolver.action(_("Take in refugees"), id="take_in", help=_("Each group eats 5 supplies a day."))
def take_in(table: Table[Options], params: RefugeesParams) -> None:
    """Open the gates to more mouths."""
    siege = table.get(params.siege, Siege)
    siege.require_command(table.caller, Side.DEFENDERS)
    if siege.refugees + params.groups > MOST_REFUGEES:
        raise Refused(gettext("There is no room for so many."), field="groups")
    siege.refugees += params.groups
    confide(table, siege.sees(Side.DEFENDERS, Figure.SUPPLIES))
    table.say(TAKES_IN(name=siege, groups=siege.refugees))


def _mounted(view: View[Options], siege: Siege | None) -> list[Unit]:
    units = standing_units(view, siege, Side.DEFENDERS) if siege else []
    return [unit for unit in units if unit.speciality is Speciality.CAVALRY and unit.controlled_by(view.caller)]


def _riders(view: View[Options], draft: Draft) -> Sequence[Option]:
    units = _mounted(view, view.find(draft.get("siege"), Siege)) if draft.get("meal") == Meal.CAVALRY else []
    return listed(units)


def _meals_left(view: View[Options], draft: Draft) -> Sequence[Option]:
    siege = view.find(draft.get("siege"), Siege)
    if not (siege and siege.commands(view.caller, Side.DEFENDERS)):
        return []
    gone = siege.meals if _mounted(view, siege) else [*siege.meals, Meal.CAVALRY]
    return [Option(meal.value, meal.label) for meal in Meal if meal not in gone]


class MealParams(SiegeParams):
    meal: Meal = field(..., _("What is eaten"), choices=_meals_left)
    unit: Id | None = piece(Unit, pgettext_lazy("siege", "Unit"), None, choices=_riders, suggest=first_of(_riders))


class Eaten(Model):
    supplies: float
    outcome: Outcome | None


@resolver.action(
    _("Desperate meal"),
    id="desperate_meal",
    help=_("Horses give 7 days of food. Cats, dogs and rats give 3, on a roll of 11 or more. Each works once."),
)
def desperate_meal(table: Table[Options], params: MealParams) -> Eaten:
    """Feed the fortress on what it has left. A cavalry unit that eats its horses becomes infantry."""
    siege = table.get(params.siege, Siege)
    siege.require_command(table.caller, Side.DEFENDERS)
    if params.meal in siege.meals:
        raise Refused(gettext("There are none left to eat."), field="meal")
    confide(table, siege.sees(Side.DEFENDERS, Figure.SUPPLIES))
    table.say(EATS(name=siege, meal=params.meal))
    appetite, outcome = siege.fortress.appetite, None
    if params.meal is Meal.CAVALRY:
        _unhorse(table, siege, params.unit)
        appetite += UNIT_APPETITE
    else:
        siege.meals.append(params.meal)
    days = HORSE_DAYS
    if params.meal is Meal.VERMIN:
        outcome = throw(table, check_of(), table.caller)
        days = VERMIN_DAYS if outcome.succeeds else 0
    stored = siege.stock_fortress(days * appetite)
    table.say(GATHERED(supplies=round(stored)))
    return Eaten(supplies=stored, outcome=outcome)


def _unhorse(table: Table[Options], siege: Siege, key: str | None) -> None:
    unit = next((unit for unit in _mounted(table, siege) if unit.id == key), None)
    if unit is None:
        raise Refused(gettext("Choose one of the defenders' cavalry units."), field="unit")
    unit.speciality = Speciality.INFANTRY
    table.say(UNHORSED(name=unit))
