"""Blows that land together: one attack, or a whole round of a fight."""

from __future__ import annotations

from collections.abc import Mapping
from math import ceil

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Choice, Decision, Id, Line, Message, Model, Sum, Table, piece
from systems.skull_and_bones.blows import Blow, guard_key
from systems.skull_and_bones.character import ActorParams, Character, found
from systems.skull_and_bones.contests import Contest
from systems.skull_and_bones.hands import Hand
from systems.skull_and_bones.moves import Deed, Move
from systems.skull_and_bones.system import Options, resolver
from systems.skull_and_bones.volley import pair_off, throw_attack, throw_demons_guard, throw_reaction
from systems.skull_and_bones.wounds import inflict, interrupt_casting

HITS = Message("skull_and_bones.hits", _("{name} hits {target}. Damage: {points}."))
DAMAGE_TERMS = Message("skull_and_bones.damage_terms", _("({terms})"))
MISSES = Message("skull_and_bones.misses", _("{name} does not hurt {target}."))
PREVENTS = Message("skull_and_bones.prevents", _("{name} stops the action of {target}."))
WOUND_OR_STOP = Message(
    "skull_and_bones.wound_or_stop",
    _("{name} has the better of {target}. Wound them for {points}, or stop what they are doing?"),
)
REALLY = Message("skull_and_bones.really", _("Under its disguise, {name} really takes {points}."))
WOULD_DEAL = Message("skull_and_bones.would_deal", _("Damage dealt so far: {points}."))
WOULD_TAKE = Message("skull_and_bones.would_take", _("Damage taken so far: {points}."))
NO_DAMAGE = Message("skull_and_bones.no_damage", _("No hit so far."))
STOP_THEM = Message("skull_and_bones.stop_them", _("Stop their action"))


class Hit(Model):
    attacker: str
    target: str
    damage: int


