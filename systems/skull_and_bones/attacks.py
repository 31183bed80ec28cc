"""One attack, outside the rounds of a fight."""

from __future__ import annotations

from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import (
    Audience,
    Choice,
    Decision,
    Face,
    Id,
    Message,
    Model,
    Odds,
    Table,
    View,
    Word,
    field,
    find_named,
    odds_of,
    piece,
)
from systems.skull_and_bones.blows import Blow, guard_key
from systems.skull_and_bones.character import ActorParams, Character, found, opponents, require_able
from systems.skull_and_bones.clashes import Clash
from systems.skull_and_bones.fight import require_out_of_fight
from systems.skull_and_bones.hands import Hand
from systems.skull_and_bones.moves import DISTANCES, Move, Strike, drafted_figures, guard_field
from systems.skull_and_bones.pools import POOL, Spending, has_options
from systems.skull_and_bones.rolls import by_habit
from systems.skull_and_bones.sheet_parts import Stance, fighting_stances
from systems.skull_and_bones.successes import SIDES, shot_spread, spread_of
from systems.skull_and_bones.system import Options, resolver
from systems.skull_and_bones.traits import Attribute
from systems.skull_and_bones.volley import who_throws

ATTACKS = Message("skull_and_bones.attacks", _("{name} attacks {targets}."))
TAKES_STANCE = Message("skull_and_bones.takes_stance", _("{name}: {stance}."))
IS_ATTACKED = Message("skull_and_bones.is_attacked", _("{name} is attacked by {attacker}."))
DEFEND = Message("skull_and_bones.defend", _("Defend"))
STRIKE_BACK = Message("skull_and_bones.strike_back", _("Strike back"))
WITH_ANIMUS = Message("skull_and_bones.with_animus", _("With Animus…"))
CAN_JAM = Message("skull_and_bones.can_jam", _("The first die loses the shot on {faces}"))
IF_DEFENDING = Message("skull_and_bones.if_defending", _("If the target defends:"))


class AttackResult(Model):
    successes: int = field(public=True)
    opposing_successes: int = field(public=True)
    damage: int = field(public=True)
    damage_taken: int = field(public=True)
    jammed: bool = field(public=True)


def answer(target: Character, attacker: str, stance: Stance, **spending: Any) -> Move:
    """An offensive target strikes back with what it has in hand, if that works."""
    weapon = find_named(target.weapons, target.in_hand or "")
    name = weapon.name if weapon and weapon.ready and not weapon.figures.bands else None
    return Move(actor=target.id, stance=stance, ordered=True, targets=[attacker], weapon=name, **spending)


@resolver.kind("attack", pgettext_lazy("skull_and_bones", "Attack"))
class Attack(Clash):
    """Its first move is the attacker's, and the others are the targets'."""

    black: list[str] = []

    def decisions(self, table: Table[Options]) -> list[Decision]:
        if self.thrown:
            return super().decisions(table)
        return [self._ask_stance(table, table.get(move.actor, Character)) for move in self.moves if not move.ordered]

    def _ask_stance(self, table: Table[Options], target: Character) -> Decision:
        params = {"roll": self.id, "actor": target.id}
        choices = [
            Choice(DEFEND(), "skull_and_bones.respond", params | {"stance": Stance.DEFENSIVE.value}),
            Choice(STRIKE_BACK(), "skull_and_bones.respond", params | {"stance": Stance.OFFENSIVE.value}),
        ]
        if has_options(target, Attribute.ACTIVE) or has_options(target, Attribute.REACTIVE):
            choices.append(Choice(WITH_ANIMUS(), "skull_and_bones.respond", params, dialog=True))
        prompt = IS_ATTACKED(name=target, attacker=table.get(self.moves[0].actor, Character))
        return Decision(
            f"stance-{target.id}", target, prompt, choices, _("Caught unaware"), essential=bool(target.owner)
        )

    def take_stance(self, table: Table[Options], target: Character, stance: Stance, **spending: Any) -> None:
        move = answer(target, self.moves[0].actor, stance, **spending)
        move.check_pools(target)
        self.moves = [move if each.actor == target.id else each for each in self.moves]
        table.say(TAKES_STANCE(name=target, stance=stance))

    def pass_up(self, table: Table[Options], decision: Decision) -> None:
        if self.thrown or not isinstance(decision.by, Character):
            super().pass_up(table, decision)
        else:
            self.take_stance(table, decision.by, Stance.DEFENSIVE if by_habit(table, decision) else Stance.UNAWARE)

    def advance(self, table: Table[Options]) -> None:
        if not self.thrown and all(move.ordered for move in self.moves):
            self.call_for_dice(table, who_throws(self.moves))
        super().advance(table)

    def victors_over(self, table: Table[Options], victim: Character) -> list[str]:
        return [blow.attacker for blow in self.blows if blow.target == victim.id and victim.id in self.black]

    def standing(self, table: Table[Options]) -> Model:
        attacker, target = self.moves[0].actor, self.moves[1].actor
        own, theirs = (next((each for each in self.hands if each.actor == who), Hand()) for who in (attacker, target))
        return AttackResult(
            successes=own.successes,
            opposing_successes=theirs.successes,
            damage=self.taken_by(table, target),
            damage_taken=self.taken_by(table, attacker),
            jammed=own.lost,
        )

    def settle(self, table: Table[Options]) -> Model:
        result = self.standing(table)
        self.land(table)
        return result


