"""An attack once it is rolled: the target's defence, whether it hits, and what it deals."""

from __future__ import annotations

from collections.abc import Iterator

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.cortex.character import Character
from systems.cortex.damage import Damage
from systems.cortex.defences import Defence, Guard, Reach, defences_against, is_helpless
from systems.cortex.dice import StepDie
from systems.cortex.endurance import Due, Stake
from systems.cortex.harm import allowed_ways, inflict
from systems.cortex.opposition import Resistance, odds_of_resisting
from systems.cortex.outcomes import EASY, Throw
from systems.cortex.pools import Effort, Pool, roll_amount
from systems.cortex.rolls import Roll, RollResult
from systems.cortex.sheet_parts import DamageType, Weapon
from systems.cortex.stance import Cover, cover_bonus
from systems.cortex.system import Options, Reduction, resolver
from systems.cortex.tracker import Fight
from systems.resolver import (
    Choice,
    Decision,
    Line,
    Message,
    Odds,
    Refused,
    Table,
    View,
    Word,
    field,
    percent,
)

THREAT = Message("cortex.threat", _("{attacker} attacks {name} with {total}. Chances to avoid it:"))
FREE_DEFENCE = Message("cortex.free_defence", _("{defence} {dice}: {percent}%"))
COSTLY_DEFENCE = Message("cortex.costly_defence", _("{defence} {dice}, for an action: {percent}%"))
DEFENCE_OPTIONS = Message("cortex.defence_options", _("More options…"))
DEFENDS = Message("cortex.defends", _("{name} defends: {defence}."))
MISSED = Message("cortex.missed", _("{outcome} ({target}, difficulty {difficulty})."))
STRUCK = Message("cortex.struck", _("{outcome} ({target}, difficulty {difficulty}), for {damage}."))
STRUCK_UNROLLED = Message(
    "cortex.struck_unrolled", _("{outcome} ({target}, difficulty {difficulty}), for {damage}, plus the weapon's die.")
)
UNANSWERED = Message("cortex.unanswered", _("a hit, unless {name} avoids it."))
CUT = Message("cortex.cut", _("{name} stops the blade bare-handed, and is cut."))
WEAPON_DIE = Message("cortex.weapon_die", _("Weapon damage: {die}, {type}."))
ARMOUR = Message("cortex.armour", _("{name}'s armour stops up to {points} of the weapon's damage."))

DEFEND = "defend"


class CalledShot(Word, code="cortex.CalledShot"):
    LIMB = "limb", pgettext_lazy("cortex", "Limb")
    VITAL = "vital", pgettext_lazy("cortex", "Vital area")
    CRITICAL = "critical", pgettext_lazy("cortex", "Critical area")

    @property
    def steps(self) -> int:
        """Lost on the skill. The damage die gains twice as many."""
        return self.rank + 1


class Aim(Word, code="cortex.Aim"):
    HIT = "hit", pgettext_lazy("cortex", "Hit"), "good"
    MISS = "miss", pgettext_lazy("cortex", "Miss"), "bad"


class AttackResult(RollResult):
    difficulty: int = field(public=True)
    hit: bool = field(public=True)
    stun: int = 0
    wounds: int = 0


