"""Counters, for whatever the rules do not track."""

from django.utils.translation import gettext_lazy as _

from campaigns.table.system import resolver
from systems.resolver import Audience, Sheet, field

MAX_NUMBER = 1_000_000


@resolver.kind("counter", _("Counter"))
class Counter(Sheet):
    players_create = True

    value: int = field(0, _("Value"), ge=-MAX_NUMBER, le=MAX_NUMBER)
    goal: int | None = field(None, _("Out of"), ge=1, le=MAX_NUMBER, help=_("Leave it blank for a plain number."))

    def readers(self) -> Audience:
        return self.known_to()
