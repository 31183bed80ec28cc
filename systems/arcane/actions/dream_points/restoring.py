"""The GM gives Dream points back."""

from django.utils.translation import gettext_lazy as _

from systems.arcane.actions.characters import chosen_or_party
from systems.arcane.actions.params import GroupParams
from systems.arcane.options import Options
from systems.arcane.rules.dream_points import after_restoring
from systems.arcane.sheets.character import MAX_DREAM_POINTS
from systems.arcane.system import resolver
from systems.resolver import Message, Table, Who, field

DREAM_STIRS = Message("arcane.dream_stirs", _("The Dream is kind."), place="told")
RESTORED = Message("arcane.restored", _("{name} goes from {before} to {after} in Dream points."), place="working")


class RestoreDreamParams(GroupParams):
    points: int | None = field(
        None,
        _("Points regained"),
        help=_("Left blank, each goes back to their usual number."),
        ge=1,
        le=MAX_DREAM_POINTS,
    )


# A point may be given for the very roll that waits.
@resolver.action(_("Restore Dream points"), id="restore_dream", who=Who.GM, leaves_waiting=True)
def restore_dream(table: Table[Options], params: RestoreDreamParams) -> None:
    """Refill Dream points, or give some, which may go past the usual number."""
    table.say(DREAM_STIRS())
    for character in chosen_or_party(table, params.characters):
        before = character.dream_points
        restored = after_restoring(before, character.max_dream_points, params.points)
        character.dream_points = min(MAX_DREAM_POINTS, restored)
        table.say(RESTORED(name=character, before=before, after=character.dream_points), to=character.readers())
