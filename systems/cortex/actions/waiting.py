"""Starting anything that may wait for a decision. One often starts the next: an attack, its damage, then a test."""

from typing import TypeVar

from systems.cortex.options import Options
from systems.resolver import NOBODY, Audience, Missing, Model, Sheet, Table, View, Waiting

W = TypeVar("W", bound=Waiting)


def begin(table: Table[Options], roll: Waiting, *about: Sheet, also_shown_to: Audience = NOBODY) -> Model:
    """Plays a new roll as far as it goes, and returns its result. Name last in `about` whoever answers it.

    It is shown to those who see the event and know of all that it is about. `also_shown_to` is for a victim's player,
    who must answer even when the cause is a secret.
    """
    audience, earlier = table.secrecy.audience, table.pending
    for sheet in about:
        audience &= sheet.known_to()
    roll.about = [sheet.id for sheet in about]
    audience |= also_shown_to
    result = roll.show_to(audience).proceed(table)
    if audience.stored() != table.secrecy.audience.stored():
        table.pending = earlier  # the event must not point at what some of its readers cannot know of
    return result


def known_roll(view: View[Options], roll: str, kind: type[W]) -> W:
    """For odds: a waiting roll that the caller knows of, though only the GM may read it."""
    if found := view.peek(roll, kind):
        return found
    raise Missing
