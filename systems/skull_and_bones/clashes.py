"""Blows that land together: one attack, or a whole round of a fight."""

from __future__ import annotations

from collections.abc import Mapping
from math import ceil

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Choice, Decision, Id, Message, Model, Sum, Table, piece
from systems.skull_and_bones.blows import Blow, guard_key
from systems.skull_and_bones.character import ActorParams, Character, found
from systems.skull_and_bones.hands import Hand
from systems.skull_and_bones.moves import Deed, Move
from systems.skull_and_bones.rolls import Roll
from systems.skull_and_bones.sheet_parts import Stance
from systems.skull_and_bones.system import Options, resolver
from systems.skull_and_bones.traits import Term
from systems.skull_and_bones.volley import throw_demons_guard, throw_volley
from systems.skull_and_bones.wounds import inflict, interrupt_casting

HITS = Message("skull_and_bones.hits", _("{name} hits {target}. Damage: {points}."))
DAMAGE_TERMS = Message("skull_and_bones.damage_terms", _("({terms})"))
MISSES = Message("skull_and_bones.misses", _("{name} does not hurt {target}."))
PREVENTS = Message("skull_and_bones.prevents", _("{name} stops the action of {target}."))
WOUND_OR_STOP = Message(
    "skull_and_bones.wound_or_stop",
    _("{name} has the better of {target}. Wound them for {points}, or stop what they are doing?"),
)
STOP_THEM = Message("skull_and_bones.stop_them", _("Stop their action"))


class Clash(Roll):
    moves: list[Move] = []
    blows: list[Blow] = []
    thrown: bool = False

    def throw(self, table: Table[Options]) -> None:
        self.hands, self.blows = throw_volley(table, self.moves)
        self.thrown = True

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
        return [blow.damage(successes, options).total for blow in self.blows_with(hand)]

    def goal(self, table: Table[Options], hand: Hand) -> int:
        """Enough to stop the strongest blow, for a defence; otherwise enough to beat the strongest opposition."""
        seen = {each.key: each.successes for each in self.rivals(table, hand) if not each.discreet}
        blows = self.blows_with(hand)
        if hand.key == guard_key(hand.actor):
            return max((ceil(seen.get(blow.hand, 0) / blow.parry) for blow in blows), default=0)
        parried = (seen.get(guard_key(blow.target), 0) * blow.parry for blow in blows)
        return 1 + max([0, *seen.values(), *parried])

    def advance(self, table: Table[Options]) -> None:
        """A demon that has lost an exchange defends after all, against dice that can no longer change."""
        if not self.thrown or self.in_turn(table):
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
            if blow.prevent is None and blow.damage(successes, table.options).total
        ]
        return {f"prevent-{blow.attacker}-{blow.target}": blow for blow in landed}

    def decisions(self, table: Table[Options]) -> list[Decision]:
        return super().decisions(table) or [self._wound_or_stop(table, *each) for each in self.undecided(table).items()]

    def _wound_or_stop(self, table: Table[Options], key: str, blow: Blow) -> Decision:
        attacker, target = found(table, (blow.attacker, blow.target))
        prompt = WOUND_OR_STOP(name=attacker, target=target, points=blow.damage(self.successes(), table.options).total)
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
        """Stopping an offensive fighter takes more successes than they have, whoever they were aiming at."""
        successes, stopping = self.successes(), []
        for blow in self.live_blows(table):
            move, theirs = (
                self.move_of(blow.target),
                [
                    each.successes
                    for each in self.hands
                    if each.actor == blow.target and each.key != guard_key(each.actor)
                ],
            )
            busy = move and (move.stance is Stance.OFFENSIVE or move.deed is Deed.CAST)
            ahead = blow.against or successes[blow.hand] + blow.wins_ties > max(theirs, default=0)
            if blow.prevent and busy and ahead and blow.damage(successes, table.options).total:
                stopping.append(blow)
        return stopping

    def dealt(self, table: Table[Options]) -> list[tuple[Blow, Sum]]:
        """Each blow with its damage, less those that stop an action, or that were stopped."""
        stoppers, successes = self.stoppers(table), self.successes()
        stopped = {blow.target for blow in stoppers}
        blows = [blow for blow in self.live_blows(table) if blow not in stoppers and blow.attacker not in stopped]
        return [(blow, blow.damage(successes, table.options)) for blow in blows]

    def victors_over(self, table: Table[Options], victim: Character) -> list[str]:
        """Who earns Animus if this character falls."""
        raise NotImplementedError

    def land(self, table: Table[Options]) -> None:
        """All the damage lands at once, so that a fighter who falls has still struck."""
        for blow in self.stoppers(table):
            attacker, target = found(table, (blow.attacker, blow.target))
            table.say(PREVENTS(name=attacker, target=target))
            interrupt_casting(table, target)
        dealt = self.dealt(table)
        for blow, damage in dealt:
            self._tell(table, blow, damage)
        for victim in found(table, (blow.target for blow, _damage in dealt)):
            points = sum(damage.total for blow, damage in dealt if blow.target == victim.id)
            inflict(table, victim, points, victors=self.victors_over(table, victim))

    def _tell(self, table: Table[Options], blow: Blow, damage: Sum) -> None:
        attacker, target = found(table, (blow.attacker, blow.target))
        if not damage.total:
            table.say(MISSES(name=attacker, target=target))
            return
        table.say(HITS(name=attacker, target=target, points=damage.total))
        if len(damage.terms) > 1:
            telltale = any(term.label == Sum.of(0, Term.DEFENCE).terms[0].label for term in damage.terms)
            table.say(
                DAMAGE_TERMS(terms=damage),
                to=attacker.readers() & (target.in_the_know() if telltale else target.known_to()),
            )


class PreventParams(ActorParams):
    roll: Id = piece(Clash, _("Roll"))
    target: Id = piece(Character, pgettext_lazy("skull_and_bones", "Target"))


@resolver.action(_("Stop their action"))
def prevent(table: Table[Options], params: PreventParams) -> Model:
    """Give up the damage of a blow that has landed, and stop its target from moving, drawing or reloading."""
    clash, key = table.get(params.roll, Clash), f"prevent-{params.actor}-{params.target}"
    clash.require(table, key)
    clash.undecided(table)[key].prevent = True
    return clash.proceed(table)
