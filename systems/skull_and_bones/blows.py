"""The damage of one blow, as a function of the successes on each side."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Self

from systems.resolver import Model, Sum, field
from systems.skull_and_bones.character import Character
from systems.skull_and_bones.moves import Fire, Move
from systems.skull_and_bones.sheet_parts import Stance
from systems.skull_and_bones.system import Options
from systems.skull_and_bones.traits import Nature, Term
from systems.skull_and_bones.weapons import Figures

USUAL_PARRY = 2


def guard_key(character: str) -> str:
    return f"{character}-guard"


def blast_multiplier(figures: Figures, metres: float, *, demon: bool) -> int:
    if not figures.bands:
        return 1
    multiplier = next((times for reach, times in figures.bands if metres <= reach), 0)
    return min(multiplier, 2 if metres == 0 else 1) if demon else multiplier


class Exposure(Model):
    """How a target takes a blow."""

    parry: int = USUAL_PARRY
    """What each success of its defence takes off."""
    multiplier: int = 1

    @classmethod
    def of(cls, move: Move, figures: Figures, target: Character, stance: Stance, *, demon: bool) -> Self:
        defends = stance is Stance.DEFENSIVE
        hail = move.fire is Fire.CONCENTRATED or bool(figures.bands and not target.in_cover)
        # To defend against a blast is to get clear of the point of impact.
        at_impact = target.id == move.targets[0] and not defends
        metres = move.distances.get(target.id, 0 if at_impact else figures.radius)
        return cls(
            parry=USUAL_PARRY if demon else 0 if not defends else 1 if hail else USUAL_PARRY,
            multiplier=blast_multiplier(figures, metres, demon=demon),
        )


class Blow(Model):
    attacker: str = ""
    target: str = ""
    hand: str = ""
    against: str | None = None
    """The hand with which an offensive target opposes it."""
    wins_ties: bool = False
    bonus: Sum = Sum()
    real: Exposure = field(Exposure)
    seeming: Exposure = field(Exposure)
    """What the table is told: a demon in human form seems to take a blow as a human would."""
    prevent: bool | None = False
    """Whether it stops the target's action instead of wounding. None until the attacker has said."""

    @classmethod
    def of(cls, move: Move, attacker: Character, target: Character, stance: Stance, hand: str) -> Self:
        weapon, figures = move.held(attacker), move.figures(attacker)
        talent = attacker.usable_talent(weapon.talent) if weapon else None
        bonus = (
            Sum()
            .plus(talent.rating if talent else 0, Term.TALENT)
            .plus(figures.bonus, Term.WEAPON)
            .plus(figures.concentrated * (move.fire is Fire.CONCENTRATED), Term.CONCENTRATED)
            .plus(attacker.manoeuvre.damage * move.manoeuvre, Term.MANOEUVRE)
        )
        return cls(
            attacker=attacker.id,
            target=target.id,
            hand=hand,
            wins_ties=attacker.nature.rank > target.nature.rank,
            bonus=bonus,
            real=Exposure.of(move, figures, target, stance, demon=target.is_demon),
            seeming=Exposure.of(move, figures, target, stance, demon=target.seems is Nature.DEMON),
            prevent=move.prevent,
        )

    @property
    def hands(self) -> tuple[str | None, ...]:
        return self.hand, self.against, guard_key(self.target)

    def gets_through(self, successes: Mapping[str, int]) -> bool:
        """Whether it has a success, has the target in range, and beats their own attack."""
        own, theirs = successes[self.hand], successes[self.against] if self.against else 0
        return bool(own and self.real.multiplier and own + self.wins_ties > theirs)

    def damage(self, successes: Mapping[str, int], options: Options) -> Sum:
        return self._damage(self.real, successes, options)

    def seeming_damage(self, successes: Mapping[str, int], options: Options) -> Sum:
        return self._damage(self.seeming, successes, options)

    def _damage(self, exposure: Exposure, successes: Mapping[str, int], options: Options) -> Sum:
        if not self.gets_through(successes):
            return Sum()
        defence = exposure.parry * successes.get(guard_key(self.target), 0)
        bare = Sum.of(successes[self.hand], Term.SUCCESSES).plus(-defence, Term.DEFENCE)
        full = Sum(terms=[*bare.terms, *self.bonus.terms])
        if (full if options.bonuses_before_defence else bare).total <= 0:
            return Sum()
        return full.plus(full.total * (exposure.multiplier - 1), Term.BLAST)
