"""Grappling: the grab, the hold, and the ways out of it."""

from collections.abc import Collection
from typing import NamedTuple

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.cortex.actions.combat.attack_roll import AttackResult
from systems.cortex.actions.combat.attacking import PreparedAttack, attack_one_target, one_target_odds, prepare_attack
from systems.cortex.actions.combat.manoeuvres import HarmlessAttackRoll
from systems.cortex.actions.combat.params import OneTargetParams
from systems.cortex.actions.costs import actor_of, take_action
from systems.cortex.actions.opposition.contests import AnsweringTraits, OpposedRoll
from systems.cortex.actions.params import UNPREPARED, ActionParams, Modifiers
from systems.cortex.actions.rolls.plain import TestResult
from systems.cortex.actions.rolls.pools import Pool, attribute_pool
from systems.cortex.actions.rolls.types import ANSWER, BREAK_FREE, GRAPPLE, HOLD
from systems.cortex.actions.waiting import begin
from systems.cortex.options import Options
from systems.cortex.rules.combat.manoeuvres import GRAPPLE_SKILL, HOLD_ROLL
from systems.cortex.sheets.character import Character
from systems.cortex.system import resolver
from systems.resolver import Decision, Forbidden, Id, Line, Message, Model, Odds, Refused, Table, View, piece

GRABS = Message("cortex.grabs", _("{name} grabs at {target}."), place="told")
GRAB_THREAT = Message(
    "cortex.grab_threat",
    _("{attacker} tries to grapple {name} with {total}. Each defence shows its chance of avoiding it."),
)
HOLD_CHALLENGE = Message("cortex.hold_challenge", _("{name} wrestles with {actor}, and must beat {total}."))
WOULD_LET_GO = Message("cortex.would_let_go", _("If the hold is won, {name} lets go of {prey}."))
ALREADY_HOLDS = Message(
    "cortex.already_holds", _("{name} already holds {prey}, and may lose that hold by trying again.")
)
LETS_GO = Message("cortex.lets_go", _("{name} lets go of {prey}."), place="told")
WRESTLES = Message("cortex.wrestles", _("{name} wrestles with {target}."), place="told")
HELD = Message("cortex.held", _("{name} is held, and an easy target."), place="told")
FREE = Message("cortex.free", _("{name} is free."), place="told")


class Grip(NamedTuple):
    holder: Character
    prey: Character


def _holds_undone(view: View[Options], holder: Character, prey: Character) -> list[Grip]:
    """The holds that a new one ends: nobody holds two, nor is held by two."""
    earlier, rival = view.load(holder.stance.holding or ""), prey.holder(view)
    grips = [Grip(rival, prey)] if rival and rival.id != holder.id else []
    if isinstance(earlier, Character) and earlier.id != prey.id and earlier.stance.held_by == holder.id:
        grips += [] if earlier.head.deleted else [Grip(holder, earlier)]
    return grips


@resolver.kind("hold", pgettext_lazy("cortex", "Hold"))
class HoldRoll(OpposedRoll):
    any_traits = has_criticals = False
    answer_attributes = ()
    challenge = HOLD_CHALLENGE

    escaping: bool = False
    """It is rolled by whoever is held, rather than by the holder."""

    def waits_on(self, table: Table[Options]) -> Collection[str]:
        return self.about

    def subject(self, table: Table[Options]) -> Line:
        return WRESTLES(name=self.roller(table), target=self.target(table))

    def is_moot(self, table: Table[Options]) -> bool:
        """The holder has let go, or fallen, since the prey began to struggle."""
        return self.escaping and self.roller(table).holder(table) is None

    def decisions(self, table: Table[Options]) -> list[Decision]:
        return [] if self.is_moot(table) else super().decisions(table)

    def settle(self, table: Table[Options]) -> Model:
        if not self.is_moot(table):
            return super().settle(table)
        table.say(FREE(name=self.roller(table)))
        return self.standing(table)

    def answer_pool(self, view: View[Options], picked: AnsweringTraits, modifiers: Modifiers) -> Pool:
        return attribute_pool(view, ANSWER, self.target(view), HOLD_ROLL, modifiers)

    def land(self, table: Table[Options]) -> Model:
        sides = self.roller(table), self.target(table)
        holder, prey = reversed(sides) if self.escaping else sides
        holder_wins = self.succeeds != self.escaping
        if holder_wins:
            for grip in _holds_undone(table, holder, prey):
                table.say(LETS_GO(name=grip.holder, prey=grip.prey))
            prey.stance.held_by, holder.stance.holding = holder.id, prey.id
        elif prey.stance.held_by == holder.id:
            prey.stance.held_by = holder.stance.holding = None
        table.say((HELD if prey.holder(table) else FREE)(name=prey))
        return self.standing(table)


