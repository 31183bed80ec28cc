"""The five mentors, the laws that they lay down, and the magic that each teaches."""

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
