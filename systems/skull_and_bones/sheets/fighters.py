"""One character's part in a fight: their side, their markers, and how their last round went."""

from systems.resolver import Model, field
from systems.skull_and_bones.rules.combat.manoeuvres import (
    ManoeuvreObstacle,
    marker_cost,
    marker_obstacle,
    markers_left,
    needs_favoured_weapon,
)
from systems.skull_and_bones.rules.combat.stances import STANCE_DICE, Deed, Stance
from systems.skull_and_bones.rules.harm.sharing import Spread
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.moves import Move


class ShownDie(Model):
    value: int = 1
    mark: str = ""


class ShownThrow(Model):
    """A thrown pool, as the board shows it."""

    dice: list[ShownDie] = []
    successes: int = 0


class ShownRound(Model):
    """What everyone has seen a fighter do, from one reveal to the next."""

    awaited: bool = False
    deed: Deed | None = None
    targets: list[str] = []
    throws: list[ShownThrow] = []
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
    showing: ShownRound = field(ShownRound)
    felt: int = 0
    """The damage that it really took, which differs from what was shown for a demon in human form."""
    lost: Spread = {}
    """What the last round took from its attributes, which its player may still move."""

    def in_party(self, character: Character) -> bool:
        return (bool(character.owner) or character.is_doctor) != self.turned

    def is_free(self, character: Character) -> bool:
        """Whether it gets to choose a stance."""
        return not (character.down or character.held or character.casting or self.action_taken)

    def may_move_wounds(self, character: Character) -> bool:
        return bool(self.lost and character.attributes.left) and not character.down

    def markers(self, character: Character) -> int | None:
        """None for a foe that can manoeuvre on every action."""
        return markers_left(character.nature, character.manoeuvre.uses, self.markers_spent, character.house_rules)

    def manoeuvre_obstacle(self, character: Character, stance: Stance) -> ManoeuvreObstacle | None:
        manoeuvre = character.manoeuvre
        if not manoeuvre.name or manoeuvre.stance is not stance or stance not in STANCE_DICE:
            return ManoeuvreObstacle.WRONG_STANCE
        if needs_favoured_weapon(character.nature) and character.usual_weapon(manoeuvre=True) is None:
            return ManoeuvreObstacle.NO_FAVOURED_WEAPON
        cost = marker_cost(character.nature, character.house_rules)
        return marker_obstacle(
            self.markers(character), cost=cost, just_used=self.manoeuvred, repeatable=manoeuvre.repeatable
        )
