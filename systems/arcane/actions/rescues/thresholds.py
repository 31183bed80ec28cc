"""What a rescue must reach, and who is told."""

from django.utils.translation import gettext_lazy as _

from systems.arcane.actions.rolls.types import RESCUE
from systems.arcane.options import Options
from systems.arcane.rules.rescues import rescue_threshold
from systems.arcane.sheets.character import Character
from systems.resolver import Message, Sum, View

NEEDS = Message("arcane.rescue_needs", _("A rescue rolls high: it takes {roll} or more."), place="working")


def needed_by(view: View[Options], rescuer: Character, failed_roll: int) -> Sum:
    return rescue_threshold(failed_roll, RESCUE.modifiers(view, rescuer))


def is_modified(needed: Sum) -> bool:
    return len(needed.terms) > 1


def tell_needed(view: View[Options], rescuer: Character, needed: Sum) -> None:
    """The failed roll is no secret, but a modifier may tell of the rescuer's sheet."""
    if is_modified(needed):
        view.say(NEEDS(roll=needed), to=rescuer.readers())
    else:
        view.say(NEEDS(roll=needed.total))
