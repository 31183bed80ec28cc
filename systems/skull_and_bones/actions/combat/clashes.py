"""Blows that land together: what one attack and a whole round of a fight have in common."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Choice, Decision, Id, Line, Message, Model, RollType, Table, fold, piece
from systems.skull_and_bones.actions.combat.blows import Blow, guard_key
from systems.skull_and_bones.actions.combat.damage import Tally
from systems.skull_and_bones.actions.combat.pairings import pair_off
from systems.skull_and_bones.actions.combat.throws import throw_attack, throw_demons_guard, throw_reaction
from systems.skull_and_bones.actions.harm.wounds import WOULD_TAKE
from systems.skull_and_bones.actions.opposition.contests import Contest
from systems.skull_and_bones.actions.params import ActorParams
from systems.skull_and_bones.actions.rolls.throws import Throw
from systems.skull_and_bones.actions.rolls.waiting import Verdict
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.combat.damage import DAMAGE_PER_SUCCESS, AttackOutcome, successes_to_parry
from systems.skull_and_bones.rules.combat.stances import Deed
from systems.skull_and_bones.rules.demons import defends_while_acting
from systems.skull_and_bones.rules.rolls.successes import Outcome
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.moves import Move
from systems.skull_and_bones.system import resolver

ATTACKS = Message("skull_and_bones.attacks", _("{name} attacks {targets}."), place="standing")
WOUND_OR_STOP = Message(
    "skull_and_bones.wound_or_stop",
    _("{name} has the better of {target}. Deal {points} damage, or stop what they are doing?"),
)
WOULD_DEAL = Message("skull_and_bones.would_deal", _("As it stands, the blow deals {points} damage."))
NO_DAMAGE = Message("skull_and_bones.no_damage", _("As it stands, the blow does no harm."))
AGAINST_TARGET = Message("skull_and_bones.against_target", _("These dice are against {target}. {outlook}"))
STOP_THEM = Message("skull_and_bones.stop_them", _("Stop their action"))


class Clash(Contest):
    """Each character in it has one move. Once the pools are thrown, the moves make blows."""

    attack_type: ClassVar[RollType]

    moves: list[Move] = []
    blows: list[Blow] = []

    def victors_over(self, table: Table[Options], victim: Character) -> list[str]:
        """Who earns Animus if this character falls."""
        raise NotImplementedError

    def needs_weapon(self, bearer: str, name: str) -> bool:
        return any(move.actor == bearer and fold(move.weapon or "") == fold(name) for move in self.moves)

    def move_of(self, character: str) -> Move | None:
        return next((move for move in self.moves if move.actor == character), None)

    def replace_move(self, move: Move) -> None:
        self.moves = [move if each.actor == move.actor else each for each in self.moves]

    def throw_pool(self, table: Table[Options], character: Character) -> list[Throw]:
        [move] = [each for each in self.moves if each.actor == character.id]
        if move.does(Deed.ATTACK):
            return throw_attack(table, self.attack_type, move, character)
        return [throw_reaction(table, move, character)]

    def compare(self, table: Table[Options]) -> None:
        order = [move.actor for move in self.moves]
        self.hands.sort(key=lambda throw: order.index(throw.actor))
        self.blows = pair_off(table, self.moves, self.hands)

    def live_blows(self, table: Table[Options]) -> list[Blow]:
        """Those whose attacker and target are both still on the table."""
        return [blow for blow in self.blows if len(table.find_all((blow.attacker, blow.target), Character)) == 2]

    def tally(self, table: Table[Options]) -> Tally:
        return Tally(table, self.moves, self.hands, self.live_blows(table))

    def blows_with(self, throw: Throw) -> list[Blow]:
        return [blow for blow in self.blows if throw.key in blow.throw_keys]

    def rivals(self, table: Table[Options], throw: Throw) -> list[Throw]:
        keys = {key for blow in self.blows_with(throw) for key in blow.throw_keys}
        return [each for each in self.hands if each.key in keys and each.actor != throw.actor]

    def stakes(self, table: Table[Options], throw: Throw, successes: Mapping[str, int]) -> object:
        options = table.options
        return [
            (blow.damage(successes, options).total, blow.seeming_damage(successes, options).total)
            for blow in self.blows_with(throw)
        ]

    def verdicts(self, table: Table[Options]) -> Iterator[Verdict]:
        """By the damage that the table is told. The target is that of a blow that wounds, if any does."""
        wounding = self.tally(table).wounding()
        for throw in self.hands:
            if throw.made_for == self.attack_type.id:
                hits = [blow for blow in wounding if blow.hand == throw.key]
                aimed = hits or [blow for blow in self.blows if blow.hand == throw.key]
                yield Verdict(
                    throw, AttackOutcome.HIT if hits else AttackOutcome.MISS, aimed[0].target if aimed else None
                )
            else:
                hits = [blow for blow in wounding if throw.key in blow.throw_keys]
                met = hits or self.blows_with(throw)
                yield Verdict(throw, Outcome.FAILURE if hits else Outcome.SUCCESS, met[0].attacker if met else None)

    def outlook(self, table: Table[Options], throw: Throw) -> Line:
        """Each part of a split pool is asked about by itself, so it names its target."""
        outlook = self._damage_at_stake(table, throw)
        if len({blow.hand for blow in self.blows if blow.attacker == throw.actor}) > 1:
            targets = table.find_all((blow.target for blow in self.blows if blow.hand == throw.key), Character)
            if named := [each for each in targets if not each.head.hidden]:
                return AGAINST_TARGET(target=named, outlook=outlook)
        return outlook

    def _damage_at_stake(self, table: Table[Options], throw: Throw) -> Line:
        damage = Blow.damage if throw.discreet else Blow.seeming_damage
        blows = [(blow, damage(blow, self.successes(), table.options).total) for blow in self.blows_with(throw)]
        dealt = sum(points for blow, points in blows if blow.attacker == throw.actor)
        if taken := sum(points for blow, points in blows if blow.target == throw.actor):
            return WOULD_TAKE(points=taken)
        return WOULD_DEAL(points=dealt) if dealt else NO_DAMAGE()

    def goal(self, table: Table[Options], throw: Throw) -> int:
        """Enough to stop the strongest blow, for a defence; otherwise enough to beat the strongest opposition."""
        seen = {each.key: each.successes for each in self.rivals(table, throw) if not each.discreet}
        blows = self.blows_with(throw)
        if throw.key == guard_key(throw.actor):
            needed = (successes_to_parry(seen.get(blow.hand, 0), blow.real.parry, table.options) for blow in blows)
            return max(needed, default=0)
        stopped = (seen.get(guard_key(blow.target), 0) * blow.seeming.parry for blow in blows)
        return 1 + max([0, *seen.values(), *(points // table.options[DAMAGE_PER_SUCCESS] for points in stopped)])

    def advance(self, table: Table[Options]) -> None:
        super().advance(table)
        if self.thrown and not self.throwers and not self.in_turn(table):
            for throw in self.hands:
                for who in (each for each in (throw, *throw.helpers) if not each.stood):
                    who.stood = who.outlasted = True
            self._defend_beaten_demons(table)

    def let_rivals_answer(self, table: Table[Options], throw: Throw) -> None:
        """The dice against which a beaten demon defends can no longer change."""
        if not (throw.key == guard_key(throw.actor) and any(blow.against for blow in self.blows_with(throw))):
            super().let_rivals_answer(table, throw)

    def _defend_beaten_demons(self, table: Table[Options]) -> None:
        """A demon that has lost an exchange defends after all, against dice that can no longer change."""
        for blow in self.live_blows(table):
            target, move, successes = table.get(blow.target, Character), self.move_of(blow.target), self.successes()
            beaten = blow.against and blow.gets_through(successes) and guard_key(target.id) not in successes
            if move and beaten and defends_while_acting(target.nature):
                self.hands.append(throw_demons_guard(table, move, target))

    def undecided(self, table: Table[Options]) -> dict[str, Blow]:
        """The blows that could stop an action instead of wounding, by the key of their attacker's decision."""
        successes = self.successes()
        return {
            f"prevent-{blow.attacker}-{blow.target}": blow
            for blow in self.live_blows(table)
            if blow.prevent is None and blow.seeming_damage(successes, table.options).total
        }

    def decisions(self, table: Table[Options]) -> list[Decision]:
        return super().decisions(table) or [self._wound_or_stop(table, *each) for each in self.undecided(table).items()]

    def _wound_or_stop(self, table: Table[Options], key: str, blow: Blow) -> Decision:
        attacker, target = table.get(blow.attacker, Character), table.get(blow.target, Character)
        points = blow.seeming_damage(self.successes(), table.options).total
        prompt = WOUND_OR_STOP(name=attacker, target=target, points=points)
        params = {"roll": self.id, "actor": attacker.id, "target": target.id}
        choice = Choice(STOP_THEM(), "skull_and_bones.prevent", params)
        return Decision(key, attacker, prompt, [choice], pgettext_lazy("skull_and_bones", "Wound them"))

    def take_default(self, table: Table[Options], decision: Decision) -> None:
        if blow := self.undecided(table).get(decision.key):
            blow.prevent = False
        else:
            super().take_default(table, decision)


class PreventParams(ActorParams):
    roll: Id = piece(Clash, _("Roll"))
    target: Id = piece(Character, pgettext_lazy("skull_and_bones", "Target"))


@resolver.action(_("Stop their action"), id="prevent")
def prevent(table: Table[Options], params: PreventParams) -> Model:
    """Give up the damage of a blow that has landed, and stop its target from moving, drawing or reloading."""
    clash, key = table.get(params.roll, Clash), f"prevent-{params.actor}-{params.target}"
    clash.require(table, key)
    clash.undecided(table)[key].prevent = True
    return clash.proceed(table)
