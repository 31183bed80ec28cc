"""Starting a game from one of the mechanics."""

from django.utils.translation import gettext_lazy as _

from systems.homebrew.actions.building import Saved, builder_of, save
from systems.homebrew.content.mechanics import STARTERS, Mechanic
from systems.homebrew.content.vocabulary import GAUGES, in_readers_language
from systems.homebrew.options import Game
from systems.homebrew.sheets.characters import Character
from systems.homebrew.system import resolver
from systems.resolver import Message, Model, Table, Who, add_gauge, field, find_named, gauges_for

WILL_REPLACE = Message(
    "homebrew.will_replace", _("This replaces the whole game, and any draft. Undo can bring it back.")
)
USUAL_POINTS, POINTS = 3, {Mechanic.PERCENTILE: 10}
"""What a new character has to spend. A step of a percentage is small."""


class StartParams(Model):
    mechanic: Mechanic = field(..., _("Mechanic"), public=True)


@resolver.action(_("Start from a mechanic"), id="start_from", who=Who.GM)
def start_from(table: Table[Game], params: StartParams) -> Saved:
    """Replace the game with a small one, in the caller's language. It adds the two gauges that this needs."""
    if table.options.traits or table.options.rolls or builder_of(table).draft:
        table.warn(WILL_REPLACE())
    for name, start in GAUGES.values():
        if not find_named(gauges_for(table, Character), str(name)):
            add_gauge(table, Character, str(name), start=str(start), most=str(start))
    points = POINTS.get(params.mechanic, USUAL_POINTS)
    kept = {"title": table.options.title, "accent": table.options.accent.value, "points": points}
    return save(table, in_readers_language(STARTERS[params.mechanic].build) | kept)
