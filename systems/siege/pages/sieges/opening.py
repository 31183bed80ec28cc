"""The dialogs that begin a siege, change its sides and set its features."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from systems.resolver import Draft, Option, View, drafted, hint
from systems.siege.actions.sieges.features import SetFeatureParams
from systems.siege.actions.sieges.opening import BeginSiegeParams, SetSidesParams
from systems.siege.options import Options
from systems.siege.pages.choices import signed_chips, units_in_sight
from systems.siege.rules.sieges.features import Theme
from systems.siege.sheets.sieges.siege import Siege


def as_it_stands(read: Callable[[Siege], Any]) -> Callable[[View[Options], Draft], Any]:
    """For `suggest`: a value of the form's siege."""
    return lambda view, draft: read(drafted(view, draft, Siege, "siege") or Siege())


def themes(view: View[Options], draft: Draft) -> Sequence[Option]:
    return [Option(theme.value, f"{theme.label} · {theme.prompt}") for theme in Theme]


hint(BeginSiegeParams, "allies", suggest=partial(units_in_sight, allied=True))
hint(BeginSiegeParams, "foes", suggest=partial(units_in_sight, allied=False))
hint(SetSidesParams, "players_side", suggest=as_it_stands(lambda siege: siege.players_side))
hint(SetSidesParams, "besiegers", suggest=as_it_stands(lambda siege: siege.besiegers.units))
hint(SetSidesParams, "defenders", suggest=as_it_stands(lambda siege: siege.defenders.units))
hint(SetFeatureParams, "theme", choices=themes)
hint(SetFeatureParams, "modifier", chips=signed_chips(-5, -2, 2, 5))
