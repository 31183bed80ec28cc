"""The part of a dialog that asks for the faces of real dice."""

from __future__ import annotations

from dataclasses import dataclass, field

from campaigns.forms import typed
from campaigns.models import Member
from campaigns.pages.base import Request, json_value
from systems.resolver.values.refusals import DiceNeeded

COOKIE = "real_dice"


@dataclass
class DieInput:
    sides: int
    text: str = ""
    error: str = ""


@dataclass
class RealDice:
    allowed: bool
    chosen: bool
    """The reader's standing choice, kept in their browser."""
    replayed: list[int]
    """The faces of an undone roll that is being played again."""
    inputs: list[DieInput] = field(default_factory=list)
    roller: str = ""

    @classmethod
    def of(cls, request: Request, member: Member) -> RealDice:
        sent = request.POST or request.GET
        allowed = member.is_gm or member.campaign.typed_dice
        replayed = [face for face in json_value(sent.get("replayed"), [], list) if isinstance(face, int)]
        dice = cls(allowed, allowed and request.COOKIES.get(COOKIE) == "1", replayed)
        if dice.chosen or replayed:
            pairs = zip(sent.getlist("sides"), sent.getlist("face"), strict=False)
            dice.inputs = [DieInput(int(sides), text) for sides, text in pairs if sides.isdecimal() and len(sides) < 6]
        return dice

    def faces(self) -> list[int] | None:
        """None when the server rolls. An input that cannot be read is given its error, and left out."""
        faces = list(self.replayed)
        for die in self.inputs:
            try:
                faces.append(typed.face(die.text, die.sides))
            except ValueError as error:
                die.error = str(error)
        return faces if self.chosen or self.replayed else None

    @property
    def unreadable(self) -> bool:
        return any(die.error for die in self.inputs)

    def ask(self, needed: DiceNeeded) -> None:
        self.inputs += [DieInput(sides) for sides in needed.wanted]
        self.roller = needed.roller