class AttackParams(ActorParams, Strike):
    target: Id = piece(
        Character,
        pgettext_lazy("skull_and_bones", "Target"),
        choices=lambda view, draft: opponents(view, draft.get("actor")),
    )
    target_stance: Stance | None = field(
        None,
        _("The target's stance"),
        none=_("The target chooses"),
        public=True,
        when=lambda view, draft: view.caller.is_gm,
    )
    distance: float | None = field(
        None,
        _("Metres from the impact"),
        help=_("Left blank, a target who defends gets clear of the impact."),
        ge=0,
        le=10_000,
        chips=DISTANCES,
        when=lambda view, draft: bool(drafted_figures(view, draft).bands),
    )
    others: list[Id] = piece(Character, _("Other targets"), list, more=True)

    def move(self, character: Character) -> Move:
        move = Move(
            actor=self.actor, ordered=True, targets=list(dict.fromkeys([self.target, *self.others])), **self.strike()
        )
        if self.distance is not None:
            move.distances[self.target] = self.distance
        move.check_attack(character)
        return move


class Landing(Word, code="skull_and_bones.Landing"):
    HIT = "hit", pgettext_lazy("skull_and_bones", "Wounds"), "good"
    MISS = "miss", pgettext_lazy("skull_and_bones", "Does no harm"), "bad"


def attack_odds(view: View[Options], params: AttackParams) -> Odds:
    """Of wounding the first target."""
    attacker = view.get(params.actor, Character)
    move = params.move(attacker)
    dice = move.pool(attacker).dice(attacker)
    view.say(POOL(name=attacker, pool=dice))
    if jams_on := move.figures(attacker).jams_on:
        view.say(CAN_JAM(faces=[Face(SIDES, face, "special") for face in range(1, jams_on + 1)]))
    target, stance, options = view.get(params.target, Character), params.target_stance or Stance.DEFENSIVE, view.options
    if params.target_stance is None:
        view.say(IF_DEFENDING())
    blow, back = Blow.of(move, attacker, target, stance, "own"), answer(target, attacker.id, Stance.OFFENSIVE)
    blow.against = "theirs" if stance is Stance.OFFENSIVE else None
    guards = stance is Stance.DEFENSIVE or (stance is Stance.OFFENSIVE and target.is_demon)

    def grade(own: int, theirs: int, guard: int) -> Landing:
        successes = {"own": own, "theirs": theirs, guard_key(target.id): guard}
        return Landing.HIT if blow.damage(successes, options).total else Landing.MISS

    return odds_of(
        Landing,
        grade,
        shot_spread(
            move.shares(dice.total)[0] if move.splits(attacker) else dice.total, move.figures(attacker).jams_on
        ),
        shot_spread(back.pool(target).dice(target).total if blow.against else 0, back.figures(target).jams_on),
        spread_of(Move(stance=Stance.DEFENSIVE).pool(target).dice(target).total if guards else 0),
    )


@resolver.action(pgettext_lazy("skull_and_bones", "Attack"), id="attack", result=AttackResult, odds=attack_odds)
def attack(table: Table[Options], params: AttackParams) -> Model:
    """Strike one blow, burst or blast. With `others`, a pool is split, a burst sprayed, or a blast shared."""
    attacker = table.get(params.actor, Character)
    require_able(table, attacker)
    if not table.caller.is_gm:
        require_out_of_fight(table, attacker)
    move = params.move(attacker)
    targets = found(table, move.targets)
    for target in targets:
        table.audience &= target.known_to() | Audience.of(table.caller.id)
        if params.target_stance:
            table.require_control(target, field="target_stance")
    table.say(ATTACKS(name=attacker, targets=targets))
    black = [each.id for each in (attacker, *targets) if each.is_black]
    clash = Attack(moves=[move, *(Move(actor=target.id) for target in targets)], black=black)
    for target in targets:
        helpless = target.down or target.held or target.casting
        if stance := params.target_stance or (Stance.UNAWARE if helpless else None):
            clash.take_stance(table, target, stance)
    return clash.proceed(table)


class RespondParams(ActorParams, Spending):
    roll: Id = piece(Attack, _("Roll"))
    stance: Stance = field(
        ...,
        pgettext_lazy("skull_and_bones", "Stance"),
        public=True,
        choices=fighting_stances,
        suggest=lambda view, draft: Stance.DEFENSIVE,
    )
    guard: int = guard_field()


@resolver.action(_("Meet the attack"), id="respond", result=AttackResult)
def respond(table: Table[Options], params: RespondParams) -> Model:
    """As the target of an attack that waits, defend or strike back."""
    clash = table.get(params.roll, Attack)
    clash.require(table, f"stance-{params.actor}")
    clash.take_stance(table, table.get(params.actor, Character), params.stance, guard=params.guard, **params.spending())
    return clash.proceed(table)
