"""The table's own gauges, for a unit that is drawn within a siege or a battle."""

from collections.abc import Sequence
from typing import Any

from systems.resolver import View
from systems.siege.options import Options
from systems.siege.sheets.armies.forces import Unit


def gauges_on(view: View[Options], unit: Unit) -> Sequence[Any]:
    """Those that the viewer may see: none, on an enemy's."""
    readings: Sequence[Any] = view.store.own_rules().readings(view, unit)
    return readings
