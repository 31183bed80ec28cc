"""What the rules note on a character between actions: a power under way, a failed test, privations."""

from systems.resolver import Model, field
from systems.skull_and_bones.rules.animus import MAX_ANIMUS
from systems.skull_and_bones.rules.hazards.privations import PrivationType
from systems.skull_and_bones.rules.traits import Attribute


class Casting(Model):
    """A power under way."""

    power: str = ""
    actions_left: int = field(0, ge=0, le=99)
    cost: int = field(0, ge=0, le=MAX_ANIMUS)
    target: str | None = None
    difficulty: int = field(1, ge=1, le=99)
    ticked: list[str] = []
    """The optional modifiers that were ticked for its roll when it was begun."""


class Failure(Model):
    """The last failed test, which a retry has to improve on."""

    attribute: Attribute = Attribute.ACTIVE
    talent: str | None = None
    stealth: bool = False
    ability: int = 0
    difficulty: int = 1
    animus: int = 0
    traits: list[str] = []


class Privation(Model):
    elapsed: int = field(0, ge=0)
    """In the unit of its rule: hours, nights or seconds."""
    lost: int = field(0, ge=0)
    """The points that it has cost so far."""


class Privations(Model):
    thirst: Privation = field(Privation)
    hunger: Privation = field(Privation)
    sleeplessness: Privation = field(Privation)
    suffocation: Privation = field(Privation)

    def __getitem__(self, want: PrivationType) -> Privation:
        privation: Privation = getattr(self, want)
        return privation

    @property
    def endured(self) -> list[PrivationType]:
        return [want for want in PrivationType if self[want].elapsed]