@resolver.kind("attack", pgettext_lazy("cortex", "Attack"))
class Blow(Roll):
    weapon: Weapon | None = None
    reach: Reach = Reach.MELEE
    cover: Cover | None = None
    called_shot: CalledShot | None = None
    roll_damage: bool = False
    may_defend: bool = False
    answer: Throw | None = None
    bare_parry: bool = False

    def target(self, view: View[Options]) -> Character:
        return view.get(self.about[-1], Character)

    def difficulty(self, defence: int | None = None) -> int:
        rolled = self.answer.total if self.answer else 0
        return max(EASY, rolled if defence is None else defence) + cover_bonus(self.cover)

    @property
    def hit(self) -> bool:
        exposed = self.reach is Reach.ZONE and not (self.answer or self.cover)
        return self.throw.against(0 if exposed else self.difficulty()).succeeds

    @property
    def cuts_the_parry(self) -> bool:
        on_target = self.throw.against(self.difficulty(0)).succeeds
        return bool(self.bare_parry and self.weapon and self.weapon.is_blade and on_target and not self.hit)

    @property
    def damage_die(self) -> StepDie:
        die = StepDie.parse(self.weapon.die) if self.weapon else StepDie()
        return die.stepped(2 * self.called_shot.steps) if self.called_shot and not self.cuts_the_parry else die

    @property
    def damage_type(self) -> DamageType:
        return self.weapon.damage_type if self.weapon else DamageType.STUN

    def damage(self, rolled: int | None = None, armour: int = 0) -> Damage:
        if not (self.hit or self.cuts_the_parry):
            return Damage()
        margin = Damage.of(self.throw.total - self.difficulty(), DamageType.BASIC if self.weapon else DamageType.STUN)
        points = self.damage_die.size // 2 if rolled is None else rolled
        return margin + Damage.of(points - armour, self.damage_type)

    def open_throws(self) -> list[str]:
        # A sweep's one roll was raised, or not, before it reached anyone.
        return [*(["throw"] if self.reach is not Reach.ZONE else []), *(["answer"] if self.answer else [])]

    def verdict(self, table: Table[Options]) -> Aim:
        return Aim.HIT if self.hit else Aim.MISS

    def pays_by_the_point(self, table: Table[Options], side: str) -> bool:
        """A defender who cannot turn the blow aside does as well to keep their points for the house way."""
        return bool(self.damage().total) and (side == "throw" or Reduction.HOUSE not in allowed_ways(table.options))

    def reading(self, table: Table[Options]) -> Line:
        """It is before armour, which an NPC keeps secret."""
        if self._awaits_defence(table):
            return UNANSWERED(name=self.target(table))
        told = {"outcome": self.verdict(table), "target": self.target(table), "difficulty": self.difficulty()}
        if not self.damage().total:
            return MISSED(**told)
        if self.roll_damage and self.damage_die:
            return STRUCK_UNROLLED(damage=self.damage(rolled=0).told(), **told)
        return STRUCK(damage=self.damage().told(), **told)

    def defences(self, options: Options) -> list[Defence]:
        return defences_against(self.reach, options) if self.may_defend else []

    def _awaits_defence(self, table: Table[Options]) -> bool:
        unmet = self.hit and not self.answer and DEFEND not in self.declined
        return unmet and bool(self.defences(table.options)) and not is_helpless(table, self.target(table))

    def decisions(self, table: Table[Options]) -> list[Decision]:
        if not self._awaits_defence(table):
            return super().decisions(table)
        target = self.target(table)
        more = Choice(DEFENCE_OPTIONS(), "cortex.defend", {"roll": self.id}, dialog=True)
        prompt = THREAT(attacker=self.roller(table), name=target, total=self.throw.total)
        choices = [*self._defence_choices(table, target), more]
        return [
            Decision(DEFEND, target, prompt, choices, Defence.NONE.label, essential=True),
            *super().decisions(table),
        ]

    def _defence_choices(self, table: Table[Options], target: Character) -> Iterator[Choice]:
        """A dodge or a parry with no skill die would be the innate defence, at a price: it is left to the dialog."""
        for defence in self.defences(table.options):
            guard, innate = Guard.usual(target, defence), defence is Defence.INNATE
            try:
                pool = guard.raise_up(table, target.model_copy(deep=True), Effort())
            except Refused:  # it takes a complex skill that they lack
                continue
            if innate or pool.parts[-1].die:
                wording = COSTLY_DEFENCE if Fight.of(table, target) and not innate else FREE_DEFENCE
                chance = self.odds_of_avoiding(pool)[Resistance.RESISTS]
                label = wording(defence=defence, dice=str(pool), percent=percent(chance))
                yield Choice(
                    label, "cortex.defend", {"roll": self.id, **guard.model_dump(mode="json", exclude_none=True)}
                )

    def odds_of_avoiding(self, defence: Pool) -> Odds:
        return odds_of_resisting(defence, lambda total: self.throw.against(self.difficulty(total)))

    def prepare_defence(self, view: View[Options], guard: Guard, given: Effort) -> Pool:
        if guard.defence not in self.defences(view.options):
            text = gettext("{name} cannot meet this attack that way.")
            raise Refused(text.format(name=self.target(view).name), field="defence")
        self.bare_parry = guard.bare_parry
        return guard.raise_up(view, self.target(view), given)

    def defend(self, table: Table[Options], defence: Defence, pool: Pool) -> None:
        table.say(DEFENDS(name=pool.character, defence=defence))
        self.answer = pool.throw(table)

    def result(self, table: Table[Options], rolled: int | None = None) -> AttackResult:
        """Armour is counted only for a caller who may know of it, and is then kept from those who may not."""
        throw, target, armour = self.throw, self.target(table), 0
        if table.caller in target.readers():
            table.insiders &= target.readers()
            armour = target.armour
        damage = self.damage(rolled, armour).model_dump()
        return AttackResult(pool=throw.pool, total=throw.total, difficulty=self.difficulty(), hit=self.hit, **damage)

    def standing(self, table: Table[Options]) -> AttackResult:
        return self.result(table)

    def land(self, table: Table[Options]) -> AttackResult:
        attacker, target, die, rolled = self.roller(table), self.target(table), self.damage_die, None
        if not (self.hit or self.cuts_the_parry):
            return self.standing(table)
        if self.cuts_the_parry:
            table.say(CUT(name=target))
        if die:
            table.say(WEAPON_DIE(die=str(die), type=self.damage_type), to=attacker.readers() & self.known_to())
        if die and self.roll_damage:
            rolled = roll_amount(table, attacker, die)
        if die and target.armour:
            table.say(ARMOUR(name=target, points=target.armour), to=target.readers())
        tests = [Due(stake=Stake(self.called_shot.value))] if self.called_shot and self.hit else []
        inflict(table, target, self.damage(rolled, target.armour), *tests)
        return self.result(table, rolled)
