"""The dialogs of a siege's days: advancing, rations, sorties, desperate meals and the forecast."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext

from systems.resolver import Draft, Option, View, drafted, first_of, hint, listed, number_chips
from systems.siege.actions.sieges.days import AdvanceParams
from systems.siege.actions.sieges.forecast import ForecastParams
from systems.siege.actions.sieges.meals import DesperateMealParams, defending_cavalry
from systems.siege.actions.sieges.sorties import SortieParams
from systems.siege.actions.sieges.supplies import RationParams, TakeInParams
from systems.siege.content.advice import meal_help, sortie_help
from systems.siege.options import Options
from systems.siege.rules.sieges.days import LONGEST_RUN
from systems.siege.rules.sieges.meals import Meal
from systems.siege.rules.sieges.morale import RATION_CUT_MORALE
from systems.siege.rules.sieges.state import Side
from systems.siege.rules.sieges.supplies import FULL_RATION, RATION_DAMAGE, RATIONS, UNIT_APPETITE, lower_ration
from systems.siege.sheets.sieges.siege import Siege


def rations(view: View[Options], draft: Draft) -> Sequence[Option]:
    return [Option(ration, gettext("%(percent)s%%") % {"percent": ration}) for ration in RATIONS]


def present_ration(view: View[Options], draft: Draft) -> int | None:
    siege, side = drafted(view, draft, Siege, "siege"), Side.named(str(draft.get("side")))
    return siege.camp(side).ration if siege and side and siege.commands(view.caller, side) else None


def meals_left(view: View[Options], draft: Draft) -> list[Option]:
    siege = drafted(view, draft, Siege, "siege")
    if not (siege and siege.commands(view.caller, Side.DEFENDERS)):
        return []
    gone = siege.meals if defending_cavalry(view, siege) else [*siege.meals, Meal.CAVALRY]
    return [Option(meal.value, meal.label) for meal in Meal if meal not in gone]


def riders(view: View[Options], draft: Draft) -> list[Option]:
    siege = drafted(view, draft, Siege, "siege")
    return listed(defending_cavalry(view, siege)) if siege and draft.get("meal") == Meal.CAVALRY else []


def players_side(view: View[Options], draft: Draft) -> Side:
    siege = drafted(view, draft, Siege, "siege")
    return siege.players_side if siege else Side.BESIEGERS


def ration_to_compare(view: View[Options], draft: Draft) -> int:
    """One level below the side's present ration, or from the lowest, one above."""
    siege, present = drafted(view, draft, Siege, "siege"), FULL_RATION
    if siege and siege.shows_all_to(view.caller):
        present = siege.camp(Side.named(str(draft.get("side"))) or siege.players_side).ration
    return lower_ration(present) or min(each for each in RATIONS if each > present)


def ration_help(options: Options) -> dict[str, Any]:
    text = gettext(
        "Short rations harm every unit each fortnight: from the full ration down, the damage is {damage}. "
        "Each step down also costs defenders {morale} morale at once."
    )
    damage = ", ".join(map(str, options[RATION_DAMAGE].values()))
    return {"help": text.format(damage=damage, morale=options[RATION_CUT_MORALE])}


def refugees_help(options: Options) -> dict[str, Any]:
    return {"help": gettext("Each group eats {supplies} supplies a day.").format(supplies=options[UNIT_APPETITE])}


hint(TakeInParams, "groups", reworded=refugees_help)
hint(AdvanceParams, "days", chips=number_chips(7, 14, 30, LONGEST_RUN))
hint(RationParams, "ration", choices=rations, suggest=present_ration, reworded=ration_help)
hint(SortieParams, "won", suggest=lambda view, draft: True, reworded=lambda options: {"help": sortie_help(options)})
hint(DesperateMealParams, "meal", choices=meals_left, reworded=lambda options: {"help": meal_help(options)})
hint(DesperateMealParams, "unit", choices=riders, suggest=first_of(riders))
hint(ForecastParams, "side", suggest=players_side)
hint(ForecastParams, "ration", choices=rations, suggest=ration_to_compare)
