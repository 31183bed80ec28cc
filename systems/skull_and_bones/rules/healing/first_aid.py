"""First aid: one try between two wounds, by someone with a talent for care. `Options.first_aid` is its table."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.resolver import fold, read_list
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.book import HARM, TRAITS
from systems.skull_and_bones.rules.traits import Attribute

FIRST_AID_ATTRIBUTE = HARM.figure("first_aid_attribute", Attribute.ACTIVE, _("Attribute for first aid"))
FIRST_AID_POINTS = HARM.figure("first_aid_points", 1, _("Points given back by first aid"), 1, 5)
"""Each goes to a hurt attribute of the patient's choice."""
_USUAL_TALENTS: tuple[str, ...] = (
    "Soins",
    "Médecine",
    "Premiers soins",
    "Chirurgie",
    "Care",
    "Medicine",
    "First aid",
    "Surgery",
)


def _read_talents(text: str) -> tuple[str, ...]:
    talents = read_list(text)
    for talent in talents:
        if talent.detail or talent.was:
            raise talent.fault(gettext("write only the name of a talent."))
    return tuple(talent.name for talent in talents)


CARE_TALENTS = TRAITS.listing(
    "care_talents",
    _USUAL_TALENTS,
    _("Talents that allow first aid and nursing"),
    read=_read_talents,
    write="\n".join,
    help=_("One a line. Any other talent can be marked for care on its sheet."),
)
"""The book has no list of talents: they are typed on each sheet. Only these have a part in the rules."""


def is_care_talent(name: str, options: Options) -> bool:
    """Whether its name alone allows first aid and nursing."""
    return fold(name) in map(fold, options[CARE_TALENTS])


def first_aid_difficulty(options: Options, hurt: int) -> int:
    """The successes needed for a patient with this many attributes hurt, from one to four."""
    chart = options.first_aid
    return options.needed((chart.one, chart.two, chart.three, chart.four)[hurt - 1])


def allows_first_aid(*, treatable: bool, was_hurt: bool, already_aided: bool) -> bool:
    """Whether first aid can be tried after new damage: for that damage, or else for an older wound not yet treated."""
    return treatable or (was_hurt and not already_aided)
