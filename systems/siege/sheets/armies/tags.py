"""Says what is wrong with a unit's tags."""

from collections.abc import Sequence

from django.utils.translation import gettext

from systems.siege.rules.armies.units import TagFault, tag_fault


def tag_error(tags: Sequence[str], limit: int) -> str | None:
    match tag_fault(tags, limit):
        case TagFault.REPEATED:
            return gettext("A unit cannot have the same tag twice.")
        case TagFault.TOO_MANY:
            message = gettext("Too many tags: at this experience, the limit is {limit}.")
            return message.format(limit=limit)
        case TagFault.BOTH_EQUIPMENTS:
            return gettext("A unit has good or improved equipment, not both.")
        case None:
            return None
