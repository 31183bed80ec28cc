"""The part of a dialog that asks for the faces of real dice."""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import zip_longest

from campaigns.forms import typed
from campaigns.models import Member
from campaigns.pages.base import Request, json_value
from systems.resolver.values.refusals import DiceNeeded

COOKIE = "real_dice"


@dataclass
class DieInput:
    sides: int
    label: str = ""
    text: str = ""
    error: str = ""


@dataclass
class RealDice:
    allowed: bool
    chosen: bool
    """The reader's standing choice: that of their browser if it has made one, or else of their seat."""
    replayed: list[int]
    """The faces of an undone roll that is being played again."""
    inputs: list[DieInput] = field(default_factory=list)
    roller: str = ""
    redrawn: str = ""
    """Part of each box's id. It changes with the dice, so that a browser keeps no face in a box for another die."""

    @classmethod
    def of(cls, request: Request, member: Member) -> RealDice:
        sent = request.POST or request.GET
        allowed = member.is_gm or member.campaign.typed_dice
        replayed = [face for face in json_value(sent.get("replayed"), [], list) if isinstance(face, int)]
        chosen = request.COOKIES[COOKIE] == "1" if COOKIE in request.COOKIES else member.real_dice
        dice = cls(allowed, allowed and chosen, replayed)
        if dice.chosen or replayed:
            boxes = zip_longest(sent.getlist("sides"), sent.getlist("die"), sent.getlist("face"), fillvalue="")
            dice.inputs = [
                DieInput(int(sides), *rest) for sides, *rest in boxes if sides.isdecimal() and len(sides) < 6
            ]
            dice.roller, dice.redrawn = sent.get("roller", ""), "-" * min(sent.get("redrawn", "").count("-"), 99)
        return dice

    def remember(self, request: Request, member: Member) -> None:
        """Others' actions must know of the choice too. A browser that has never made one says nothing."""
        if COOKIE in request.COOKIES and self.allowed and member.real_dice != self.chosen:
            Member.objects.filter(pk=member.pk).update(real_dice=self.chosen)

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
    def sides(self) -> list[int] | None:
        """Those of the boxes. Replayed faces have none."""
        return None if self.replayed else [die.sides for die in self.inputs]

    @property
    def unreadable(self) -> bool:
        return any(die.error for die in self.inputs)

    def ask(self, needed: DiceNeeded) -> None:
        """Adds boxes for the next dice, in place of any that are for dice which are no longer rolled."""
        kept = max(0, needed.kept - len(self.replayed))
        self.redrawn += "-" if self.inputs[kept:] else ""
        self.inputs[kept:] = [DieInput(*box) for box in zip(needed.wanted, needed.labels, strict=True)]
        self.roller = needed.roller

    def follow(self, needed: DiceNeeded | None) -> None:
        """After a change to the form: the boxes become those of the first dice that it now calls for."""
        wanted = list(zip(needed.wanted, needed.labels, strict=True)) if needed else []
        if needed and wanted != [(die.sides, die.label) for die in self.inputs]:
            before = list(self.inputs) if needed.roller == self.roller else []
            self.ask(needed)
            self._keep_faces(before)

    def _keep_faces(self, before: list[DieInput]) -> None:
        """A die that stays in the pool, of the same size and for the same thing, still lies on the table."""
        for die in self.inputs:
            if same := next((each for each in before if (each.sides, each.label) == (die.sides, die.label)), None):
                die.text = same.text
                before.remove(same)
