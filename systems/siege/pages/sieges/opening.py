"""The dialogs that begin a siege, change its sides and set its features."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from django.utils.translation import gettext

from systems.resolver import Draft, Option, View, drafted, hint
from systems.siege.actions.sieges.features import SetFeatureParams
from systems.siege.actions.sieges.opening import BeginSiegeParams, SetSidesParams, storage_limit
from systems.siege.options import Options
from systems.siege.pages.choices import signed_chips, units_in_sight
from systems.siege.rules.sieges.features import theme_prompts
from systems.siege.rules.sieges.fortress import STARTING_DAYS
from systems.siege.rules.sieges.morale import STARTING_MORALE
from systems.siege.rules.sieges.state import Side
from systems.siege.sheets.sieges.siege import Siege


def as_it_stands(read: Callable[[Siege], Any]) -> Callable[[View[Options], Draft], Any]:
    """For `suggest`: a value of the form's siege."""
    return lambda view, draft: read(drafted(view, draft, Siege, "siege") or Siege())


def themes(view: View[Options], draft: Draft) -> Sequence[Option]:
    return [Option(theme.value, f"{theme.label} · {prompt}") for theme, prompt in theme_prompts(view.options).items()]


def granary_help(options: Options) -> dict[str, Any]:
    return {"help": storage_limit(options)}


def stock_help(options: Options) -> dict[str, Any]:
    text = gettext("For everyone inside. Left blank, {days} days for its own people, which its units eat into.")
    return {"help": text.format(days=options[STARTING_DAYS])}


def starting_morale(view: View[Options], draft: Draft, side: Side) -> int:
    return view.options[STARTING_MORALE][side]


hint(Siege, "granary", reworded=granary_help)
hint(BeginSiegeParams, "granary", reworded=granary_help)
hint(BeginSiegeParams, "stored_days", reworded=stock_help)
hint(BeginSiegeParams, "besiegers_morale", suggest=partial(starting_morale, side=Side.BESIEGERS))
hint(BeginSiegeParams, "defenders_morale", suggest=partial(starting_morale, side=Side.DEFENDERS))


hint(BeginSiegeParams, "allies", suggest=partial(units_in_sight, allied=True))
hint(BeginSiegeParams, "foes", suggest=partial(units_in_sight, allied=False))
hint(SetSidesParams, "players_side", suggest=as_it_stands(lambda siege: siege.players_side))
hint(SetSidesParams, "besiegers", suggest=as_it_stands(lambda siege: siege.besiegers.units))
hint(SetSidesParams, "defenders", suggest=as_it_stands(lambda siege: siege.defenders.units))
hint(SetFeatureParams, "theme", choices=themes)
hint(SetFeatureParams, "modifier", chips=signed_chips(-5, -2, 2, 5))
