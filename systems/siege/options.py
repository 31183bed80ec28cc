"""The house rules."""

from functools import cached_property
from typing import Any, TypeVar

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from pydantic import field_validator

from systems.resolver import BookFigure, HouseRules, LongText, Model, field
from systems.siege.rules.armies.abilities import Ability
from systems.siege.rules.armies.units import Speciality

T = TypeVar("T")


class ForageDays(Model):
    triumph: int = field(4, pgettext_lazy("siege", "on a triumph"), ge=0, le=30)
    success: int = field(2, pgettext_lazy("siege", "on a success"), ge=0, le=30)
    partial: int = field(1, pgettext_lazy("siege", "on a partial success"), ge=0, le=30)
    failure: int = field(0, pgettext_lazy("siege", "on a failure"), ge=0, le=30)
    catastrophe: int = field(0, pgettext_lazy("siege", "on a catastrophe"), ge=0, le=30)


class Moves(Model):
    infantry: int = field(1, Speciality.INFANTRY.label, ge=0, le=20)
    cavalry: int = field(2, Speciality.CAVALRY.label, ge=0, le=20)
    engineers: int = field(1, Speciality.ENGINEERS.label, ge=0, le=20)
    navy: int = field(1, Speciality.NAVY.label, ge=0, le=20)


class Options(HouseRules):
    fortnight_days: int = field(
        14,
        _("Days in a fortnight"),
        help=_("How often hunger and desertion turn into damage."),
        ge=1,
        le=30,
        ruling=True,
    )
    desertion_stacks: bool = field(
        True,
        _("Desertion adds to rationing"),
        help=_("On, besiegers suffer from both. Off, only from the worse of the two."),
        ruling=True,
    )
    forage_days: ForageDays = field(
        ForageDays,
        _("Days of food foraged"),
        help=_("What a forage brings in, in days of full rations for the whole army."),
        ruling=True,
    )
    moves: Moves = field(
        Moves, _("Squares moved"), help=_("How far a unit moves in a battle. A diagonal counts as one."), ruling=True
    )
    ranged_reach: int = field(
        3,
        _("Reach of a shot"),
        help=_("In squares, for ranged units and for engines that throw."),
        ge=1,
        le=20,
        ruling=True,
    )
    heroes_need_reach: bool = field(
        True,
        _("Heroes strike from their unit's square"),
        help=_("Off, a hero may strike anyone on the field, and the GM judges what is within reach."),
        ruling=True,
    )
    only_fighters_recruit: bool = field(
        True,
        _("Only a Fighter raises troops"),
        help=_("Warlord is a learning path of the Fighter. Turn this off to open it to every role."),
    )
    prerequisites: LongText = field(
        "",
        _("Prerequisites of army abilities"),
        help=_("One ability a line, then what it needs, such as “Wedge: Charge”. With none, any can be unlocked."),
        lines=3,
        ruling=True,
    )

    @field_validator("prerequisites")
    @classmethod
    def _readable(cls, text: str) -> str:
        read_prerequisites(text)
        return text

    @cached_property
    def _figures(self) -> dict[BookFigure[Any], Any]:
        return {}

    def __getitem__(self, figure: BookFigure[T]) -> T:
        """Each is worked out once, since a forecast reads the same few millions of times."""
        try:
            value: T = self._figures[figure]
        except KeyError:
            value = self._figures[figure] = super().__getitem__(figure)
        return value


def read_prerequisites(text: str) -> dict[Ability, list[Ability]]:
    """Reads lines such as `Wedge: Charge, Pincer`, with abilities named by key or in any language."""
    needs: dict[Ability, list[Ability]] = {}
    for line in filter(str.strip, text.splitlines()):
        name, _colon, needed = line.partition(":")
        needs.setdefault(_named(name, line), []).extend(_named(each, line) for each in needed.split(","))
    return needs


def _named(name: str, line: str) -> Ability:
    if ability := Ability.named(name):
        return ability
    raise ValueError(gettext("“{line}” should be an ability, a colon, then the abilities it needs.").format(line=line))
