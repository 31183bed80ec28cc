"""A standard or opposed test, read back from the result that the log holds."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Self

from pydantic import BaseModel, ValidationError

from systems.arcane.options import Options
from systems.arcane.rules.harm import harmed_side
from systems.arcane.rules.opposition import Mode
from systems.arcane.rules.rolls.outcomes import Outcome
from systems.arcane.rules.traits.characteristics import Characteristic
from systems.resolver import Contender


class ThrowSummary(BaseModel):
    """One side's die. What has a default may have been withheld from the viewer."""

    actor: str
    roll: int
    outcome: Outcome
    characteristic: Characteristic | None = None
    threshold: int = 0


class RollSummary(BaseModel):
    attempt: ThrowSummary
    succeeded: bool
    spell: str | None = None
    mode: Mode | None = None
    """None for a standard test, which has no `target` or `resistance` either."""
    target: str | None = None
    resistance: ThrowSummary | None = None

    @classmethod
    def of(cls, result: Mapping[str, Any]) -> Self | None:
        """None for the result of anything but a test."""
        with suppress(ValidationError):
            if "attempt" in result:
                return cls.model_validate(result)
            attempt = ThrowSummary.model_validate(result)
            return cls(attempt=attempt, succeeded=attempt.outcome.succeeds, spell=result.get("spell"))
        return None

    @property
    def faces(self) -> list[int]:
        return [side.roll for side in (self.attempt, self.resistance) if side]

    @property
    def failure(self) -> ThrowSummary | None:
        """The side that lost by failing its own roll, rather than on margin."""
        loser = self.resistance if self.succeeded else self.attempt
        return loser if loser and not loser.outcome.succeeds else None

    @property
    def winner(self) -> str | None:
        return self.attempt.actor if self.succeeded else self.target

    def victim(self, options: Options) -> str | None:
        """Whom the test may wound."""
        attempt = self.attempt
        side = harmed_side(attempt.outcome, attempt.characteristic, self.mode, options, succeeded=self.succeeded)
        if side is None:
            return None
        return self.target if side is Contender.RESISTANCE else self.attempt.actor

    def rolled_by(self, character: str) -> Characteristic | None:
        sides = (side for side in (self.attempt, self.resistance) if side and side.actor == character)
        return next((side.characteristic for side in sides), None)
