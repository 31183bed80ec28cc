"""The dialogs that open a battle, reinforce it and end it."""

from functools import partial
from typing import Any

from django.utils.translation import gettext

from systems.resolver import Draft, Option, View, by_name, drafted, hint, number_chips
from systems.siege.actions.battles.aftermath import EndBattleParams, RetreatParams
from systems.siege.actions.battles.opening import FieldParams, ForcesParams, ReinforceParams
from systems.siege.options import Options
from systems.siege.pages.choices import units_in_sight
from systems.siege.rules.battles.aftermath import Conclusion
from systems.siege.rules.battles.terrain import MAJOR_QUOTA, MAJOR_SIDE, MINOR_QUOTA, MINOR_SIDE
from systems.siege.rules.battles.turns import Faction
from systems.siege.sheets.armies.forces import Unit
from systems.siege.sheets.armies.hero import Hero
from systems.siege.sheets.battles.battle import Battle
from systems.siege.sheets.battles.battlefield import Battlefield


def players_heroes(view: View[Options], draft: Draft) -> list[str]:
    return [hero.id for hero in view.all(Hero, owned=True) if not Battlefield.of(view, hero.id)]


def idle_units_in_sight(view: View[Options], draft: Draft, *, allied: bool) -> list[str]:
    return [key for key in units_in_sight(view, draft, allied=allied) if not Battlefield.of(view, key)]


def idle_units(view: View[Options], draft: Draft) -> list[Option]:
    return by_name(unit for unit in view.all(Unit) if unit.hit_points and not Battlefield.of(view, unit.id))


def idle_heroes(view: View[Options], draft: Draft) -> list[Option]:
    return by_name(hero for hero in view.all(Hero) if not Battlefield.of(view, hero.id))


def evident_end(view: View[Options], draft: Draft) -> tuple[Conclusion, Faction | None]:
    """How the form's battle has ended, if a side has no unit left."""
    battle = drafted(view, draft, Battle, "battle")
    battlefield = Battlefield(view, battle) if battle and view.caller.is_gm else None
    beaten = battlefield.beaten() if battlefield else []
    return battlefield.outcome(beaten) if battlefield and beaten else (Conclusion.CALLED, None)


def usual_sides(options: Options) -> dict[str, Any]:
    return {"chips": number_chips(*sorted({options[MINOR_SIDE], options[MAJOR_SIDE]}))}


def usual_quotas(options: Options) -> dict[str, Any]:
    text = gettext("Left blank, {minor} on a small field and {major} on a large one.")
    return {"help": text.format(minor=options[MINOR_QUOTA], major=options[MAJOR_QUOTA])}


hint(FieldParams, "width", "height", reworded=usual_sides, suggest=lambda view, draft: view.options[MINOR_SIDE])
hint(FieldParams, "quota", reworded=usual_quotas)
hint(FieldParams, "heroes", suggest=players_heroes)
hint(ForcesParams, "allies", suggest=partial(idle_units_in_sight, allied=True))
hint(ForcesParams, "foes", suggest=partial(idle_units_in_sight, allied=False))
hint(ReinforceParams, "units", choices=idle_units)
hint(ReinforceParams, "heroes", choices=idle_heroes)
hint(EndBattleParams, "conclusion", suggest=lambda view, draft: evident_end(view, draft)[0])
hint(EndBattleParams, "winner", suggest=lambda view, draft: evident_end(view, draft)[1])
hint(RetreatParams, "side", choices=lambda view, draft: [Option(Faction.PLAYERS.value, Faction.PLAYERS.label)])
