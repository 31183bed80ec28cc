"""Traumas: what each costs, and the collapse of someone with no willpower left."""

from collections.abc import Collection

from django.utils.translation import gettext_lazy as _

from systems.chill.rules.attributes import MIND
from systems.chill.rules.book import RESOLVE
from systems.chill.rules.harm.tracks import HARM_COLUMNS, Harm, Track
from systems.chill.rules.rolls import Degree
from systems.resolver import Word


class Trauma(Word, code="chill.Trauma"):
    SHAKEN = "shaken", _("Shaken"), "mixed"
    MINOR = "minor", _("Minor trauma"), "mixed"
    SERIOUS = "serious", _("Serious trauma"), "bad"
    MAJOR = "major", _("Major trauma"), "bad"
    TRAUMATISED = "traumatised", _("Traumatised"), "awful"


TRAUMAS = Track(
    Trauma,
    RESOLVE.figure(
        "traumas",
        {
            Trauma.SHAKEN: Harm(loss=5, penalty=None),
            Trauma.MINOR: Harm(loss=10, penalty=10),
            Trauma.SERIOUS: Harm(loss=20, penalty=20),
            Trauma.MAJOR: Harm(loss=30, penalty=30),
            Trauma.TRAUMATISED: Harm(loss=50, penalty=50),
        },
        _("Traumas"),
        parts=HARM_COLUMNS,
    ),
    penalises=MIND,
)


def is_collapsed(willpower: int) -> bool:
    """A character collapses when their current willpower is down to 0."""
    return willpower == 0


def ticks_extra_box(willpower: int, resolve_test: Degree) -> bool:
    """Someone already collapsed who fails a resolve test ticks one box more than is due."""
    return is_collapsed(willpower) and not resolve_test.succeeds


def extra_box(taken: Trauma, ticked: Collection[Trauma]) -> Trauma | None:
    """Which box that is: the first free one above the trauma just taken, if there is one."""
    return TRAUMAS.first_free(taken, [taken, *ticked])
