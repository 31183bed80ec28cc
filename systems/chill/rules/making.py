"""What a new envoy spends, and what a raise costs. The book gives neither, so both are our rulings.

Each budget is what the best endowed of our ready-made envoys has.
"""

from collections.abc import Mapping
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from systems.chill.options import Options
from systems.chill.rules.attributes import Attribute, Sense, suggested_ratings, suggested_sense_unknown
from systems.chill.rules.book import MAKING


class BySort(NamedTuple):
    attributes: int
    skills: int
    specialisations: int


SORTS = {"attributes": _("Attributes"), "skills": _("Skills"), "specialisations": _("Specialisations")}
BUDGETS = MAKING.figure(
    "budgets",
    BySort(attributes=50, skills=4, specialisations=2),
    _("Points for a new envoy"),
    0,
    1000,
    parts=SORTS,
    help=_("Attribute points above those of a new sheet, trained skills, and levels of specialisation."),
    ruling=True,
)
PRICES = MAKING.figure(
    "prices",
    BySort(attributes=5, skills=10, specialisations=5),
    _("Price of a raise"),
    0,
    1000,
    parts=SORTS,
    help=_("In experience: for one step of an attribute, training a skill, or one level of a specialisation."),
    ruling=True,
)
ATTRIBUTE_STEP = MAKING.figure("attribute_step", 5, _("Points in one step of an attribute"), 1, 25, ruling=True)


def following(ratings: Mapping[Attribute, int], options: Options) -> dict[str, int]:
    """The ratings that follow from others, and what they then are. A new envoy pays only for departing from these."""
    sense = suggested_sense_unknown(ratings[Attribute.PERCEPTION], options)
    return {**{each.value: rating for each, rating in suggested_ratings(ratings).items()}, Sense.UNKNOWN.value: sense}
