"""Params and fields that several actions share."""

from typing import Any

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Id, Model, Name, Text, actor, field, piece
from systems.skull_and_bones.rules.rolls.pools import MASK_DICE
from systems.skull_and_bones.rules.traits import Attribute
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.moves import Spending


class ActorParams(Model):
    actor: Id = actor(Character, _("Character"))


def talent_field(*, decided_by: str = "") -> Any:
    return field(None, pgettext_lazy("skull_and_bones", "Talent"), decided_by=decided_by)


def stealth_field(*, decided_by: str = "") -> Any:
    label = format_lazy(_("Going unseen or unheard (+{dice} die, with the mask)"), dice=MASK_DICE)
    return field(False, label, decided_by=decided_by)


class Pool(ActorParams, Spending):
    """What a character is about to roll."""

    attribute: Attribute = field(..., pgettext_lazy("skull_and_bones", "Attribute"), public=True)
    talent: Name | None = talent_field()
    stealth: bool = stealth_field()


def difficulty_field(default: Any = ..., *, none: Text = "", more: bool = False) -> Any:
    return field(default, _("Successes needed"), ge=1, le=99, public=True, term=True, none=none, more=more)


def helpers_field() -> Any:
    return piece(Character, _("Accept help from"), list, more=True, help=_("Each is then asked what they bring."))


def characters_field() -> Any:
    """Those to whom the GM does something."""
    return piece(Character, pgettext_lazy("skull_and_bones", "Characters"))
