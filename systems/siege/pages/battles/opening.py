"""The dialogs that open a battle."""

from functools import partial

from systems.resolver import Draft, View, hint, number_chips
from systems.siege.actions.battles.opening import FieldParams, ForcesParams
from systems.siege.options import Options
from systems.siege.pages.choices import units_in_sight
from systems.siege.rules.battles.terrain import MAJOR_SIDE, MINOR_SIDE
from systems.siege.sheets.armies.hero import Hero


def players_heroes(view: View[Options], draft: Draft) -> list[str]:
    return [hero.id for hero in view.all(Hero, owned=True)]


hint(FieldParams, "width", "height", chips=number_chips(MINOR_SIDE, MAJOR_SIDE))
hint(FieldParams, "heroes", suggest=players_heroes)
hint(ForcesParams, "allies", suggest=partial(units_in_sight, allied=True))
hint(ForcesParams, "foes", suggest=partial(units_in_sight, allied=False))
