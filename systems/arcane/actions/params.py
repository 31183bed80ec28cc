"""The params that several chapters share."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.arcane.rules.traits.characteristics import Characteristic
from systems.arcane.sheets.character import MAX_ROWS, Character
from systems.resolver import Id, Model, Name, ShortText, actor, field, piece

MAX_SEQ = 2**31 - 1


def fatigue_param(*, more: bool = False) -> Any:
    return field(0, _("Fatigue cost"), ge=0, le=100, more=more, term=True)


def event_param(default: Any = ..., *, public: bool = True, concludes: bool = False) -> Any:
    """It has no label, and so no input: a button on the log entry gives it."""
    return field(
        default, help=_("The `seq` of the roll's event."), ge=1, le=MAX_SEQ, public=public, concludes=concludes
    )


class ActorParams(Model):
    actor: Id = actor(Character, _("Character"))


class TargetParams(Model):
    target: Id = piece(Character, _("Character"))


class GroupParams(Model):
    characters: list[Id] = piece(
        Character,
        pgettext_lazy("arcane", "Characters"),
        list,
        help=_("With none chosen, every player's character."),
        or_everyone=True,
    )


class Terms(Model):
    """All that sets a threshold. A skill on the sheet brings its own characteristic."""

    skill: ShortText | None = field(None, pgettext_lazy("arcane", "Skill"), none=_("No skill"))
    characteristic: Characteristic | None = field(
        None, pgettext_lazy("arcane", "Characteristic"), none=_("No characteristic")
    )
    innate: bool = field(False, _("For an innate skill that is not on the sheet: half"), more=True, term=True)
    modifier: int = field(0, pgettext_lazy("arcane", "Circumstances"), ge=-200, le=200, term=True)
    arcanes: list[Name] = field(list, _("Arcanes that apply"), max_length=MAX_ROWS)
    reputation: Name | None = field(None, pgettext_lazy("arcane", "Reputation"), none=_("Not involved"))
    fatigue: int = fatigue_param(more=True)
    under: int | None = field(
        None,
        _("Threshold set by the GM"),
        help=_("It takes the place of the characteristic and the skill."),
        ge=0,
        le=200,
        more=True,
        gm_only=True,
        term=True,
    )


class CheckParams(Terms):
    actor: Id = actor(Character, _("Character"))
