"""The house rules."""

from django.utils.translation import gettext_lazy as _
from pydantic import field_validator

from systems.cortex.rules.plot_points import MAX_PLOT_POINTS, STARTING_PLOT_POINTS, Reduction
from systems.cortex.rules.traits import COMPLEX_SKILLS, Skill
from systems.resolver import HouseRules, Name, field

MAX_PAINKILLER_HOURS = 240


class Options(HouseRules):
    damage_reduction: Reduction = field(
        Reduction.EITHER,
        _("Plot points against damage"),
        help=_("The house way cancels a set amount for each point. The official way rolls a die that grows with each."),
    )
    plot_points_per_night: int = field(
        STARTING_PLOT_POINTS.default,
        _("Plot points each game night"),
        help=_("What every player's character gains when a game night starts, up to the most in hand."),
        ge=0,
        le=MAX_PLOT_POINTS,
        ruling=True,
    )
    roll_weapon_damage: bool = field(
        False,
        _("Always roll weapon damage"),
        help=_("Off, a weapon deals a set share of its die, unless an attack asks to roll."),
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
        ruling=True,
    )
    painkiller_hours: int = field(
        6,
        _("Hours that a painkiller lasts"),
        help=_("How long one dose lifts the serious wound penalty."),
        ge=1,
        le=MAX_PAINKILLER_HOURS,
        ruling=True,
    )

    @field_validator("complex_skills")
    @classmethod
    def _by_key(cls, names: list[str]) -> list[str]:
        return [str(Skill.named(name) or name) for name in names]
