"""Healing a wound. The book sets no time and no roll for it, so it is the GM's call."""

from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.arcane.actions.characters import able_character
from systems.arcane.actions.harm import DESCRIBED
from systems.arcane.actions.params import TargetParams
from systems.arcane.options import Options
from systems.arcane.sheets.character import MAX_ROWS
from systems.arcane.system import resolver
from systems.resolver import Invalid, Message, Table, Who, field, place_of

HEALED = Message("arcane.healed", _("{name} recovers from a wound."), place="outcome", tone="good")


class HealParams(TargetParams):
    wound: int = field(0, help=_("Its place in `wounds`, from 0."), ge=0, le=MAX_ROWS)
    seen: dict[str, Any] = field(dict, help=_("The row as the caller saw it. It is then found wherever it is by now."))


@resolver.action(_("Heal a wound"), id="heal", who=Who.GM)
def heal(table: Table[Options], params: HealParams) -> None:
    """Take a wound off the sheet, and its penalties with it."""
    character = able_character(table, params.target)
    place = place_of(character.wounds, params.wound, params.seen)
    if place >= len(character.wounds):
        raise Invalid(gettext("There is no such wound on this sheet."), field="wound")
    healed = character.wounds.pop(place)
    table.say(HEALED(name=character))
    if healed.description:
        table.say(DESCRIBED(how=healed.description), to=character.readers())
