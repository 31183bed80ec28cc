"""The dialog for inflicting a wound."""

from systems.arcane.actions.harm import WoundParams
from systems.arcane.options import Options
from systems.arcane.rules.harm import Severity
from systems.arcane.sheets.rows import signed
from systems.resolver import Draft, Option, View, hint

PENALTIES = [Option(points, signed(-points)) for points in (5, 10, 15, 20)]


def is_heavy(view: View[Options], draft: Draft) -> bool:
    return draft.get("severity") == Severity.HEAVY


hint(WoundParams, "lowers", when=is_heavy)
hint(
    WoundParams, "penalty", chips=PENALTIES, when=is_heavy, suggest=lambda view, draft: view.options.heavy_wound_penalty
)
