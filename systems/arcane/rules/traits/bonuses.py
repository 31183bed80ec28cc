"""Skills, reputations and arcanes are not thresholds, but bonuses to one. Each may be negative."""

from django.utils.translation import gettext_lazy as _

from systems.arcane.rules.book import TRAITS

LARGEST_BONUS = 100
"""Either way."""

DESCRIPTION_BONUS = 10
"""For an inventive or well described action, as in the book's example. It is the default of an option."""

# The book has no scale, and only its example of an arcane gives one of these.
USUAL_SKILL_BONUS = TRAITS.figure(
    "skill_bonus", 10, _("Bonus of a new skill"), -LARGEST_BONUS, LARGEST_BONUS, ruling=True
)
USUAL_REPUTATION_BONUS = TRAITS.figure(
    "reputation_bonus", 5, _("Bonus of a new reputation"), -LARGEST_BONUS, LARGEST_BONUS, ruling=True
)
USUAL_ARCANE_BONUS = TRAITS.figure("arcane_bonus", 10, _("Bonus of a new arcane"), -LARGEST_BONUS, LARGEST_BONUS)
