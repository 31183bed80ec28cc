"""Checking, wording and applying a spread: the points of a wound that come off each attribute."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.resolver import Invalid, Line, Message, Table
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.harm.sharing import Spread
from systems.skull_and_bones.rules.traits import Attribute
from systems.skull_and_bones.sheets.attributes import Attributes
from systems.skull_and_bones.sheets.character import Character

LOSS = Message("skull_and_bones.loss", _("{attribute} −{points}"))
LOSES = Message("skull_and_bones.loses", _("{name} is wounded: {losses}."), place="working")


def check_spread(attributes: Attributes, points: int, spread: Spread) -> None:
    if sum(spread.values()) != points:
        raise Invalid(gettext("The points must add up to {points}.").format(points=points), field="spread")
    for attribute, taken in spread.items():
        if not 0 <= taken <= (left := attributes[attribute].left):
            message = gettext("This attribute can take 0 to {left}.")
            raise Invalid(message.format(left=left), field=f"spread.{attribute}")


def loss_lines(spread: Spread) -> list[Line]:
    return [LOSS(attribute=attribute, points=spread[attribute]) for attribute in Attribute if spread.get(attribute)]


def take_spread(table: Table[Options], victim: Character, spread: Spread, *, told_by: Message = LOSES) -> None:
    for attribute, taken in spread.items():
        victim.attributes[attribute].damage += taken
    if losses := loss_lines(spread):
        table.say(told_by(name=victim, losses=losses), to=victim.readers())
