"""Natural healing: stun by the hour, the second wind, and wounds by the day."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.cortex.rules.book import HEALING
from systems.cortex.rules.healing.wound_tables import NO_ROLL_AT_ZERO, WOUND_BANDS, WoundTable
from systems.cortex.rules.rolls.outcomes import Outcome
from systems.cortex.rules.traits import Attribute
from systems.resolver import Word

HOURS_PER_DAY = 24
LONGEST_WAIT = 30 * HOURS_PER_DAY
"""In hours: the longest that a table may make any of these periods."""


class Activity(Word, code="cortex.Activity"):
    REST = "rest", pgettext_lazy("cortex", "Complete rest")
    LIGHT = "light", pgettext_lazy("cortex", "Light activity")
    BUSY = "busy", pgettext_lazy("cortex", "Hard work")


class Course(Word, code="cortex.Course"):
    """Where a character's wounds are heading."""

    OPEN = "open", pgettext_lazy("cortex", "Not yet healing")
    REMISSION = "remission", pgettext_lazy("cortex", "In remission"), "good"
    WORSENING = "worsening", pgettext_lazy("cortex", "Worsening"), "awful"


HOURS_TO_HEAL_ONE_STUN = HEALING.figure(
    "stun_hours",
    {Activity.REST: 1, Activity.LIGHT: 2, Activity.BUSY: 0},
    _("Hours to heal one stun"),
    0,
    LONGEST_WAIT,
    help=_("With 0, none heals."),
)

SECOND_WIND_ATTRIBUTES = (Attribute.VITALITY, Attribute.WILLPOWER)
"""Either one is rolled alone."""
HOURS_BETWEEN_SECOND_WINDS = HEALING.figure(
    "second_wind_hours", HOURS_PER_DAY, _("Hours between second winds"), 0, LONGEST_WAIT
)

HOURS_BETWEEN_HEALING_TESTS = HEALING.figure(
    "test_hours", HOURS_PER_DAY, _("Hours between healing tests"), 1, LONGEST_WAIT
)
HEALING_DIFFICULTIES = HEALING.figure(
    "test",
    WoundTable((0, 3, 7), per_further_band=4),
    _("Difficulty of the healing test"),
    parts=WOUND_BANDS,
    help=NO_ROLL_AT_ZERO,
)
"""Of the Endurance test that starts remission, or stops wounds worsening."""
REST_HOURS_TO_HEAL_ONE_WOUND = HEALING.figure(
    "wound_hours", 2 * HOURS_PER_DAY, _("Hours of rest to heal one wound, in remission"), 1, LONGEST_WAIT
)
WOUNDS_PER_WORSENING = HEALING.figure("worsening", 1, _("Wounds taken each time that they worsen"), 1, 20)


def count_an_hour(counted: int, period: int) -> tuple[int, bool]:
    """One more hour towards a period: the new count, and whether the period is over, which starts the count again."""
    return (0, True) if counted + 1 >= period else (counted + 1, False)


def second_wind_recovery(total: int, stun: int) -> int:
    """The stun that a second wind removes: as much as was rolled."""
    return min(total, stun)


def course_after_test(course: Course, outcome: Outcome) -> Course | None:
    """Where a healing test sends the wounds, or None if it changes nothing.

    Each test that leaves them worsening also costs `WOUNDS_PER_WORSENING`.
    """
    if outcome.succeeds:
        return Course.OPEN if course is Course.WORSENING else Course.REMISSION
    return Course.WORSENING if course is Course.WORSENING or outcome is Outcome.BOTCH else None
