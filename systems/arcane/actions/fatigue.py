"""Charging fatigue points, and granting rest."""

from django.utils.translation import gettext_lazy as _

from systems.arcane.actions.characters import chosen_or_party
from systems.arcane.actions.params import GroupParams
from systems.arcane.options import Options
from systems.arcane.rules.fatigue import after_effort, after_rest
from systems.arcane.sheets.character import MAX_FATIGUE, Character
from systems.arcane.system import resolver
from systems.resolver import Message, Table, Who, field

TIRES = Message(
    "arcane.tires", _("{name} tires, and their fatigue points drop from {before} to {after}."), place="working"
)
EXHAUSTED = Message("arcane.exhausted", _("{name} is past exhaustion: −{penalty} to every test."), place="told")
RESTS = Message(
    "arcane.rests", _("{name} rests, and their fatigue points go from {before} to {after}."), place="working"
)
EFFORT = Message("arcane.effort", _("The effort takes its toll."), place="told")
REST = Message("arcane.rest", _("Time for a rest."), place="told")


def spend_fatigue(table: Table[Options], character: Character, points: int) -> None:
    if not points:
        return
    before, character.fatigue = character.fatigue, max(-MAX_FATIGUE, after_effort(character.fatigue, points))
    table.say(TIRES(name=character, before=before, after=character.fatigue), to=character.readers())
    if character.exhaustion_penalty:
        table.say(EXHAUSTED(name=character, penalty=character.exhaustion_penalty), to=character.readers())


class TireParams(GroupParams):
    points: int = field(1, _("Fatigue cost"), ge=1, le=MAX_FATIGUE)


@resolver.action(_("Fatigue cost"), id="tire", who=Who.GM)
def tire(table: Table[Options], params: TireParams) -> None:
    """Charge fatigue points, to one character or to all, for an effort that needs no roll."""
    table.say(EFFORT())
    for character in chosen_or_party(table, params.characters):
        spend_fatigue(table, character, params.points)


class RestParams(GroupParams):
    points: int | None = field(None, _("Points regained"), help=_("Left blank, a full rest."), ge=1, le=MAX_FATIGUE)


@resolver.action(_("Grant a rest"), id="rest", who=Who.GM, passes_turn=True)
def rest(table: Table[Options], params: RestParams) -> None:
    """Give fatigue points back, up to each character's maximum. Points below zero are made up first."""
    table.say(REST())
    for character in chosen_or_party(table, params.characters):
        before = character.fatigue
        character.fatigue = after_rest(before, character.max_fatigue, params.points)
        table.say(RESTS(name=character, before=before, after=character.fatigue), to=character.readers())
