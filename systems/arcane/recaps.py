"""A standard or opposed test, read back from its result."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Self

from pydantic import BaseModel, ValidationError

from systems.arcane.characteristics import Characteristic
from systems.arcane.outcomes import Mode, Outcome


class Rolled(BaseModel):
    """One side's die. What has a default may have been withheld from the viewer."""

    actor: str
    roll: int
    outcome: Outcome
    characteristic: Characteristic | None = None
    threshold: int = 0


class Recap(BaseModel):
    attempt: Rolled
    succeeded: bool
    spell: str | None = None
    mode: Mode | None = None
    """None for a standard test, which has no `target` or `resistance` either."""
    target: str | None = None
    resistance: Rolled | None = None

    @classmethod
    def of(cls, result: Mapping[str, Any]) -> Self | None:
        """None for the result of anything but a test."""
        with suppress(ValidationError):
            if "attempt" in result:
                return cls.model_validate(result)
            attempt = Rolled.model_validate(result)
            return cls(attempt=attempt, succeeded=attempt.outcome.succeeds, spell=result.get("spell"))
        return None

    @property
    def faces(self) -> list[int]:
        return [side.roll for side in (self.attempt, self.resistance) if side]

    @property
    def failure(self) -> Rolled | None:
        """The side that lost by failing its own roll, rather than on margin."""
        loser = self.resistance if self.succeeded else self.attempt
        return loser if loser and not loser.outcome.succeeds else None

    @property
    def missed_attack(self) -> bool:
        return self.mode is Mode.COMBAT and not self.succeeded

    @property
    def unstoppable(self) -> bool:
        """A critical success, which a plain success would not have stopped either."""
        return self.attempt.outcome is Outcome.CRITICAL_SUCCESS and self.mode in (Mode.STANDARD, Mode.COMBAT)

    @property
    def winner(self) -> str | None:
        return self.attempt.actor if self.succeeded else self.target
