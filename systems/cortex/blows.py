"""An attack once it is rolled: the target's defence, whether it hits, and what it deals."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.cortex.character import Character
from systems.cortex.damage import Damage
from systems.cortex.defences import Defence, Guard, Reach, defences_against, is_helpless
from systems.cortex.dice import StepDie
from systems.cortex.endurance import Due, Stake
from systems.cortex.harm import inflict
from systems.cortex.opposition import Resistance
from systems.cortex.outcomes import EASY, Throw, sum_of
from systems.cortex.pools import Effort, Part, Pool
from systems.cortex.rolls import COMES_TO, Roll, RollResult, require_peek
from systems.cortex.sheet_parts import DamageType, Weapon
from systems.cortex.stance import Cover, cover_bonus
from systems.cortex.system import Options, resolver
from systems.resolver import (
    Choice,
    Decision,
    Draft,
    Id,
    Line,
    Message,
    Model,
    Odds,
    Option,
    Refused,
    Table,
    View,
    Word,
    field,
    odds_of,
    piece,
)

THREAT = Message("cortex.threat", _("{attacker} attacks {name} with {total}."))
DEFENCE = Message("cortex.defence", _("{defence}: {dice}"))
DEFENCE_OPTIONS = Message("cortex.defence_options", _("Odds and options…"))
DEFENDS = Message("cortex.defends", _("{name} defends: {defence}."))
MISSED = Message("cortex.missed", _("{outcome} against {difficulty}"))
STRUCK = Message("cortex.struck", _("{outcome} against {difficulty}, for {damage}"))
CUT = Message("cortex.cut", _("{name} stops the blade bare-handed, and is cut."))
WEAPON_DIE = Message("cortex.weapon_die", _("Weapon damage: {die}, {type}."))
ARMOUR = Message("cortex.armour", _("The armour of {name} stops up to {points} of the weapon's damage."))

DEFEND = "defend"


class CalledShot(Word):
    LIMB = "limb", pgettext_lazy("cortex", "Limb")
    VITAL = "vital", pgettext_lazy("cortex", "Vital area")
    CRITICAL = "critical", pgettext_lazy("cortex", "Critical area")

    @property
    def steps(self) -> int:
        """Lost on the skill. The damage die gains twice as many."""
        return self.rank + 1


class Aim(Word):
    HIT = "hit", pgettext_lazy("cortex", "Hit"), "good"
    MISS = "miss", pgettext_lazy("cortex", "Miss"), "bad"


class AttackResult(RollResult):
    difficulty: int = field(public=True)
    hit: bool = field(public=True)
    stun: int = field(0, public=True)
    wounds: int = field(0, public=True)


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

    def damage(self, table: Table[Options], rolled: int | None = None) -> Damage:
        if not (self.hit or self.cuts_the_parry):
            return Damage()
        margin = Damage.of(self.throw.total - self.difficulty(), DamageType.BASIC if self.weapon else DamageType.STUN)
        points = self.damage_die.size // 2 if rolled is None else rolled
        return margin + Damage.of(points - self.target(table).armour, self.damage_type)

    def open_throws(self) -> list[str]:
        # A sweep's one roll was raised, or not, before it reached anyone.
        return [*(["throw"] if self.reach is not Reach.ZONE else []), *(["answer"] if self.answer else [])]

    def reading(self, table: Table[Options]) -> Line:
        outcome, damage = Aim.HIT if self.hit else Aim.MISS, self.damage(table)
        if damage.total:
            return STRUCK(outcome=outcome, difficulty=self.difficulty(), damage=damage.told())
        return MISSED(outcome=outcome, difficulty=self.difficulty())

    def worth(self, table: Table[Options]) -> object:
        return self.hit, self.damage(table)

    def defences(self, options: Options) -> list[Defence]:
        return defences_against(self.reach, options) if self.may_defend else []

    def decisions(self, table: Table[Options]) -> list[Decision]:
        target = self.target(table)
        if self.answer or not self.hit or is_helpless(table, target):
            return super().decisions(table)
        choices = list(self._defence_choices(table, target))
        if choices:
            choices.append(Choice(DEFENCE_OPTIONS(), "cortex.defend", {"roll": self.id}, dialog=True))
        prompt = THREAT(attacker=self.roller(table), name=target, total=self.throw.total)
        return [
            Decision(DEFEND, target, prompt, choices, Defence.NONE.label, essential=True),
            *super().decisions(table),
        ]

    def _defence_choices(self, table: Table[Options], target: Character) -> Iterator[Choice]:
        for defence in self.defences(table.options):
            guard = Guard.usual(target, defence)
            try:
                pool = guard.raise_up(table, target.model_copy(deep=True), Effort())
            except Refused:  # it takes a complex skill that they lack
                continue
            label = DEFENCE(defence=defence, dice="+".join(f"d{sides}" for sides in pool.sides) or "—")
            yield Choice(label, "cortex.defend", {"roll": self.id, **guard.model_dump(mode="json", exclude_none=True)})

    def prepare_defence(self, view: View[Options], guard: Guard, given: Effort) -> Pool:
        if guard.defence not in self.defences(view.options):
            text = gettext("{name} cannot meet this attack that way.")
            raise Refused(text.format(name=self.target(view).name), field="defence")
        self.bare_parry = guard.bare_parry
        return guard.raise_up(view, self.target(view), given)

    def defend(self, table: Table[Options], defence: Defence, pool: Pool) -> None:
        table.say(DEFENDS(name=pool.character, defence=defence))
        self.answer = pool.throw(table)

    def result(self, damage: Damage) -> AttackResult:
        throw = self.throw
        return AttackResult(
            pool=throw.pool, total=throw.total, difficulty=self.difficulty(), hit=self.hit, **damage.model_dump()
        )

    def standing(self, table: Table[Options]) -> AttackResult:
        return self.result(self.damage(table))

    def settle(self, table: Table[Options]) -> Model:
        verdict = MISSED(outcome=Aim.HIT if self.hit else Aim.MISS, difficulty=self.difficulty())
        table.say(COMES_TO(name=self.roller(table), reading=verdict), to=self.known_to())
        return self.land(table)

    def land(self, table: Table[Options]) -> AttackResult:
        attacker, target, die, rolled = self.roller(table), self.target(table), self.damage_die, None
        if not (self.hit or self.cuts_the_parry):
            return self.standing(table)
        if self.cuts_the_parry:
            table.say(CUT(name=target))
        if die:
            table.say(WEAPON_DIE(die=str(die), type=self.damage_type), to=attacker.readers() & self.known_to())
        if die and self.roll_damage:
            rolled = Pool(attacker, [Part(self.damage_type, die)]).throw(table).total
        if die and target.armour:
            table.say(ARMOUR(name=target, points=target.armour), to=target.readers())
        tests = [Due(stake=Stake(self.called_shot.value))] if self.called_shot and self.hit else []
        return self.result(inflict(table, target, self.damage(table, rolled), *tests))


def _open_defences(view: View[Options], draft: Draft) -> Sequence[Option]:
    blow = view.peek(draft.get("roll"), Blow)
    return [Option(each.value, each.label) for each in blow.defences(view.options)] if blow else []


class DefendParams(Effort, Guard):
    roll: Id = piece(Blow, pgettext_lazy("cortex", "Attack"))
    defence: Defence = field(
        Defence.INNATE,
        pgettext_lazy("cortex", "Defence"),
        help=_("A parry or a dodge is an action: past those declared, each costs a step next round."),
        choices=_open_defences,
        public=True,
    )


def defend_odds(view: View[Options], params: DefendParams) -> Odds:
    blow = require_peek(view, params.roll, Blow)
    pool = blow.prepare_defence(view, params, params)
    pool.tell(view)

    def outcome(total: int) -> Resistance:
        return Resistance.YIELDS if blow.throw.against(blow.difficulty(total)).succeeds else Resistance.RESISTS

    return odds_of(Resistance, outcome, sum_of(pool.sides))


@resolver.action(_("Defend"), result=AttackResult, odds=defend_odds)
def defend(table: Table[Options], params: DefendParams) -> Model:
    """Meet an attack that waits with the innate defence, a dodge or a parry. `keep` takes it undefended."""
    blow = table.get(params.roll, Blow)
    decision = blow.require(table, DEFEND)
    if params.defence is Defence.NONE:
        blow.decline(table, decision)
    else:
        blow.defend(table, params.defence, blow.prepare_defence(table, params, params))
    return blow.proceed(table)
