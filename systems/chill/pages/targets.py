"""Whom a dialog aims at when it opens."""

from systems.chill.options import Options
from systems.chill.sheets.character import Character
from systems.chill.sheets.fight import Fight
from systems.resolver import Draft, View, drafted, opponents


def likeliest_foe(view: View[Options], draft: Draft) -> str | None:
    """Someone of the other side who is in sight and still standing, preferably in the fight.

    Anyone can see as much, so the suggestion gives nothing away.
    """
    actor = drafted(view, draft, Character)
    if actor is None:
        return None
    for other in opponents(view, Character, actor.id, fighters=Fight.current_fighters(view)):
        if other.for_a_player != actor.for_a_player and not (other.health.down or other.head.hidden):
            return other.id
    return None
