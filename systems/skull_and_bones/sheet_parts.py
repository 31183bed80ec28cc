"""The smaller parts of a character sheet."""

from __future__ import annotations

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import UNNAMED, Draft, Model, Name, Option, ShortText, View, Word, field
from systems.skull_and_bones.system import Options
from systems.skull_and_bones.traits import MAX_ANIMUS, RATINGS, Attribute, demonic_only, talent_choices

MARKERS = 2


class Stance(Word, code="skull_and_bones.Stance"):
    OFFENSIVE = "offensive", pgettext_lazy("skull_and_bones", "Offensive")
    DEFENSIVE = "defensive", pgettext_lazy("skull_and_bones", "Defensive")
    UNAWARE = "unaware", pgettext_lazy("skull_and_bones", "Unaware")


def fighting_stances(view: View[Options], draft: Draft) -> Sequence[Option]:
    return [Option(stance.value, stance.label) for stance in (Stance.OFFENSIVE, Stance.DEFENSIVE)]


class Manoeuvre(Model):
    name: ShortText = field("", pgettext_lazy("skull_and_bones", "Manoeuvre"))
    stance: Stance = field(Stance.OFFENSIVE, pgettext_lazy("skull_and_bones", "Stance"), choices=fighting_stances)
    effect: ShortText = field("", pgettext_lazy("skull_and_bones", "Effect"))
    dice: int = field(0, _("Extra dice"), ge=0, le=10)
    damage: int = field(0, pgettext_lazy("skull_and_bones", "Extra damage"), ge=0, le=20)
    uses: int | None = field(
        None, _("Uses in a fight (×N)"), help=_("Left blank, on every action."), ge=1, le=99, gm_only=True
    )
    repeatable: bool = field(False, _("Usable twice running"))


class Power(Model):
    """A spell of white or black magic, or a demon's power."""

    name: Name = field(UNNAMED, _("Name"))
    effect: ShortText = field("", pgettext_lazy("skull_and_bones", "Effect"), lines=3)
    actions: int = field(
        1, _("Actions to cast"), ge=0, le=99, chips=[Option(0, pgettext_lazy("skull_and_bones", "Instant")), *RATINGS]
    )
    animus: int | None = field(
        1, _("Cost in Animus"), help=_("Left blank, X: it is chosen on casting."), ge=0, le=MAX_ANIMUS
    )
    black: bool = field(
        False,
        pgettext_lazy("skull_and_bones", "Black magic"),
        help=_("A demon's or a sorcerer's power is always black."),
        more=True,
    )
    attribute: Attribute | None = field(None, _("Calls for a test of"), more=True)
    talent: Name | None = field(None, pgettext_lazy("skull_and_bones", "Talent"), choices=talent_choices, more=True)
    resisted_by: Attribute | None = field(None, _("The target resists with"), more=True)
    demonic: bool = demonic_only()


class Trapping(Model):
    """Something that a demon always has with it, but that exists only in its demonic form."""

    name: Name = field(UNNAMED, _("Name"))
    note: ShortText = field("", pgettext_lazy("skull_and_bones", "Effect"))


class Casting(Model):
    """A power under way."""

    power: str = ""
    actions_left: int = field(0, ge=0, le=99)
    cost: int = field(0, ge=0, le=MAX_ANIMUS)
    target: str | None = None
    difficulty: int = field(1, ge=1, le=99)


class Failure(Model):
    """The last failed test, which a retry has to improve on."""

    attribute: Attribute = Attribute.ACTIVE
    talent: str | None = None
    stealth: bool = False
    ability: int = 0
    difficulty: int = 1
    animus: int = 0
    traits: list[str] = []


class Want(Word, code="skull_and_bones.Want"):
    THIRST = "thirst", pgettext_lazy("skull_and_bones", "Thirst")
    HUNGER = "hunger", pgettext_lazy("skull_and_bones", "Hunger")
    SLEEPLESSNESS = "sleeplessness", pgettext_lazy("skull_and_bones", "Sleeplessness")
    SUFFOCATION = "suffocation", pgettext_lazy("skull_and_bones", "Suffocation")


class Privation(Model):
    elapsed: int = field(0, ge=0)
    lost: int = field(0, ge=0)


class Privations(Model):
    thirst: Privation = field(Privation)
    hunger: Privation = field(Privation)
    sleeplessness: Privation = field(Privation)
    suffocation: Privation = field(Privation)

    def __getitem__(self, want: Want) -> Privation:
        privation: Privation = getattr(self, want)
        return privation

    @property
    def endured(self) -> list[Want]:
        return [want for want in Want if self[want].elapsed]


class Hold(Word, code="skull_and_bones.Hold"):
    """What a sorcerer is doing to a bound demon."""

    PARALYSED = "paralysed", pgettext_lazy("skull_and_bones", "Paralysed"), "bad"
    TORMENTED = "tormented", pgettext_lazy("skull_and_bones", "Writhing on the ground"), "bad"
