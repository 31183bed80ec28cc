"""The time that has gone by in the story."""

from django.utils.translation import pgettext_lazy

from systems.cortex.system import resolver
from systems.resolver import EVERYONE, Audience, Sheet


@resolver.kind("clock", pgettext_lazy("cortex", "Time gone by"))
class Clock(Sheet):
    single = True
    rules_only = True

    hours: int = 0
    step: int = 0
    """Counts every passing of time, so that a page can say which one it saw, and two taps count once."""

    def readers(self) -> Audience:
        return EVERYONE
