"""Fatigue: spent by effort, down past zero, and won back by rest."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.arcane.character import MAX_FATIGUE, Character, chosen_or_party
from systems.arcane.system import Options, resolver
from systems.resolver import Draft, Id, Message, Model, Table, View, Who, field, number_chips, piece

TIRES = Message("arcane.tires", _("{name} tires: fatigue {before} → {after}."))
EXHAUSTED = Message("arcane.exhausted", _("{name} is past exhaustion: −{penalty} to every test."))
RESTS = Message("arcane.rests", _("{name} rests: fatigue {before} → {after}."))
EFFORT = Message("arcane.effort", _("The effort takes its toll."))
REST = Message("arcane.rest", _("Time for a rest."))

POINTS = number_chips(1, 2, 3, 5)


def spend_fatigue(table: Table[Options], character: Character, points: int) -> None:
    if not points:
        return
    before, character.fatigue = character.fatigue, max(-MAX_FATIGUE, character.fatigue - points)
    table.say(TIRES(name=character, before=before, after=character.fatigue), to=character.readers())
    if character.exhaustion_penalty:
        table.say(EXHAUSTED(name=character, penalty=character.exhaustion_penalty), to=character.readers())


def _party(view: View[Options], draft: Draft) -> list[str]:
    return [each.id for each in view.all(Character, owned=True) if not each.dead]


class GroupParams(Model):
    characters: list[Id] = piece(
        Character,
        pgettext_lazy("arcane", "Characters"),
        list,
        help=_("With none chosen, every player's character."),
        suggest=_party,
    )


class TireParams(GroupParams):
    points: int = field(1, _("Fatigue cost"), ge=1, le=MAX_FATIGUE, chips=POINTS)


@resolver.action(_("Fatigue cost"), id="tire", who=Who.GM)
def tire(table: Table[Options], params: TireParams) -> None:
    """Charge fatigue points, to one character or to all, for an effort that needs no roll."""
    table.say(EFFORT())
    for character in chosen_or_party(table, params.characters):
        spend_fatigue(table, character, params.points)


class RestParams(GroupParams):
    points: int | None = field(
        None, _("Points regained"), help=_("Left blank, a full rest."), ge=1, le=MAX_FATIGUE, chips=POINTS
    )


@resolver.action(_("Grant a rest"), id="rest", who=Who.GM)
def rest(table: Table[Options], params: RestParams) -> None:
    """Give fatigue points back, up to each character's maximum. Points below zero are made up first."""
    table.say(REST())
    for character in chosen_or_party(table, params.characters):
        before, rested = character.fatigue, max(character.fatigue, character.max_fatigue)
        character.fatigue = min(rested, before + params.points) if params.points else rested
        table.say(RESTS(name=character, before=before, after=character.fatigue), to=character.readers())
