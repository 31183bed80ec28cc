"""What is typed on a character's sheet: talents, weapons, powers, a manoeuvre, and a demon's possessions."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import UNNAMED, Model, Name, ShortText, Text, field, fold
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.animus import MAX_ANIMUS
from systems.skull_and_bones.rules.combat.stances import Stance
from systems.skull_and_bones.rules.guns.figures import WeaponFigures, WeaponType
from systems.skull_and_bones.rules.guns.firearms import rounds_left
from systems.skull_and_bones.rules.guns.weapons import weapon_figures
from systems.skull_and_bones.rules.healing.first_aid import is_care_talent
from systems.skull_and_bones.rules.magic import USUAL_POWER_ACTIONS, USUAL_POWER_COST
from systems.skull_and_bones.rules.traits import MAX_RATING, Attribute


def _demonic_only_field() -> Any:
    return field(False, _("Only in demonic form (D)"), more=True, gm_only=True)


def _own_figure_field(label: Text) -> Any:
    return field(None, label, help=_("Left blank, the usual figure for this type."), ge=1, le=1000, more=True)


class Talent(Model):
    name: Name = field(UNNAMED, _("Name"))
    rating: int = field(1, pgettext_lazy("skull_and_bones", "Rating"), ge=0, le=MAX_RATING)
    care: bool = field(False, _("Allows first aid and nursing"), more=True)
    demonic: bool = _demonic_only_field()

    def heals(self, options: Options) -> bool:
        return self.care or is_care_talent(self.name, options)


class Weapon(Model):
    name: Name = field(UNNAMED, _("Name"))
    talent: Name | None = field(None, pgettext_lazy("skull_and_bones", "Talent"))
    type: WeaponType = field(WeaponType.MELEE, pgettext_lazy("skull_and_bones", "Type"))
    capacity: int | None = _own_figure_field(_("Rounds when full"))
    rate: int | None = _own_figure_field(pgettext_lazy("skull_and_bones", "Rate of fire"))
    reload: int | None = _own_figure_field(_("Actions to reload"))
    fired: int = field(0, _("Rounds fired"), ge=0, le=1000, more=True)
    jammed: bool = field(False, pgettext_lazy("skull_and_bones", "Jammed"), more=True)
    reloading: int = field(0, ge=0, le=1000)
    """The actions spent so far on the reload under way."""
    demonic: bool = _demonic_only_field()

    def figures(self, options: Options) -> WeaponFigures:
        return weapon_figures(self.type, options, capacity=self.capacity, rate=self.rate, reload_actions=self.reload)

    def rounds(self, options: Options) -> int | None:
        """None for a weapon whose shots are not counted."""
        return rounds_left(self.figures(options), self.fired)

    def is_ready(self, options: Options) -> bool:
        return not self.jammed and self.rounds(options) != 0

    def is_used_with(self, talent: str | None) -> bool:
        return bool(self.talent and fold(self.talent) == fold(talent or ""))


class Manoeuvre(Model):
    name: ShortText = field(
        "",
        pgettext_lazy("skull_and_bones", "Manoeuvre"),
        help=_("A special move in a fight, which adds dice or damage."),
    )
    stance: Stance = field(Stance.OFFENSIVE, pgettext_lazy("skull_and_bones", "Stance"))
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
    actions: int = field(USUAL_POWER_ACTIONS.default, _("Actions to cast"), ge=0, le=99)
    animus: int | None = field(
        USUAL_POWER_COST.default,
        _("Cost in Animus"),
        help=_("Left blank, X: it is chosen on casting."),
        ge=0,
        le=MAX_ANIMUS,
    )
    black: bool = field(
        False,
        pgettext_lazy("skull_and_bones", "Black magic"),
        help=_("A demon's or a sorcerer's power is always black."),
        more=True,
    )
    attribute: Attribute | None = field(None, _("Calls for a test of"), more=True)
    talent: Name | None = field(None, pgettext_lazy("skull_and_bones", "Talent"), more=True)
    resisted_by: Attribute | None = field(None, _("The target resists with"), more=True)
    demonic: bool = _demonic_only_field()

    @property
    def needs_target(self) -> bool:
        return bool(self.attribute and self.resisted_by)


class Trapping(Model):
    """Something that a demon always has with it, but that exists only in its demonic form."""

    name: Name = field(UNNAMED, _("Name"))
    note: ShortText = field("", pgettext_lazy("skull_and_bones", "Effect"))
