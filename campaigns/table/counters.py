"""Counters, for whatever the rules do not track."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaigns.table.archiving import Archivable
from campaigns.table.system import resolver
from systems.resolver import Audience, Word, field

MAX_NUMBER = 1_000_000
MOST_STEPS = 24
"""With a higher goal, steps could not be told apart, and a counter is drawn as a bar."""


class Dial(Word, code="table.Dial"):
    BAR = "bar", pgettext_lazy("counter", "Bar")
    CLOCK = "clock", pgettext_lazy("counter", "Clock")
    TRACK = "track", pgettext_lazy("counter", "Track")


@resolver.kind("counter", _("Counter"))
class Counter(Archivable):
    players_create = True

    value: int = field(0, _("Value"), ge=-MAX_NUMBER, le=MAX_NUMBER)
    goal: int | None = field(None, _("Out of"), ge=1, le=MAX_NUMBER, help=_("Leave it blank for a plain number."))
    dial: Dial = field(Dial.BAR, _("Drawn as"), help=_("A clock or a track has up to 24 steps."))

    @property
    def steps(self) -> list[bool]:
        """Whether each step of its clock or track is filled. A bar has none."""
        drawn = self.goal and self.goal <= MOST_STEPS and self.dial is not Dial.BAR
        return [step < self.value for step in range(self.goal or 0)] if drawn else []

    def readers(self) -> Audience:
        return self.known_to()
