"""Finding a row that has no name."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from systems.resolver.values.fields import Model
from systems.resolver.values.refusals import Stale


def place_of(rows: Sequence[Model], index: int, seen: Model | None) -> int:
    """Where the row that the caller saw at `index` is by now: others may have been removed since."""
    if seen is None or seen in rows[index : index + 1]:
        return index
    if seen not in rows:
        raise Stale(_("This has changed since you last saw it, so nothing was done."))
    return rows.index(seen)
