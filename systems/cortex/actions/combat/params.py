"""The groups of params that attacks share."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.cortex.actions.params import ActionParams, Modifiers
from systems.cortex.rules.combat.cover import Cover
from systems.cortex.rules.combat.defences import Defence
from systems.cortex.rules.combat.ranges import Range
from systems.cortex.sheets.character import Character
from systems.resolver import Id, Model, Name, field, piece


def range_field() -> Any:
    return field(Range.SHORT, pgettext_lazy("cortex", "Range"), public=True)


def _cover_field() -> Any:
    return field(
        None, pgettext_lazy("cortex", "Cover"), none=_("The cover that the target has taken"), more=True, public=True
    )


def _roll_damage_field() -> Any:
    return field(False, _("Roll the weapon's damage"), more=True)


class WeaponParams(Model):
    """A weapon of the attacker's sheet, or none for bare hands."""

    weapon: Name | None = field(None, _("Weapon"), none=_("Bare hands"), names_roll=True)
    range: Range = range_field()


class OneTargetParams(Modifiers, ActionParams):
    """Any attack on one target."""

    cover: Cover | None = _cover_field()
    roll_damage: bool = _roll_damage_field()
    target: Id = piece(Character, _("Target"))
    defence: Defence | None = field(
        None, _("The target's defence"), none=_("Chosen after the roll"), more=True, public=True, decided_by="target"
    )
    unaware: bool = field(False, _("The target does not see it coming"), gm_only=True, more=True)


class SeveralTargetsParams(Modifiers, ActionParams):
    """Any attack on several targets."""

    cover: Cover | None = _cover_field()
    roll_damage: bool = _roll_damage_field()
    targets: list[Id] = piece(Character, pgettext_lazy("cortex", "Targets"))
