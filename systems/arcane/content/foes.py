"""Stock foes, and the foe made from a name and one level.

Importing `ready_mades` declares its characters first, which lists them ahead of these.
"""

from typing import Any

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.arcane.content.ready_mades import rated
from systems.arcane.options import Options
from systems.arcane.rules.traits.characteristics import (
    BENCHMARKS,
    HIGHEST_RATING,
    LOWEST_RATING,
    STARTING_RATING,
    Characteristic,
)
from systems.arcane.rules.traits.skills import Starter, Use
from systems.arcane.sheets.character import Character
from systems.arcane.sheets.rows import Characteristics
from systems.arcane.sheets.skills import Skill, starter_skill
from systems.arcane.system import resolver
from systems.resolver import Model, Option, field, hint


def _foe(characteristics: Characteristics, *skills: Skill, dream_points: int = 0) -> Character:
    return Character(
        characteristics=characteristics, skills=list(skills), dream_points=dream_points, max_dream_points=dream_points
    )


@resolver.ready_made(_("Toll bandit"), _("Charges for a road that is not his."), id="bandit", foe=True)
def bandit() -> Character:
    ratings = rated(40, 35, 30, 35, 30, 25, 20, 25, 10)
    return _foe(ratings, starter_skill(Starter.WEAPON, 10, gettext("cudgel")), starter_skill(Starter.INTIMIDATION, 10))


@resolver.ready_made(_("Mist lynx"), _("You only ever see where it was."), id="lynx", foe=True)
def lynx() -> Character:
    claws = Skill(name=gettext("Claws"), characteristic=Characteristic.AGILITY, bonus=5, use=Use.MELEE)
    return _foe(rated(35, 30, 50, 20, 55, 25, 15, 30, 35), claws, starter_skill(Starter.DODGING, 10))


@resolver.ready_made(_("The Doorkeeper"), _("A nightmare that would like to stay."), id="doorkeeper", foe=True)
def doorkeeper() -> Character:
    skills = starter_skill(Starter.MAGIC, 20, gettext("nightmares")), starter_skill(Starter.BRAWLING, 10)
    return _foe(rated(55, 60, 25, 35, 45, 50, 45, 55, 60), *skills, dream_points=2).model_copy(update={"leading": True})


class QuickFoeParams(Model):
    level: int = field(
        STARTING_RATING.default,
        pgettext_lazy("arcane", "Level"),
        ge=LOWEST_RATING,
        le=HIGHEST_RATING,
    )


def level_chips(options: Options) -> dict[str, Any]:
    return {"chips": [Option(rating, band.label) for band, rating in options[BENCHMARKS].items()]}


hint(QuickFoeParams, "level", reworded=level_chips, suggest=lambda view, draft: view.options[STARTING_RATING])


@resolver.quick_foe
def quick_foe(params: QuickFoeParams, options: Options) -> Character:
    """Add an NPC whose nine characteristics stand at one level, with no skill and no Dream point."""
    foe = Character.starting_sheet(options)
    foe.dream_points = foe.max_dream_points = 0
    if "level" in params.model_fields_set:
        foe.characteristics = Characteristics.all_at(params.level)
    return foe
