"""One attacker's blow at one target: all that its damage depends on, besides the successes of each throw."""

from collections.abc import Mapping
from typing import Self

from systems.resolver import Model, Sum, field
from systems.skull_and_bones.actions.combat.moves import bonus_of, figures_of
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.combat.damage import (
    DEFENCE_PER_SUCCESS,
    blow_damage,
    defence_per_success,
)
from systems.skull_and_bones.rules.combat.stances import Stance
from systems.skull_and_bones.rules.guns.blasts import blast_multiplier, usual_distance
from systems.skull_and_bones.rules.guns.figures import WeaponFigures
from systems.skull_and_bones.rules.opposition import outdoes, wins_ties
from systems.skull_and_bones.rules.traits import Nature
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.moves import Move


def attack_key(character: str, part: int) -> str:
    """The key of the throw for an attack, or for one part of a split one."""
    return f"{character}-attack_{part}"


def guard_key(character: str) -> str:
    """The key of the throw for a defence."""
    return f"{character}-guard"


def effort_key(character: str) -> str:
    """The key of the throw of someone who is attacked while they move, draw or reload."""
    return f"{character}-effort"


class Exposure(Model):
    """How a target takes a blow."""

    parry: int = DEFENCE_PER_SUCCESS.default
    """What each success of its defence takes off."""
    multiplier: int = 1
    """That of a blast, at its distance."""

    @classmethod
    def of(cls, move: Move, figures: WeaponFigures, target: Character, stance: Stance, *, demon: bool) -> Self:
        usual = usual_distance(figures, aimed_at=target.id == move.targets[0], defends=stance is Stance.DEFENSIVE)
        options = target.house_rules
        return cls(
            parry=defence_per_success(stance, figures, move.fire, options, demon=demon, in_cover=target.in_cover),
            multiplier=blast_multiplier(figures, move.distances.get(target.id, usual), options, demon=demon),
        )


class Blow(Model):
    """Its methods take the successes of every throw, by key."""

    attacker: str = ""
    target: str = ""
    hand: str = ""
    """The key of the attacker's throw."""
    against: str | None = None
    """The key of the throw with which an offensive target opposes it."""
    wins_ties: bool = False
    bonus: Sum = Sum()
    real: Exposure = field(Exposure)
    seeming: Exposure = field(Exposure)
    """What the table is told: a demon in human form seems to take a blow as a human would."""
    prevent: bool | None = False
    """Whether it stops the target's action instead of wounding. None until the attacker has said."""

    @classmethod
    def of(cls, move: Move, attacker: Character, target: Character, stance: Stance, key: str) -> Self:
        """`stance` is the target's, and `key` that of the attacker's throw."""
        figures = figures_of(move, attacker)
        return cls(
            attacker=attacker.id,
            target=target.id,
            hand=key,
            wins_ties=wins_ties(attacker.nature, target.nature),
            bonus=bonus_of(move, attacker),
            real=Exposure.of(move, figures, target, stance, demon=target.is_demon),
            seeming=Exposure.of(move, figures, target, stance, demon=target.seems is Nature.DEMON),
            prevent=move.prevent,
        )

    @property
    def throw_keys(self) -> tuple[str | None, ...]:
        return self.hand, self.against, guard_key(self.target)

    def gets_through(self, successes: Mapping[str, int]) -> bool:
        """Whether it has a success, has the target in range, and beats their own attack."""
        own, theirs = successes[self.hand], successes[self.against] if self.against else 0
        return bool(own and self.real.multiplier) and outdoes(own, theirs, takes_ties=self.wins_ties)

    def damage(self, successes: Mapping[str, int], options: Options) -> Sum:
        return self._damage(self.real, successes, options)

    def seeming_damage(self, successes: Mapping[str, int], options: Options) -> Sum:
        return self._damage(self.seeming, successes, options)

    def _damage(self, exposure: Exposure, successes: Mapping[str, int], options: Options) -> Sum:
        if not self.gets_through(successes):
            return Sum()
        defence = exposure.parry * successes.get(guard_key(self.target), 0)
        return blow_damage(
            options, successes[self.hand], defence=defence, bonus=self.bonus, multiplier=exposure.multiplier
        )
