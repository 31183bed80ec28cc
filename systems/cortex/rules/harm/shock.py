"""Shock: the stun that someone takes while unconscious, and which keeps them so."""

HOURLY_TEST_DIFFICULTY = 7
"""Of the Endurance test that someone unconscious makes each hour."""
SHOCK_REMOVED_PER_TEST = 1

TREATMENT_DIFFICULTY = 3
TREATMENT_DIFFICULTY_PER_FURTHER_POINT = 4


def shock_after_test(shock: int) -> int:
    """The shock left after a test is passed. With none left, the patient comes round."""
    return max(0, shock - SHOCK_REMOVED_PER_TEST)


def treatment_difficulty(shock: int) -> int:
    """What a medic must reach to clear this much shock."""
    return TREATMENT_DIFFICULTY + TREATMENT_DIFFICULTY_PER_FURTHER_POINT * (shock - 1)
