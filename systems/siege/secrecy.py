"""Events that one side must not learn of."""

from systems.resolver import Audience, Table
from systems.siege.system import Options


def confide(table: Table[Options], to: Audience) -> None:
    """Keeps the whole event, and so its params and result, from those outside `to`."""
    table.audience = table.audience & to | Audience.of(table.caller.id)
