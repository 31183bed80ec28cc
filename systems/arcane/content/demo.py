"""The scene that a demo campaign opens on."""

from django.utils.translation import gettext_lazy as _

from systems.arcane.options import Options
from systems.arcane.system import resolver
from systems.resolver import Message, Moment, Table

OPENING = Message(
    "arcane.demo_opening",
    _("For nine nights, all Hautbrume has dreamt of a door in the cliff. This morning, the door is there."),
    place="told",
)


@resolver.on(Moment.DEMO)
def set_the_scene(table: Table[Options]) -> None:
    table.say(OPENING())
