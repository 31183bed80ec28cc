"""What a battle stores of each unit, of each hero and of the present turn."""

from systems.resolver import Id, Model, field
from systems.siege.options import Options
from systems.siege.rules.armies.abilities import Ability
from systems.siege.rules.battles.marks import Mark
from systems.siege.rules.battles.squares import Square
from systems.siege.rules.battles.turns import ABILITIES_A_TURN, DEEDS_A_TURN, Faction


class Marker(Model):
    mark: Mark
    half: int
    step: int
    """These two are the battle's counts when it was placed."""


class Loss(Model):
    hit_points: int = 0
    guard: int = 0
    shelter: int = 0


class Troop(Model):
    """A unit in a battle."""

    unit: Id
    side: Faction
    square: Square | None = None
    formation: Ability | None = None
    guard: int = field(0, ge=0)
    """Temporary hit points from its formation."""
    shelter: int = field(0, ge=0)
    """Temporary hit points from a field fortification."""
    markers: list[Marker] = field(list)
    ordered: bool = False
    moved: bool = False
    fought: bool = False
    last_loss: Loss | None = None
    """What the last attack took, while a Doctor could still give it back."""

    @property
    def at(self) -> str:
        """Its square, for a unit that is on the field."""
        assert self.square
        return self.square

    @property
    def marks(self) -> list[Mark]:
        return [marker.mark for marker in self.markers]

    def unmark(self, mark: Mark) -> None:
        self.markers = [marker for marker in self.markers if marker.mark is not mark]

    def move_to(self, square: str | None) -> None:
        """It leaves any field fortification behind."""
        if square != self.square:
            self.square, self.shelter, self.moved = square, 0, True


class Champion(Model):
    """A hero in a battle."""

    hero: Id
    side: Faction
    unit: Id | None = None
    power_used: bool = False
    played: bool = False
    moved: bool = False
    acted: bool = False


class Turn(Model):
    """One order: what its unit may still do."""

    side: Faction = Faction.PLAYERS
    number: int = 1
    hero: Id | None = None
    unit: Id | None = None
    deeds: int = field(DEEDS_A_TURN.default, ge=0)
    abilities: int = field(ABILITIES_A_TURN.default, ge=0)


def new_turn(side: Faction, number: int, options: Options) -> Turn:
    return Turn(side=side, number=number, deeds=options[DEEDS_A_TURN], abilities=options[ABILITIES_A_TURN])
