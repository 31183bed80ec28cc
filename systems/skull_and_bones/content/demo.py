"""The demo, which sets the stock foes against the ready-made Docteurs."""

from django.utils.translation import gettext_lazy as _

from systems.resolver import Message, Moment, Table
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.system import resolver

DEMO_OPENING = Message(
    "skull_and_bones.demo_opening",
    _("Autumn 1915. Hospital train 14 has reached Châlons with every bed made and nobody in them."),
    place="told",
)


@resolver.on(Moment.DEMO)
def set_the_scene(table: Table[Options]) -> None:
    characters = table.all(Character)
    master = next(each for each in characters if each.rank)
    for demon in (each for each in characters if each.is_demon):
        demon.master = master.id
        demon.head.hidden = not demon.disguised
    table.say(DEMO_OPENING())
