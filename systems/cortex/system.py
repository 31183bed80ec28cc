"""The system and its house rules."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from pydantic import field_validator

from systems.cortex.traits import COMPLEX_SKILLS, Skill, known_skill
from systems.resolver import Draft, Model, Name, Option, Resolver, View, Word, field

MAX_PLOT_POINTS = 12


class Reduction(Word, code="cortex.Reduction"):
    EITHER = "either", pgettext_lazy("cortex", "The player's choice")
    HOUSE = "house", pgettext_lazy("cortex", "House way")
    OFFICIAL = "official", pgettext_lazy("cortex", "Official way")


def _every_skill(view: View[Any], draft: Draft) -> Sequence[Option]:
    from systems.cortex.character import Character  # which is declared to this resolver

    written = [row.name for each in view.all(Character) for row in each.skills if not row.general]
    own = {name for name in [*written, *draft.get("complex_skills", [])] if not isinstance(known_skill(name), Skill)}
    return [*(Option(skill.value, skill.label) for skill in Skill), *(Option(name, name) for name in sorted(own))]


class Options(Model):
    damage_reduction: Reduction = field(
        Reduction.EITHER,
        _("Plot points against damage"),
        help=_("The house way cancels one damage a point. The official way rolls a die that grows a step a point."),
    )
    plot_points_per_night: int = field(
        6,
        _("Plot points each game night"),
        help=_("What every player's character gains when a game night starts, up to 12 in hand."),
        ge=0,
        le=MAX_PLOT_POINTS,
        ruling=True,
    )
    roll_weapon_damage: bool = field(
        False,
        _("Always roll weapon damage"),
        help=_("Off, a weapon deals half its die, unless an attack asks to roll."),
    )
    defend_against_shots: bool = field(
        False,
        _("Shots can be dodged"),
        help=_("Off, only melee and automatic fire allow a defence. On, any shot allows the innate one or a dodge."),
        ruling=True,
    )
    spare_penalty_hits_attribute: bool = field(
        False,
        _("Spare penalties lower the attribute"),
        help=_("On, the steps that a skill has no die left to lose come off the attribute."),
        ruling=True,
    )
    dying_test_at_once: bool = field(
        False,
        _("The first dying test comes at once"),
        help=_("Off, whoever runs out of life points makes it as the next round begins."),
        ruling=True,
    )
    complex_skills: list[Name] = field(
        lambda: [skill.value for skill in COMPLEX_SKILLS],
        _("Complex skills"),
        help=_("These cannot be rolled without a die in them."),
        max_length=100,
        choices=_every_skill,
        ruling=True,
    )
    painkiller_hours: int = field(
        6,
        _("Hours that a painkiller lasts"),
        help=_("How long one dose lifts the serious wound penalty."),
        ge=1,
        le=240,
        ruling=True,
    )

    @field_validator("complex_skills")
    @classmethod
    def _by_key(cls, names: list[str]) -> list[str]:
        return [str(Skill.named(name) or name) for name in names]


resolver = Resolver(
    "cortex",
    name=_("Cortex (Serenity)"),
    pitch=_("Gunfights on the edge of space, with dice that grow by steps and plot points that bend the story."),
    credit=_("Unofficial. Serenity and its Cortex system were published by Margaret Weis Productions."),
    options=Options,
)
