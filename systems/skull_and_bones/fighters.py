"""One character's part in a fight: their side, their markers, and how their last round went."""

from __future__ import annotations

from typing import Self

from django.utils.translation import gettext

from systems.resolver import Model, field
from systems.skull_and_bones.character import Character
from systems.skull_and_bones.hands import Hand
from systems.skull_and_bones.moves import Deed, Move, usual_weapon
from systems.skull_and_bones.sheet_parts import MARKERS, Stance
from systems.skull_and_bones.spreads import Spread


class ShownDie(Model):
    value: int = 1
    mark: str = ""


class Throw(Model):
    """A hand, as the board shows it."""

    dice: list[ShownDie] = []
    successes: int = 0

    @classmethod
    def of(cls, hand: Hand) -> Self:
        return cls(dice=[ShownDie(value=face.value, mark=face.mark) for face in hand.shown()], successes=hand.successes)


class Showing(Model):
    """What everyone has seen a fighter do, from one reveal to the next."""

    awaited: bool = False
    deed: Deed | None = None
    targets: list[str] = []
    throws: list[Throw] = []
    dealt: int = 0
    taken: int = 0


class Fighter(Model):
    id: str = ""
    black: bool = False
    """It had more black Animus than white when it joined."""
    markers_spent: int = 0
    manoeuvred: bool = False
    """It used its manoeuvre on its latest action."""
    action_taken: bool = False
    """Its next action has gone on something else, such as first aid."""
    revealed: Stance | None = None
    last: Move = field(Move)
    turned: bool = False
    """It fights on the other side from the one that its sheet suggests."""
    showing: Showing = field(Showing)
    felt: int = 0
    """The damage that it really took, which differs from what was shown for a demon in human form."""
    lost: Spread = {}
    """What the last round took from its attributes, which its player may still move."""

    def of_the_party(self, character: Character) -> bool:
        return (bool(character.owner) or character.is_doctor) != self.turned

    def markers(self, character: Character) -> int | None:
        """None for a foe that can manoeuvre on every action."""
        most = MARKERS if character.is_doctor else character.manoeuvre.uses
        return None if most is None else max(0, most - self.markers_spent)

    def manoeuvre_obstacle(self, character: Character, stance: Stance) -> str | None:
        manoeuvre, markers = character.manoeuvre, self.markers(character)
        if not manoeuvre.name or manoeuvre.stance is not stance:
            return gettext("{name} has no manoeuvre for this stance.").format(name=character.name)
        if character.is_doctor and usual_weapon(character, manoeuvre=True) is None:
            return gettext("A manoeuvre needs the favoured weapon.")
        if markers == 0:
            return gettext("{name} has no marker left.").format(name=character.name)
        if self.manoeuvred and markers is not None and not manoeuvre.repeatable:
            return gettext("A manoeuvre cannot be used twice running.")
        return None

    def count_markers(self, character: Character, move: Move) -> None:
        """A Docteur regains one by taking the stance that their manoeuvre is not for."""
        regains = character.is_doctor and move.stance not in (character.manoeuvre.stance, Stance.UNAWARE)
        self.markers_spent = max(0, self.markers_spent + move.manoeuvre - regains)
        self.manoeuvred = move.manoeuvre

    def is_free(self, character: Character) -> bool:
        return not (character.down or character.held or character.casting or self.action_taken)
