"""The types, limits and fields that several sheets and params share."""

from typing import Annotated, Any, TypeAlias

from django.utils.translation import pgettext_lazy
from pydantic import AfterValidator

from systems.cortex.rules.dice import StepDie
from systems.cortex.rules.rolls.outcomes import DIFFICULTIES, Difficulty
from systems.resolver import field

MAX_ROWS = 100
MAX_HARM = 1000
MAX_DIFFICULTY = 1000
MAX_PROGRESS = 100_000

Die: TypeAlias = Annotated[str, AfterValidator(lambda written: str(StepDie.parse(written)))]
"""A step die as it is stored, such as "d12+d2"."""


def difficulty_field(*, least: int = 0, term: bool = False) -> Any:
    label = pgettext_lazy("cortex", "Difficulty")
    return field(DIFFICULTIES.default[Difficulty.AVERAGE], label, ge=least, le=MAX_DIFFICULTY, public=True, term=term)
