"""First aid: one try between two wounds, by someone with a talent for care. `Options.first_aid` is its table."""

from systems.resolver import fold
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.traits import Attribute

FIRST_AID_ATTRIBUTE = Attribute.ACTIVE
FIRST_AID_POINTS = 1
"""Given back to a hurt attribute of the patient's choice."""
CARE_TALENTS = ("soins", "medecine", "premiers soins", "chirurgie", "care", "medicine", "first aid", "surgery")
"""The names that make a talent one for care, in French and in English, without accents."""


def is_care_talent(name: str) -> bool:
    """Whether its name alone allows first aid and nursing."""
    return fold(name) in CARE_TALENTS


def first_aid_difficulty(options: Options, hurt: int) -> int:
    """The successes needed for a patient with this many attributes hurt, from one to four."""
    chart = options.first_aid
    return options.needed((chart.one, chart.two, chart.three, chart.four)[hurt - 1])


def allows_first_aid(*, treatable: bool, was_hurt: bool, already_aided: bool) -> bool:
    """Whether first aid can be tried after new damage: for that damage, or else for an older wound not yet treated."""
    return treatable or (was_hurt and not already_aided)
