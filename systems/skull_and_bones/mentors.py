"""The five mentors, with their laws and magics, and the ranks of their enemies."""

from __future__ import annotations

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Text, Word


class Mentor(Word, code="skull_and_bones.Mentor"):
    DOG = "dog", "Dog"
    BAKER = "baker", "Baker"
    KING = "king", "King"
    SUGAR = "sugar", "Sugar"
    ABLE = "able", "Able"


class Teaching(NamedTuple):
    magic: Text
    minor_law: Text


SACRED_LAW = _("Hunt down every demon and sorcerer that you meet, and destroy them.")
MAJOR_LAW = _("Punish whoever has dealings with them.")
TEACHINGS = {
    Mentor.DOG: Teaching(pgettext_lazy("skull_and_bones", "Exorcism"), _("Never give ground in a fight.")),
    Mentor.BAKER: Teaching(
        pgettext_lazy("skull_and_bones", "Invocation"),
        _("Avenge every wrong done to the Multitude or to one of its own."),
    ),
    Mentor.KING: Teaching(
        pgettext_lazy("skull_and_bones", "Theurgy"), _("Make good every promise, warning and threat.")
    ),
    Mentor.SUGAR: Teaching(pgettext_lazy("skull_and_bones", "Anthroposophy"), _("Finish whatever you begin.")),
    Mentor.ABLE: Teaching(pgettext_lazy("skull_and_bones", "Kido"), _("Refuse help to nobody who asks.")),
}


class Rank(Word, code="skull_and_bones.Rank"):
    BROTHER = "brother", pgettext_lazy("skull_and_bones", "Brother of the Vril")
    MASTER = "master", pgettext_lazy("skull_and_bones", "Master of the Black Stone")
    KNIGHT = "knight", pgettext_lazy("skull_and_bones", "Knight of the Black Sun")
    TUR_YA = "tur_ya", "Tur-Ya"
    VRIL_YA = "vril_ya", "Vril-Ya"


CARDS = {Rank.BROTHER: 1, Rank.MASTER: 2, Rank.KNIGHT: 3, Rank.TUR_YA: 3}
"""The cards that a sorcerer carries as proof of rank."""
