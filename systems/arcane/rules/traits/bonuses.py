"""Skills, reputations and arcanes are not thresholds, but bonuses to one. Each may be negative."""

LARGEST_BONUS = 100
"""Either way."""

# What a new row starts with. The book has no scale, and only its example of an arcane gives one of these.
USUAL_SKILL_BONUS = 10
USUAL_REPUTATION_BONUS = 5
USUAL_ARCANE_BONUS = 10
