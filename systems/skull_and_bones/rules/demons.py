"""Demons: what they lack, their two forms, their defence, and what the night does for them."""

from django.utils.translation import gettext_lazy as _

from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.book import DEMONS
from systems.skull_and_bones.rules.hazards.privations import PrivationType
from systems.skull_and_bones.rules.traits import Colour, Nature

REGENERATED_PER_ACTION = DEMONS.figure(
    "regeneration", 1, _("Points that a demon regenerates each action by night"), 0, 10
)
"""Sunset itself closes all its wounds."""
DEMON_IMMUNITIES = DEMONS.figure(
    "immunities",
    {privation: privation is not PrivationType.SLEEPLESSNESS for privation in PrivationType},
    _("What a demon is immune to"),
)


def has_colour(nature: Nature, colour: Colour) -> bool:
    """A demon has neither virtues nor white Animus."""
    return colour is Colour.BLACK or nature is not Nature.DEMON


def apparent_nature(nature: Nature, *, disguised: bool) -> Nature:
    """A demon in human form passes for a human."""
    return Nature.HUMAN if nature is Nature.DEMON and disguised else nature


def is_available(nature: Nature, *, disguised: bool, demonic_only: bool) -> bool:
    """Talents, weapons and powers marked (D) are out of a demon's reach in human form."""
    return not (demonic_only and disguised and nature is Nature.DEMON)


def change_of_form_takes_an_action(*, disguised: bool) -> bool:
    """Shedding the human form is instant. Putting it on takes one action."""
    return not disguised


def defends_while_acting(nature: Nature) -> bool:
    """A demon rolls a defence, besides its own action, against whoever it is not attacking or has lost to."""
    return nature is Nature.DEMON


def regenerated_points(nature: Nature, options: Options, *, night: bool) -> int:
    """The attribute points that come back by themselves at the end of an action."""
    return options[REGENERATED_PER_ACTION] if night and nature is Nature.DEMON else 0


def is_immune(nature: Nature, privation: PrivationType, options: Options) -> bool:
    """A demon needs no water, food or air."""
    return nature is Nature.DEMON and options[DEMON_IMMUNITIES][privation]
