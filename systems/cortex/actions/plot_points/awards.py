"""Gaining plot points."""

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from systems.cortex.actions.params import points_field
from systems.cortex.options import Options
from systems.cortex.rules.plot_points import points_gained
from systems.cortex.sheets.character import Character
from systems.cortex.system import resolver
from systems.resolver import Id, Message, Model, Refused, Table, View, Who, piece

GAINS = Message(
    "cortex.gains",
    lambda n: ngettext("{name} gains {count} plot point.", "{name} gains {count} plot points.", n),
    place="told",
)
IS_FULL = Message("cortex.is_full", _("{name} can hold no more plot points."), place="quiet")


def give_points(table: Table[Options], character: Character, points: int) -> None:
    gained = points_gained(character.plot_points, points, table.options)
    character.plot_points += gained
    table.say(GAINS(name=character, count=gained) if gained else IS_FULL(name=character), to=character.readers())


def crew(view: View[Options]) -> list[str]:
    """The ids of the players' characters, less the hidden."""
    return [each.id for each in view.all(Character, owned=True) if not each.head.hidden]


class AwardParams(Model):
    characters: list[Id] = piece(Character, _("To whom"), list, help=_("With none chosen, every player's character."))
    points: int = points_field()


@resolver.action(_("Award plot points"), id="award", who=Who.GM, leaves_waiting=True)
def award(table: Table[Options], params: AwardParams) -> None:
    """Give plot points. Those past the most in hand are lost."""
    chosen = dict.fromkeys(params.characters or crew(table))
    if not chosen:
        raise Refused(gettext("No player has a character yet."))
    for each in chosen:
        give_points(table, table.get(each, Character), params.points)
