"""The opening of the demo campaign."""

from django.utils.translation import gettext_lazy as _

from systems.chill.options import Options
from systems.chill.rules.tokens import suggested_pool
from systems.chill.sheets.character import Character
from systems.chill.sheets.tokens import tokens_of
from systems.chill.system import resolver
from systems.resolver import Message, Moment, Table

OPENING = Message(
    "chill.demo_opening",
    _("The ferry at Port-Lazare has been crossing by itself at night. SAVE wants to know who is aboard."),
    place="told",
)


@resolver.on(Moment.DEMO)
def set_the_scene(table: Table[Options]) -> None:
    """Lays out the light tokens as if every ready-made envoy had a player."""
    envoys = sum(character.offered for character in table.all(Character))
    tokens_of(table).light = suggested_pool(envoys, table.options).light
    table.say(OPENING())
