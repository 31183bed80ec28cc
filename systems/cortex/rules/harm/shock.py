"""Shock: the stun that someone takes while unconscious, and which keeps them so."""

from django.utils.translation import gettext_lazy as _

from systems.cortex.options import Options
from systems.cortex.rules.book import HEALING

SHOCK_TEST_DIFFICULTY = HEALING.figure("shock_test", 7, _("Difficulty to come round unaided"), 1)
"""Of the Endurance test that someone unconscious makes as time passes."""
HOURS_BETWEEN_SHOCK_TESTS = HEALING.figure("shock_hours", 1, _("Hours between tests to come round"), 1, 24)
SHOCK_REMOVED_PER_TEST = HEALING.figure("shock_removed", 1, _("Shock removed by a test to come round"), 1)

TREATMENT_DIFFICULTY = HEALING.figure("treat_shock", 3, _("Difficulty to treat shock"))
TREATMENT_DIFFICULTY_PER_FURTHER_POINT = HEALING.figure(
    "treat_shock_per_point", 4, _("Difficulty added by each further point of shock")
)


def shock_after_test(shock: int, options: Options) -> int:
    """The shock left after a test is passed. With none left, the patient comes round."""
    return max(0, shock - options[SHOCK_REMOVED_PER_TEST])


def treatment_difficulty(shock: int, options: Options) -> int:
    """What a medic must reach to clear this much shock."""
    return options[TREATMENT_DIFFICULTY] + options[TREATMENT_DIFFICULTY_PER_FURTHER_POINT] * (shock - 1)
