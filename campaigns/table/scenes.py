"""The GM's marks in time: a new game night, the end of a scene, and keeping every roll."""

from collections.abc import Iterable
from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.table.archiving import put_away_the_dead
from campaigns.table.own_rules.catalogue import GAME_NIGHT, SCENE_END
from campaigns.table.requests import end_requests
from campaigns.table.system import resolver
from systems.resolver import Message, Model, Moment, ShortText, Table, Who, field, registry
from systems.resolver.play.occurrences import Occurrence

NIGHT = Message("table.night", _("A new game night"))
NAMED_NIGHT = Message("table.named_night", _("Game night: {title}"))
SCENE_ENDS = Message("table.scene_ends", _("End of the scene"))
NAMED_SCENE_ENDS = Message("table.named_scene_ends", _("End of the scene: {title}"))
ALL_KEPT = Message("table.all_kept", _("The GM settles all the waiting rolls."), place="quiet")

NIGHT_STARTS = "table.start_night"
HEADINGS = (NIGHT_STARTS, "table.end_scene")
"""The actions whose first line heads the log."""


def run_hooks(table: Table[Any], moment: Moment, systems: Iterable[str]) -> None:
    for system in systems:
        with table.playing(system):
            for hook in registry.resolvers()[system].hooks(moment):
                hook(table)


class TitleParams(Model):
    title: ShortText = field("", _("Title, if you like"), public=True)


@resolver.action(_("Start a game night"), id="start_night", who=Who.GM, passes_turn=True)
def start_night(table: Table[Model], params: TitleParams) -> None:
    """Head the log with a new game night. Requests for rolls end, and each system resets what is due."""
    table.say(NAMED_NIGHT(title=params.title) if params.title else NIGHT())
    end_requests(table)
    run_hooks(table, Moment.GAME_NIGHT, table.store.systems())
    table.occurrences.append(Occurrence(GAME_NIGHT))


@resolver.action(_("End the scene"), id="end_scene", who=Who.GM, passes_turn=True)
def end_scene(table: Table[Model], params: TitleParams) -> None:
    """Close the scene in the log. Each system resets what is due, and dead NPCs are put away."""
    table.say(NAMED_SCENE_ENDS(title=params.title) if params.title else SCENE_ENDS())
    run_hooks(table, Moment.SCENE_END, table.store.systems())
    put_away_the_dead(table)
    table.occurrences.append(Occurrence(SCENE_END))


@resolver.action(_("Settle the waiting rolls"), id="keep_all", who=Who.GM, passes_turn=True)
def keep_all(table: Table[Model], params: Model) -> None:
    """Settle every waiting roll, each as an event of its own. Requests, and a round's own choices, go on waiting."""
    table.say(ALL_KEPT())
