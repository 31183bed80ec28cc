"""The smaller parts of a character sheet."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeVar

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.chill.system import Options
from systems.chill.tracks import Injury
from systems.chill.traits import TRAIT_WORDS, Skill
from systems.resolver import (
    UNNAMED,
    Draft,
    Invalid,
    Model,
    Name,
    Option,
    ShortText,
    View,
    field,
    find_named,
    fold,
    number_chips,
)

if TYPE_CHECKING:
    from systems.chill.character import Character


def drafted(view: View[Options], draft: Draft, whose: str = "actor") -> Character | None:
    """The character that a form names so far, if the viewer may read their sheet."""
    from systems.chill.character import Character  # which is made of these parts

    return view.find(draft.get(whose), Character)


def _is_npc(view: View[Options], draft: Draft) -> bool:
    character = drafted(view, draft)
    return bool(character and character.npc)


def trait_choices(view: View[Options], draft: Draft, whose: str = "actor") -> Sequence[Option]:
    character = drafted(view, draft, whose)
    own = sorted(character.specialisations, key=lambda each: fold(each.name)) if character else []
    common = [Option(word, word.label) for word in TRAIT_WORDS]
    return [*(Option(each.name, each.name) for each in own), *common]


class Motivation(Model):
    text: ShortText = field("", _("Motivation"), help=_("Why this envoy stands against the Unknown."))
    used: bool = field(False, _("Motivation used as a token"))
    troubled: bool = field(False, _("Motivation has brought trouble"))
    trouble_over: bool = False
    """The box stays ticked all night, but the trouble ends with its scene."""


class Memory(Model):
    """An entry of a character's history. The player and the GM each have one box on it, for ever."""

    text: Name = field(UNNAMED, _("What happened"))
    used_by_player: bool = field(False, _("Used by the player"))
    used_by_gm: bool = field(False, _("Used by the GM"))


class Quirk(Model):
    """An edge, which adds its modifier when it applies, or a drawback, which takes it off."""

    name: Name = field(UNNAMED, _("Name"))
    modifier: int = field(10, _("Worth"), ge=0, le=100, chips=number_chips(10, 20, 30))
    applies: ShortText = field("", _("When it applies"))


class Weapon(Model):
    name: Name = field(UNNAMED, _("Name"))
    trait: Name = field(Skill.CLOSE_COMBAT.value, _("Trait"), choices=trait_choices, words=TRAIT_WORDS)
    injury: Injury = field(Injury.MINOR, _("Injury"))


class Discipline(Model):
    """A power of the Art or, on an NPC, of the Evil Way."""

    name: Name = field(UNNAMED, _("Name"))
    effect: ShortText = field("", _("Effect"), lines=3)
    trait: Name | None = field(None, _("Trait to test"), none=_("No roll"), choices=trait_choices, words=TRAIT_WORDS)
    free: bool = field(
        False, _("Costs no token"), help=_("Some disciplines of the Evil Way are free."), gm_only=True, when=_is_npc
    )


Row = TypeVar("Row", Quirk, Weapon, Discipline)


def row_named(rows: Sequence[Row], name: str, param: str) -> Row:
    if row := find_named(rows, name):
        return row
    raise Invalid(gettext("There is no “{name}” on this sheet.").format(name=name), field=param)


def row_choices(view: View[Options], draft: Draft, rows: str) -> Sequence[Option]:
    return [Option(each.name, each.name) for each in getattr(drafted(view, draft), rows, [])]


class RoundState(Model):
    """What holds until the round ends."""

    frozen: bool = field(False, _("Cannot act"))
    halved: bool = field(False, _("Acts at half"))
    reacted: bool = field(False, _("Has tried to react"))
    ready: bool = field(False, _("Ready to defend"))
    delayed: bool = field(False, _("Delaying"))
