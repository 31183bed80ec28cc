"""The defenders' desperate meals."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import EVERYONE, NO_ODDS, Id, Line, Message, Model, Odds, Refused, Sum, Table, View, field, piece
from systems.siege.actions.occasions import VERMIN_HUNT
from systems.siege.actions.rolls import explain, throw
from systems.siege.actions.sieges.discretion import Settled, fire_triggers, siege_modifiers
from systems.siege.actions.sieges.params import SiegeParams
from systems.siege.actions.sieges.referee import GATHERED, NOTHING_GATHERED
from systems.siege.options import Options
from systems.siege.rules.armies.units import Speciality
from systems.siege.rules.rolls import SCALE, Check, Outcome, check_of
from systems.siege.rules.sieges.meals import Meal, meal_supplies
from systems.siege.rules.sieges.state import Side
from systems.siege.sheets.armies.forces import Unit
from systems.siege.sheets.sieges.figures import Figure
from systems.siege.sheets.sieges.siege import Siege
from systems.siege.system import resolver

EATS = Message("siege.eats", _("A desperate meal in {name}: {meal}."))
UNHORSED = Message("siege.unhorsed", _("{name} will fight on foot from now on."))
WILL_FEED = Message("siege.will_feed", _("It can add {supplies} to the stores."))
WILL_SPOIL = Message(
    "siege.will_spoil", _("The stores have room for only {room} of these {supplies} supplies: the rest would be lost.")
)
ALL_WILL_SPOIL = Message("siege.all_will_spoil", _("The stores are full: this meal would be eaten for nothing."))


def defending_cavalry(view: View[Options], siege: Siege) -> list[Unit]:
    """Those whose horses the caller can have eaten."""
    units = siege.standing_units(view, Side.DEFENDERS)
    return [unit for unit in units if unit.speciality is Speciality.CAVALRY and unit.controlled_by(view.caller)]


class DesperateMealParams(SiegeParams):
    meal: Meal = field(..., _("What is eaten"))
    unit: Id | None = piece(Unit, pgettext_lazy("siege", "Unit"), None)


class DesperateMealResult(Model):
    supplies: float
    outcome: Outcome | None


def _hungry_siege(view: View[Options], params: DesperateMealParams) -> Siege:
    siege = view.get(params.siege, Siege)
    siege.require_command(view.caller, Side.DEFENDERS)
    if params.meal in siege.meals:
        raise Refused(gettext("There are none left to eat."), field="meal")
    return siege


def _waste(siege: Siege, meal: Meal) -> Line | None:
    """What the stores would have no room for, at best."""
    supplies = meal_supplies(meal, siege.fortress, siege.house_rules, Outcome.SUCCESS)
    room = round(siege.room_for(supplies))
    if room == supplies:
        return None
    return WILL_SPOIL(room=room, supplies=supplies) if room else ALL_WILL_SPOIL()


def _explained_hunt(view: View[Options], siege: Siege) -> Check:
    terms = Sum().plus_each(siege_modifiers(view, VERMIN_HUNT, siege))
    check = check_of(view.options[SCALE], terms.total)
    explain(view, check, terms, to=siege.own_side(Side.DEFENDERS))
    return check


def meal_odds(view: View[Options], params: DesperateMealParams) -> Odds:
    siege = _hungry_siege(view, params)
    supplies = meal_supplies(params.meal, siege.fortress, view.options, Outcome.SUCCESS)
    view.say(_waste(siege, params.meal) or WILL_FEED(supplies=supplies))
    return _explained_hunt(view, siege).odds() if params.meal is Meal.VERMIN else NO_ODDS


@resolver.action(_("Desperate meal"), id="desperate_meal", odds=meal_odds)
def desperate_meal(table: Table[Options], params: DesperateMealParams) -> DesperateMealResult:
    """Feed the fortress on what it has left. A cavalry unit that eats its horses becomes infantry."""
    siege = _hungry_siege(table, params)
    if waste := _waste(siege, params.meal):
        table.warn(waste)
    table.secrecy.narrow_to(siege.sees(Side.DEFENDERS, Figure.SUPPLIES))
    table.say(EATS(name=siege, meal=params.meal))
    if params.meal is Meal.CAVALRY:
        _unhorse(table, siege, params.unit)
    else:
        siege.meals.append(params.meal)
    thrown = throw(table, _explained_hunt(table, siege), table.caller) if params.meal is Meal.VERMIN else None
    outcome = thrown.outcome if thrown else None
    supplies = meal_supplies(params.meal, siege.fortress, table.options, outcome)
    stored = siege.stock_fortress(supplies)
    table.say(GATHERED(supplies=round(stored)) if supplies else NOTHING_GATHERED())
    if thrown:
        fire_triggers(table, Settled(VERMIN_HUNT, siege, *thrown, EVERYONE))
    return DesperateMealResult(supplies=stored, outcome=outcome)


def _unhorse(table: Table[Options], siege: Siege, key: str | None) -> None:
    unit = next((unit for unit in defending_cavalry(table, siege) if unit.id == key), None)
    if unit is None:
        raise Refused(gettext("Choose one of the defenders' cavalry units."), field="unit")
    unit.speciality = Speciality.INFANTRY
    table.say(UNHORSED(name=unit))
