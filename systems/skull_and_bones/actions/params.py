"""Params and fields that several actions share."""

from typing import Any

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Id, Model, Name, Text, Word, actor, field, piece
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.rolls.pools import MASK_DICE
from systems.skull_and_bones.rules.traits import Attribute
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.moves import Spending


class ActorParams(Model):
    actor: Id = actor(Character, _("Character"))


def talent_field(*, decided_by: str = "") -> Any:
    return field(None, pgettext_lazy("skull_and_bones", "Talent"), decided_by=decided_by)


def stealth_label(options: Options) -> Text:
    dice = options[MASK_DICE]
    if dice > 1:
        return format_lazy(_("Going unseen or unheard (+{dice} dice, with the mask)"), dice=dice)
    return format_lazy(_("Going unseen or unheard (+{dice} die, with the mask)"), dice=dice)


def stealth_field(*, decided_by: str = "") -> Any:
    return field(False, stealth_label(Options()), decided_by=decided_by)


class Pool(ActorParams, Spending):
    """What a character is about to roll."""

    attribute: Attribute = field(..., pgettext_lazy("skull_and_bones", "Attribute"), public=True)
    talent: Name | None = talent_field()
    stealth: bool = stealth_field()

    @property
    def traits(self) -> list[Word | str]:
        """What is rolled, for the house rules that are for one attribute or talent."""
        return [self.attribute, self.talent] if self.talent else [self.attribute]


def difficulty_field(default: Any = ..., *, none: Text = "", more: bool = False) -> Any:
    return field(default, _("Successes needed"), ge=1, le=99, public=True, term=True, none=none, more=more)


def helpers_field() -> Any:
    return piece(Character, _("Accept help from"), list, more=True, help=_("Each is then asked what they bring."))


def characters_field() -> Any:
    """Those to whom the GM does something."""
    return piece(Character, pgettext_lazy("skull_and_bones", "Characters"))
