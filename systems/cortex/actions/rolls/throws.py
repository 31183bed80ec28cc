"""Dice once they are thrown."""

from django.utils.translation import gettext_lazy as _

from systems.cortex.options import Options
from systems.cortex.rules.dice import StepDie
from systems.cortex.rules.plot_points import bonus_from
from systems.cortex.rules.rolls.outcomes import Outcome, grade
from systems.cortex.sheets.character import Character
from systems.resolver import Face, Line, Message, Model, Table, Text

ROLLS = Message("cortex.rolls", _("{name} rolls {faces} = {total}."))
NO_DICE = Message("cortex.no_dice", _("{name} has no die left to roll."))


class Throw(Model):
    """One character's dice in a roll."""

    actor: str = ""
    sides: list[int] = []
    faces: list[int] = []
    bonus: int = 0
    """Plot points added after the roll."""

    @property
    def total(self) -> int:
        return sum(self.faces) + self.bonus

    @property
    def pool(self) -> list[str]:
        return [f"d{sides}" for sides in self.sides]

    @property
    def hopeless(self) -> bool:
        """A botch, or no dice at all: nothing mends it."""
        return not self.against(0).succeeds

    def against(self, difficulty: int) -> Outcome:
        return grade(sum(self.faces), len(self.faces), difficulty, self.bonus)

    @property
    def shown(self) -> list[Face]:
        return [
            Face(*die, "special" if self.hopeless else "counts") for die in zip(self.sides, self.faces, strict=True)
        ]

    def with_points(self, points: int) -> "Throw":
        """A copy, as these plot points would leave it."""
        return self.model_copy(update={"bonus": self.bonus + bonus_from(points)})

    def describe(self, roller: Character) -> Line:
        return ROLLS(name=roller, faces=self.shown, total=sum(self.faces)) if self.faces else NO_DICE(name=roller)


def roll_amount(table: Table[Options], roller: Character, die: StepDie, label: Text) -> int:
    """A die that only gives a quantity, such as damage: nothing steps it, and it cannot botch."""
    faces = table.roll_all(die.sides, by=roller, labels=[label] * len(die.sides))
    shown = [Face(sides, face, "counts") for sides, face in zip(die.sides, faces, strict=True)]
    table.say(ROLLS(name=roller, faces=shown, total=sum(faces)))
    return sum(faces)
