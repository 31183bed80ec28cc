"""An attack once it is rolled: it calls for the target's defence, hits or misses, and deals its damage."""

from collections.abc import Collection, Iterator
from typing import ClassVar

from django.utils.translation import gettext, ngettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.cortex.actions.combat.defences import DefenceChoice, defence_pool, is_helpless, usual_choice
from systems.cortex.actions.harm.damage import TAKES, inflict
from systems.cortex.actions.harm.perils import DueTest
from systems.cortex.actions.harm.wounds import describe_damage
from systems.cortex.actions.opposition.contests import Contest
from systems.cortex.actions.params import UNPREPARED, Modifiers
from systems.cortex.actions.rolls.pools import Pool
from systems.cortex.actions.rolls.roll import RollResult, Side
from systems.cortex.actions.rolls.throws import Amount, Throw, roll_amount
from systems.cortex.options import Options
from systems.cortex.rules.combat.attacks import AttackOutcome, difficulty_to_hit
from systems.cortex.rules.combat.called_shots import CALLED_SHOTS, Zone, damage_die
from systems.cortex.rules.combat.cover import Cover
from systems.cortex.rules.combat.defences import DEFENCE_ACTIONS, Defence, Reach, defences_against
from systems.cortex.rules.dice import StepDie
from systems.cortex.rules.guns import is_exposed_to_automatic_fire
from systems.cortex.rules.harm.damage import BARE_HANDS_TYPE, Damage, DamageType, margin_damage
from systems.cortex.rules.harm.weapons import weapon_damage
from systems.cortex.rules.opposition import Resistance, odds_of_resisting
from systems.cortex.rules.plot_points import Reduction, allowed_ways
from systems.cortex.sheets.character import Character
from systems.cortex.sheets.fight import Fight
from systems.cortex.sheets.rows import Weapon
from systems.cortex.system import resolver
from systems.resolver import Choice, Decision, Line, Message, Odds, Refused, Table, View, field, percent

THREAT = Message(
    "cortex.threat", _("{attacker} attacks {name} with {total}. Each defence shows its chance of avoiding it.")
)
ZONE_THREAT = Message(
    "cortex.zone_threat",
    _("{attacker}'s automatic fire sweeps over {name} with {total}. Each defence shows its chance of avoiding it."),
)
SOMETHING = Message("cortex.something", pgettext_lazy("an unseen attacker", "Something"))
FREE_DEFENCE = Message("cortex.free_defence", _("{defence} {dice}: {percent}%"))
COSTLY_DEFENCE = Message(
    "cortex.costly_defence",
    lambda n: ngettext(
        "{defence} {dice}, for an action: {percent}%", "{defence} {dice}, for {count} actions: {percent}%", n
    ),
    formerly={"count": 1},
)
DEFENCE_OPTIONS = Message("cortex.defence_options", _("More options…"))
DEFENDS = Message("cortex.defends", _("{name} defends: {defence}."), place="working")
MISSED = Message("cortex.missed", _("{outcome}, as it takes {difficulty} to hit {target}."))
STRUCK = Message(
    "cortex.struck", _("{outcome}, for {damage} against {target} (difficulty {difficulty})."), retold_by=TAKES
)
STRUCK_UNROLLED = Message(
    "cortex.struck_unrolled",
    _("{outcome}, for {damage} against {target}, plus the weapon's die (difficulty {difficulty})."),
    retold_by=TAKES,
)
EXPOSED = Message(
    "cortex.exposed", _("{outcome}, for {damage} against {target}, who has neither defence nor cover."), retold_by=TAKES
)
UNANSWERED = Message("cortex.unanswered", _("It hits, unless {name} avoids it."))
CUT = Message("cortex.cut", _("{name} stops the blade bare-handed, and is cut."), place="told")
WEAPON_DIE = Message("cortex.weapon_die", _("Weapon damage: {die}, {type}."), place="working")
ARMOUR = Message("cortex.armour", _("{name}'s armour stops up to {points} of the weapon's damage."), place="working")


class AttackResult(RollResult):
    difficulty: int = field(public=True)
    hit: bool = field(public=True)
    stun: int = 0
    wounds: int = 0