class Clash(Contest):
    moves: list[Move] = []
    blows: list[Blow] = []

    def throw_pool(self, table: Table[Options], character: Character) -> list[Hand]:
        [move] = [each for each in self.moves if each.actor == character.id]
        return (
            throw_attack(table, move, character) if move.does(Deed.ATTACK) else [throw_reaction(table, move, character)]
        )

    def compare(self, table: Table[Options]) -> None:
        order = [move.actor for move in self.moves]
        self.hands.sort(key=lambda hand: order.index(hand.actor))
        self.blows = pair_off(table, self.moves, self.hands)

    def move_of(self, character: str) -> Move | None:
        return next((move for move in self.moves if move.actor == character), None)

    def live_blows(self, table: Table[Options]) -> list[Blow]:
        """Those whose attacker and target are both still on the table."""
        return [blow for blow in self.blows if len(found(table, (blow.attacker, blow.target))) == 2]

    def blows_with(self, hand: Hand) -> list[Blow]:
        return [blow for blow in self.blows if hand.key in blow.hands]

    def rivals(self, table: Table[Options], hand: Hand) -> list[Hand]:
        keys = {key for blow in self.blows_with(hand) for key in blow.hands}
        return [each for each in self.hands if each.key in keys and each.actor != hand.actor]

    def stakes(self, table: Table[Options], hand: Hand, successes: Mapping[str, int]) -> object:
        options = table.options
        return [
            (blow.damage(successes, options).total, blow.seeming_damage(successes, options).total)
            for blow in self.blows_with(hand)
        ]

    def outlook(self, table: Table[Options], hand: Hand) -> Line:
        damage = Blow.damage if hand.discreet else Blow.seeming_damage
        blows = [(blow, damage(blow, self.successes(), table.options).total) for blow in self.blows_with(hand)]
        dealt = sum(points for blow, points in blows if blow.attacker == hand.actor)
        if taken := sum(points for blow, points in blows if blow.target == hand.actor):
            return WOULD_TAKE(points=taken)
        return WOULD_DEAL(points=dealt) if dealt else NO_DAMAGE()

    def goal(self, table: Table[Options], hand: Hand) -> int:
        """Enough to stop the strongest blow, for a defence; otherwise enough to beat the strongest opposition."""
        seen = {each.key: each.successes for each in self.rivals(table, hand) if not each.discreet}
        blows = self.blows_with(hand)
        if hand.key == guard_key(hand.actor):
            return max((ceil(seen.get(blow.hand, 0) / (blow.real.parry or 1)) for blow in blows), default=0)
        parried = (seen.get(guard_key(blow.target), 0) * blow.seeming.parry for blow in blows)
        return 1 + max([0, *seen.values(), *parried])

    def advance(self, table: Table[Options]) -> None:
        """A demon that has lost an exchange defends after all, against dice that can no longer change."""
        super().advance(table)
        if not self.thrown or self.throwers or self.in_turn(table):
            return
        for hand in self.hands:
            for who in (hand, *hand.helpers):
                who.stood = True
        for blow in self.live_blows(table):
            target, move, successes = table.get(blow.target, Character), self.move_of(blow.target), self.successes()
            beaten = blow.against and blow.gets_through(successes) and guard_key(target.id) not in successes
            if move and beaten and target.is_demon:
                self.hands.append(throw_demons_guard(table, move, target))

    def undecided(self, table: Table[Options]) -> dict[str, Blow]:
        """The blows that have landed on someone in the middle of an action, by the key of their decision."""
        successes = self.successes()
        landed = [
            blow
            for blow in self.live_blows(table)
            if blow.prevent is None and blow.seeming_damage(successes, table.options).total
        ]
        return {f"prevent-{blow.attacker}-{blow.target}": blow for blow in landed}

    def decisions(self, table: Table[Options]) -> list[Decision]:
        return super().decisions(table) or [self._wound_or_stop(table, *each) for each in self.undecided(table).items()]

    def _wound_or_stop(self, table: Table[Options], key: str, blow: Blow) -> Decision:
        attacker, target = found(table, (blow.attacker, blow.target))
        points = blow.seeming_damage(self.successes(), table.options).total
        prompt = WOUND_OR_STOP(name=attacker, target=target, points=points)
        choice = Choice(
            STOP_THEM(), "skull_and_bones.prevent", {"roll": self.id, "actor": attacker.id, "target": target.id}
        )
        return Decision(key, attacker, prompt, [choice], pgettext_lazy("skull_and_bones", "Wound them"))

    def pass_up(self, table: Table[Options], decision: Decision) -> None:
        if blow := self.undecided(table).get(decision.key):
            blow.prevent = False
        else:
            super().pass_up(table, decision)

    def stoppers(self, table: Table[Options]) -> list[Blow]:
        return [blow for blow in self.live_blows(table) if blow.prevent and self._stops(table, blow)]

    def _stops(self, table: Table[Options], blow: Blow) -> bool:
        """Stopping an offensive fighter takes more successes than they have, whoever they were aiming at."""
        successes, move = self.successes(), self.move_of(blow.target)
        theirs = [
            each.successes for each in self.hands if each.actor == blow.target and each.key != guard_key(each.actor)
        ]
        ahead = blow.against or successes[blow.hand] + blow.wins_ties > max(theirs, default=0)
        return bool(move and move.acts and ahead and blow.seeming_damage(successes, table.options).total)

    def struck(self, table: Table[Options]) -> list[Blow]:
        """Each blow, less those that stop an action, or that were stopped."""
        stoppers = self.stoppers(table)
        stopped = {blow.target for blow in stoppers}
        return [blow for blow in self.live_blows(table) if blow not in stoppers and blow.attacker not in stopped]

    def hits(self, table: Table[Options]) -> list[Hit]:
        """The damage, as the table is told it."""
        successes = self.successes()
        return [
            Hit(attacker=blow.attacker, target=blow.target, damage=points)
            for blow in self.struck(table)
            if (points := blow.seeming_damage(successes, table.options).total)
        ]

    def felt_by(self, table: Table[Options], character: str) -> int:
        blows = [blow for blow in self.struck(table) if blow.target == character]
        return sum(blow.damage(self.successes(), table.options).total for blow in blows)

    def taken_by(self, table: Table[Options], character: str) -> int:
        return sum(hit.damage for hit in self.hits(table) if hit.target == character)

    def victors_over(self, table: Table[Options], victim: Character) -> list[str]:
        """Who earns Animus if this character falls."""
        raise NotImplementedError

    def land(self, table: Table[Options]) -> None:
        """All the damage lands at once, so that a fighter who falls has still struck."""
        for blow in self.stoppers(table):
            attacker, target = found(table, (blow.attacker, blow.target))
            table.say(PREVENTS(name=attacker, target=target))
            interrupt_casting(table, target)
        struck, successes = self.struck(table), self.successes()
        for blow in struck:
            _tell(table, blow, blow.seeming_damage(successes, table.options))
        for victim in found(table, (blow.target for blow in struck)):
            points = self.felt_by(table, victim.id)
            if victim.disguised and points != self.taken_by(table, victim.id):
                table.say(REALLY(name=victim, points=points), to=victim.readers())
            inflict(table, victim, points, victors=self.victors_over(table, victim))


def _tell(table: Table[Options], blow: Blow, damage: Sum) -> None:
    attacker, target = found(table, (blow.attacker, blow.target))
    if not damage.total:
        table.say(MISSES(name=attacker, target=target))
        return
    table.say(HITS(name=attacker, target=target, points=damage.total))
    if len(damage.terms) > 1:
        table.say(DAMAGE_TERMS(terms=damage), to=attacker.readers() & target.known_to())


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
