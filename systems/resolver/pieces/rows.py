"""Finding a row that has no name."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.utils.translation import gettext as _

from systems.resolver.values.fields import Model
from systems.resolver.values.refusals import Stale


def place_of(rows: Sequence[Model], index: int, seen: Mapping[str, Any]) -> int:
    """Where the row that the caller saw at `index` is by now: others may have been removed since."""
    stored = [row.model_dump(mode="json") for row in rows]
    if not seen or seen in stored[index : index + 1]:
        return index
    if seen not in stored:
        raise Stale(_("This has changed since you last saw it, so nothing was done."))
    return stored.index(dict(seen))
