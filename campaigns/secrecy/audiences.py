"""Who will see an action's event, unless its rule says otherwise."""

from functools import reduce
from operator import or_
from typing import Any

from systems.resolver import EVERYONE, GM, Audience, Model, Sheet, Table, Waiting
from systems.resolver.pieces.references import references
from systems.resolver.play.secrecy import Secrecy


def secrecy_of(table: Table[Any], params: Model, *, secret: bool, by_hand: bool = False) -> Secrecy:
    """An event is for those who know of the pieces that it names, and its details for those who may read them."""
    named = sorted(references(params), key=lambda reference: not reference.about.acts)
    audience = GM if secret else EVERYONE
    readers_of_all = readers_of_actors = EVERYONE
    for reference in named:
        sheet = table.get(reference.id, Sheet)
        readers = Audience.of(*sheet.insiders) if isinstance(sheet, Waiting) else sheet.readers()
        readers_of_all &= readers
        if reference.about.acts or isinstance(sheet, Waiting):
            readers_of_actors &= readers
    if not by_hand:  # an edit may be the very one that reveals its piece
        for path in {reference.path for reference in named}:
            # A list needs only one of its pieces known: the others are left out of what is shown.
            audience &= reduce(or_, (table.get(each.id, Sheet).known_to() for each in named if each.path == path))
    return Secrecy(
        table.caller,
        named=dict.fromkeys(reference.id for reference in named),
        audience=audience | Audience.of(table.caller.id),
        params_audience=readers_of_all,
        result_audience=readers_of_actors if any(each.about.acts for each in named) else readers_of_all,
        asked_for=secret,
    )
