"""Notes of what has been done about a roll since it was logged, so that nothing is done about it twice."""

from enum import StrEnum, auto

from django.utils.translation import gettext_lazy as _

from systems.arcane.options import Options
from systems.arcane.system import resolver
from systems.resolver import GM, Audience, Sheet, View


class FollowUp(StrEnum):
    RESCUE_TRIED = auto()
    RESCUED = auto()
    RESISTED = auto()
    REROLLED = auto()
    WOUNDED = auto()


@resolver.kind("sequel", _("Sequel to a roll"))
class RollNote(Sheet):
    """One follow-up to a roll. Each is a piece of its own, so it is undone with its event, and is as secret."""

    rules_only = True

    origin: str = ""
    """Names the roll: the id of its piece if it ever waited, or else the `seq` of its event."""
    sequel: FollowUp = FollowUp.RESCUE_TRIED
    character: str = ""
    audience: list[str] = []

    def known_to(self) -> Audience:
        return GM | Audience.of(*self.audience)

    def readers(self) -> Audience:
        return self.known_to()


def is_noted(view: View[Options], origin: str, follow_up: FollowUp | None = None, character: str | None = None) -> bool:
    """Whether a roll has had this follow-up, for this character. Left out, either one matches any."""
    return any(
        note.origin == origin and follow_up in (None, note.sequel) and character in (None, note.character)
        for note in view.all(RollNote)
    )
