"""Sorcerers: their ranks, and their hold over the demons that they have called, to whom they can pass any wound."""

from typing import NamedTuple

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Part, Word
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.book import DEMONS, book


class Rank(Word, code="skull_and_bones.Rank"):
    BROTHER = "brother", pgettext_lazy("skull_and_bones", "Brother of the Vril")
    MASTER = "master", pgettext_lazy("skull_and_bones", "Master of the Black Stone")
    KNIGHT = "knight", pgettext_lazy("skull_and_bones", "Knight of the Black Sun")
    TUR_YA = "tur_ya", "Tur-Ya"
    VRIL_YA = "vril_ya", "Vril-Ya"


CARDS = DEMONS.figure(
    "cards",
    {Rank.BROTHER: 1, Rank.MASTER: 2, Rank.KNIGHT: 3, Rank.TUR_YA: 3, Rank.VRIL_YA: 0},
    _("Cards that prove a sorcerer's rank"),
    0,
    10,
)


class Command(Word, code="skull_and_bones.Command"):
    PARALYSE = "paralyse", pgettext_lazy("skull_and_bones", "Paralyse")
    TORMENT = "torment", pgettext_lazy("skull_and_bones", "Throw down and torment")
    DESTROY = "destroy", pgettext_lazy("skull_and_bones", "Destroy")
    RELEASE = "release", pgettext_lazy("skull_and_bones", "Let go")


class Hold(Word, code="skull_and_bones.Hold"):
    """What a sorcerer is doing to a bound demon."""

    PARALYSED = "paralysed", pgettext_lazy("skull_and_bones", "Paralysed"), "bad"
    TORMENTED = "tormented", pgettext_lazy("skull_and_bones", "Writhing on the ground"), "bad"


class CommandEffect(NamedTuple):
    """How many demons a command reaches. None is all of them."""

    for_free: int | None
    in_one_action: int | None
    hold: Hold | None = None


_COMMANDS = {
    Command.PARALYSE: CommandEffect(for_free=1, in_one_action=None, hold=Hold.PARALYSED),
    Command.TORMENT: CommandEffect(for_free=1, in_one_action=3, hold=Hold.TORMENTED),
    Command.DESTROY: CommandEffect(for_free=0, in_one_action=1),
    Command.RELEASE: CommandEffect(for_free=None, in_one_action=None),
}
COMMANDS = DEMONS.figure(
    "commands",
    _COMMANDS,
    _("Demons that a sorcerer commands at once"),
    parts={"for_free": Part(_("For free"), 0, 50), "in_one_action": Part(_("In one action"), 1, 50)},
)


@book.check
def _an_action_does_no_less(options: Options) -> None:
    for for_free, in_one_action, _hold in options[COMMANDS].values():
        if for_free and in_one_action and for_free > in_one_action:
            raise ValueError(gettext("A sorcerer cannot command more demons for free than in one action."))


def command_takes_an_action(command: Command, demons: int, options: Options) -> bool:
    """Whether giving it to this many demons is more than a sorcerer does for free."""
    free = options[COMMANDS][command].for_free
    return free is not None and demons > free