def _wrestle(
    table: Table[Options], character: Character, target: Character, modifiers: Modifiers, *, escaping: bool
) -> Model:
    pool = attribute_pool(table, BREAK_FREE if escaping else HOLD, character, HOLD_ROLL, modifiers)
    table.say(WRESTLES(name=character, target=target))
    return begin(table, HoldRoll(throw=pool.throw(table), escaping=escaping), character, target)


@resolver.kind("grab", pgettext_lazy("cortex", "Grapple"))
class GrappleRoll(HarmlessAttackRoll):
    threat = GRAB_THREAT

    def waits_on(self, table: Table[Options]) -> Collection[str]:
        return self.about

    def subject(self, table: Table[Options]) -> Line:
        return GRABS(name=self.roller(table), target=self.target(table))

    def on_hit(self, table: Table[Options]) -> None:
        _wrestle(table, self.roller(table), self.target(table), UNPREPARED, escaping=False)


def _prepare_grapple(view: View[Options], params: OneTargetParams) -> PreparedAttack:
    return prepare_attack(view, GRAPPLE, actor_of(view, params), None, params, bare_hands_skill=GRAPPLE_SKILL)


def grapple_odds(view: View[Options], params: OneTargetParams) -> Odds:
    odds = one_target_odds(view, params, _prepare_grapple(view, params))
    character = view.get(params.actor, Character)
    if target := view.peek(params.target, Character):
        if (holder := target.holder(view)) and holder.id == character.id:
            view.say(ALREADY_HOLDS(name=character, prey=target))
        for grip in _holds_undone(view, character, target):
            view.say(WOULD_LET_GO(name=grip.holder, prey=grip.prey))
    return odds


@resolver.action(
    pgettext_lazy("cortex", "Grapple"),
    id="grapple",
    help=_("Hit bare-handed, then win at Agility + Strength."),
    result=AttackResult,
    odds=grapple_odds,
)
def grapple(table: Table[Options], params: OneTargetParams) -> Model:
    """Attack bare-handed. On a hit, a free opposed roll of Agility + Strength decides whether the target is held."""
    return attack_one_target(table, params, _prepare_grapple(table, params), GRABS, kind=GrappleRoll)


class BreakFreeParams(Modifiers, ActionParams):
    pass


def _holder_of(table: Table[Options], character: Character) -> Character:
    if holder := character.holder(table):
        return holder
    raise Refused(gettext("Nobody is holding {name}.").format(name=character.name))


@resolver.action(
    pgettext_lazy("cortex", "Break free"),
    id="break_free",
    help=_("Agility + Strength, against whoever has the hold."),
    result=TestResult,
    rolls=True,
)
def break_free(table: Table[Options], params: BreakFreeParams) -> Model:
    """Spend an action on Agility + Strength against whoever has the hold."""
    character = actor_of(table, params)
    holder = _holder_of(table, character)
    take_action(table, character)
    return _wrestle(table, character, holder, params, escaping=True)


class ReleaseParams(Model):
    target: Id = piece(Character, _("Target"))


@resolver.action(pgettext_lazy("cortex", "Let go"), id="release", leaves_waiting=True)
def release(table: Table[Options], params: ReleaseParams) -> None:
    """End a hold. It is for the holder's player, or the GM."""
    prey = table.get(params.target, Character)
    holder = _holder_of(table, prey)
    if not holder.controlled_by(table.caller):
        raise Forbidden(gettext("That choice is someone else's."))
    prey.stance.held_by = holder.stance.holding = None
    table.say(FREE(name=prey))