@resolver.kind("attack", pgettext_lazy("cortex", "Attack"))
class AttackRoll(Contest):
    answer_key = "defend"
    threat: ClassVar[Message] = THREAT
    """Tells the target what kind of attack this is."""

    weapon: Weapon | None = None
    reach: Reach = Reach.MELEE
    cover: Cover | None = None
    called_shot: Zone | None = None
    roll_damage: bool = False
    may_defend: bool = False
    answer: Throw | None = None
    bare_parry: bool = False

    def waits_on(self, table: Table[Options]) -> Collection[str]:
        return self.about[-1:]

    def roller_named(self, table: Table[Options]) -> Character | Line:
        attacker = self.roller(table)
        return SOMETHING() if self.is_unseen(attacker) else attacker

    # Whether it hits, and what it deals.

    def difficulty(self, options: Options) -> int:
        return difficulty_to_hit(self.answer.total if self.answer else 0, self.cover, options)

    def hits(self, options: Options) -> bool:
        exposed = self.reach is Reach.ZONE and is_exposed_to_automatic_fire(self.cover, defends=bool(self.answer))
        return self.throw.reaches(0 if exposed else self.difficulty(options))

    def cuts_through_parry(self, options: Options) -> bool:
        """A blade that only a bare-handed parry stopped still deals its own damage."""
        if not (self.bare_parry and self.weapon and self.weapon.is_blade):
            return False
        return self.throw.reaches(difficulty_to_hit(0, self.cover, options)) and not self.hits(options)

    def damage_die(self, options: Options) -> StepDie:
        die = StepDie.parse(self.weapon.die) if self.weapon else StepDie()
        return damage_die(die, None if self.cuts_through_parry(options) else self.called_shot, options)

    def damage_type(self, options: Options) -> DamageType:
        return self.weapon.damage_type if self.weapon else options[BARE_HANDS_TYPE]

    def damage(self, options: Options, rolled: int | None = None, armour: int = 0) -> Damage:
        """`rolled` is what the weapon's die showed, if it was rolled."""
        if not (self.hits(options) or self.cuts_through_parry(options)):
            return Damage()
        margin = margin_damage(self.throw.total, self.difficulty(options), options, armed=self.weapon is not None)
        die, kind = self.damage_die(options), self.damage_type(options)
        return margin + weapon_damage(die, kind, options, rolled=rolled, armour=armour)

    # The defence.

    def defences(self, options: Options) -> list[Defence]:
        return defences_against(options, self.reach) if self.may_defend else []

    def awaits_answer(self, table: Table[Options]) -> bool:
        unmet = self.hits(table.options) and not self.answer and self.answer_key not in self.declined
        return unmet and bool(self.defences(table.options)) and not is_helpless(table, self.target(table))

    def calls(self, table: Table[Options]) -> list[Decision]:
        target = self.target(table)
        more = Choice(DEFENCE_OPTIONS(), "cortex.defend", {"roll": self.id}, dialog=True)
        threat = ZONE_THREAT if self.reach is Reach.ZONE else self.threat
        prompt = threat(attacker=self.roller_named(table), name=target, total=self.throw.total)
        choices = [*self._quick_defences(table, target), more]
        return [Decision(self.answer_key, target, prompt, choices, Defence.NONE.label, essential=True)]

    def answer_by_default(self, table: Table[Options]) -> None:
        """Whoever chooses no defence makes none."""

    def _quick_defences(self, table: Table[Options], target: Character) -> Iterator[Choice]:
        """A dodge or a parry with no skill die would be the innate defence, at a price: it is left to the dialog."""
        for defence in self.defences(table.options):
            choice = usual_choice(target, defence)
            try:
                with table.unexplained():
                    pool = defence_pool(table, target.model_copy(deep=True), choice, UNPREPARED)
            except Refused:  # it takes a complex skill that they lack
                continue
            chance = self.odds_of_avoiding(pool, table.options)[Resistance.RESISTS]
            could_matter = chance or self.damage(table.options).total or target.plot_points
            if could_matter and (defence is Defence.INNATE or pool.parts[-1].die):
                actions = table.options[DEFENCE_ACTIONS][defence] if Fight.of(table, target) else 0
                values = {"defence": defence, "dice": str(pool), "percent": percent(chance)}
                label = COSTLY_DEFENCE(count=actions, **values) if actions else FREE_DEFENCE(**values)
                params = {"roll": self.id, **choice.model_dump(mode="json", exclude_none=True)}
                yield Choice(label, "cortex.defend", params)

    def odds_of_avoiding(self, defence: Pool, options: Options) -> Odds:
        return odds_of_resisting(
            defence.sides, lambda total: self.throw.reaches(difficulty_to_hit(total, self.cover, options))
        )

    def prepare_defence(self, view: View[Options], choice: DefenceChoice, modifiers: Modifiers) -> Pool:
        """The dice of a defence, provided that this attack allows it."""
        if choice.defence not in self.defences(view.options):
            text = gettext("{name} cannot meet this attack that way.")
            raise Refused(text.format(name=self.target(view).name), field="defence")
        self.bare_parry = choice.defence is Defence.PARRY and choice.weapon is None
        return defence_pool(view, self.target(view), choice, modifiers)

    def roll_defence(self, table: Table[Options], defence: Defence, pool: Pool) -> None:
        table.say(DEFENDS(name=pool.character, defence=defence))
        self.answer = pool.throw(table)

    # What is offered and told.

    def throws(self, table: Table[Options]) -> list[Side]:
        # The one roll of automatic fire took its plot points before it reached any target.
        sides: list[Side] = [] if self.reach is Reach.ZONE else ["throw"]
        return [*sides, "answer"] if self.answer else sides

    def verdict(self, table: Table[Options]) -> AttackOutcome:
        return AttackOutcome.HIT if self.hits(table.options) else AttackOutcome.MISS

    def final_outcome(self, table: Table[Options]) -> AttackOutcome:
        return self.verdict(table)

    def tell_triggers(self, table: Table[Options]) -> None:
        super().tell_triggers(table)
        self.tell_of_answer(table, self.answer, yields=self.hits(table.options))

    def every_point_counts(self, table: Table[Options], side: Side) -> bool:
        """Each changes the damage. A defender does as well to save theirs for the house way, where it is allowed."""
        house_way = Reduction.HOUSE in allowed_ways(table.options.damage_reduction)
        return bool(self.damage(table.options).total) and (side == "throw" or not house_way)

    def reading(self, table: Table[Options]) -> Line:
        """Its damage is before armour, since an NPC's is a secret."""
        if self.awaits_answer(table):
            return UNANSWERED(name=self.target(table))
        options = table.options
        difficulty, damage = self.difficulty(options), self.damage(options)
        values = {"outcome": self.verdict(table), "target": self.target(table)}
        if self.roll_damage and self.damage_die(options) and self.damage(options, rolled=1).total:
            margin = describe_damage(self.damage(options, rolled=0))
            return STRUCK_UNROLLED(difficulty=difficulty, damage=margin, **values)
        if not damage.total:
            return MISSED(difficulty=difficulty, **values)
        if self.hits(options) and self.throw.total < difficulty:  # only automatic fire hits below the difficulty
            return EXPOSED(damage=describe_damage(damage), **values)
        return STRUCK(difficulty=difficulty, damage=describe_damage(damage), **values)

    def standing(self, table: Table[Options]) -> AttackResult:
        return self._result(table, rolled=None)

    def _result(self, table: Table[Options], rolled: int | None) -> AttackResult:
        """Armour is counted only for a caller who may know of it, and is then hidden from those who may not."""
        throw, target, armour = self.throw, self.target(table), 0
        if table.caller in target.readers():
            table.secrecy.narrow_result_to(target.readers())
            armour = target.armour
        damage = self.damage(table.options, rolled, armour).model_dump()
        return AttackResult(
            pool=throw.pool,
            total=throw.total,
            difficulty=self.difficulty(table.options),
            hit=self.hits(table.options),
            **damage,
        )

    def land(self, table: Table[Options]) -> AttackResult:
        options, attacker, target = table.options, self.roller(table), self.target(table)
        hits, die, rolled = self.hits(options), self.damage_die(options), None
        if not (hits or self.cuts_through_parry(options)):
            return self.standing(table)
        if not hits:
            table.say(CUT(name=target))
        if die:
            table.say(WEAPON_DIE(die=str(die), type=self.damage_type(options)), to=attacker.readers() & self.known_to())
        if die and self.roll_damage:
            rolled = roll_amount(table, attacker, die, Amount.DAMAGE)
        if die and target.armour:
            table.say(ARMOUR(name=target, points=target.armour), to=target.readers())
        called = options[CALLED_SHOTS][self.called_shot] if self.called_shot and hits else None
        tests = [DueTest(stake=called.risks, difficulty=called.endurance)] if called else []
        inflict(table, target, self.damage(table.options, rolled, target.armour), *tests)
        return self._result(table, rolled)
