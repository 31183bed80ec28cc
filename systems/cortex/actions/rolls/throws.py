"""Dice once they are thrown."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.cortex.options import Options
from systems.cortex.rules.dice import StepDie
from systems.cortex.rules.plot_points import bonus_from
from systems.cortex.rules.rolls.outcomes import Outcome, grade, reaches
from systems.cortex.rules.traits import Attribute, Skill, Speciality
from systems.cortex.sheets.character import Character
from systems.cortex.system import resolver
from systems.resolver import Face, Line, Message, Model, Table, Word

ROLLS = Message(
    "cortex.rolls", _("{name} rolls {faces} = {total}."), place="dice", brief="{who} {faces} = {total}", final=True
)
ROLLS_ONE = Message("cortex.rolls_one", _("{name} rolls {faces}."), place="dice", brief="{who} {faces}", final=True)
AMOUNT = Message(
    "cortex.amount", _("{name} · {what}: {faces} = {total}."), place="dice", brief=_("{what}: {faces}"), final=True
)
NO_DICE = Message("cortex.no_dice", _("{name} has no die left to roll."), place="dice", final=True)

_TRAITS: dict[str, Word] = {word.value: word for word in (*Attribute, *Skill, *Speciality)}


class Throw(Model):
    """One character's dice in a roll."""

    actor: str = ""
    sides: list[int] = []
    faces: list[int] = []
    bonus: int = 0
    """Plot points added after the roll."""
    made_for: str = ""
    """The id of its `RollType`. With none, it sets off no trigger."""
    traits: list[str] = []

    @property
    def total(self) -> int:
        return sum(self.faces) + self.bonus

    @property
    def pool(self) -> list[str]:
        return [f"d{sides}" for sides in self.sides]

    @property
    def hopeless(self) -> bool:
        """A botch, or no dice at all: nothing mends it."""
        return not self.reaches(0)

    @property
    def botched(self) -> bool:
        return self.hopeless and bool(self.faces)

    def reaches(self, difficulty: int) -> bool:
        return reaches(sum(self.faces), len(self.faces), difficulty, self.bonus)

    def against(self, difficulty: int, options: Options) -> Outcome:
        return grade(sum(self.faces), len(self.faces), difficulty, options, self.bonus)

    def settles(self, table: Table[Options], outcome: Word | None, target: Character | None = None) -> None:
        """Tells the table's triggers of it. Call it once, when nothing can change it."""
        if roll := resolver.rolls.get(self.made_for):
            roller, traits = table.get(self.actor, Character), [_TRAITS.get(each, each) for each in self.traits]
            roll.settles(table, roller, outcome, total=self.total, target=target, traits=traits)

    @property
    def shown(self) -> list[Face]:
        return [
            Face(*die, "special" if self.hopeless else "counts") for die in zip(self.sides, self.faces, strict=True)
        ]

    def with_points(self, points: int, options: Options) -> "Throw":
        """A copy, as these plot points would leave it."""
        return self.model_copy(update={"bonus": self.bonus + bonus_from(points, options)})

    def describe(self, roller: Character) -> Line:
        if len(self.faces) == 1:
            return ROLLS_ONE(name=roller, faces=self.shown)
        return ROLLS(name=roller, faces=self.shown, total=sum(self.faces)) if self.faces else NO_DICE(name=roller)


class Amount(Word, code="cortex.Amount"):
    DAMAGE = "damage", pgettext_lazy("cortex", "Damage die")
    CANCELLED = "cancelled", pgettext_lazy("cortex", "Damage cancelled")
    SLIP = "slip", pgettext_lazy("cortex", "Wounds from the slip")


def roll_amount(table: Table[Options], roller: Character, die: StepDie, what: Amount) -> int:
    """A die that only gives a quantity, such as damage: nothing steps it, and it cannot botch."""
    faces = table.roll_all(die.sides, by=roller, labels=[what.label] * len(die.sides))
    shown = [Face(sides, face, "counts") for sides, face in zip(die.sides, faces, strict=True)]
    table.say(AMOUNT(name=roller, what=what, faces=shown, total=sum(faces)))
    return sum(faces)
