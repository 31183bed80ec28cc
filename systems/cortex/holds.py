"""Grappling: the grab, the hold, and the ways out of it."""

from __future__ import annotations

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.cortex.attacks import Strike, strike_odds
from systems.cortex.blows import AttackResult
from systems.cortex.character import Character
from systems.cortex.manoeuvres import Harmless
from systems.cortex.opposition import Contest, Riposte
from systems.cortex.pools import Effort, Pool, attribute_pool
from systems.cortex.rolls import TestResult
from systems.cortex.rounds import Deed, take_action
from systems.cortex.sheet_parts import Weapon
from systems.cortex.system import Options, resolver
from systems.cortex.traits import Attribute, Speciality
from systems.resolver import Forbidden, Id, Message, Model, Refused, Table, View, piece

GRABS = Message("cortex.grabs", _("{name} grabs at {target}."))
WRESTLES = Message("cortex.wrestles", _("{name} wrestles with {target}."))
HELD = Message("cortex.held", _("{name} is held, and an easy target."))
FREE = Message("cortex.free", _("{name} is free."))

WRESTLING = (Attribute.AGILITY, Attribute.STRENGTH)


@resolver.kind("hold", pgettext_lazy("cortex", "Hold"))
class Hold(Contest):
    free = has_criticals = False
    attributes = ()

    escaping: bool = False

    def answer_pool(self, view: View[Options], picked: Riposte, given: Effort) -> Pool:
        return attribute_pool(self.other(view), WRESTLING, given)

    def start(self, table: Table[Options], character: Character, other: Character, given: Effort) -> Model:
        pool = attribute_pool(character, WRESTLING, given)
        table.say(WRESTLES(name=character, target=other))
        self.throw = pool.throw(table)
        return self.begin(table, character, other)

    def land(self, table: Table[Options]) -> Model:
        sides = self.roller(table), self.other(table)
        holder, prey = reversed(sides) if self.escaping else sides
        if self.outcome.succeeds != self.escaping:
            prey.stance.held_by, holder.stance.holding = holder.id, prey.id
        elif prey.stance.held_by == holder.id:
            prey.stance.held_by = holder.stance.holding = None
        table.say((HELD if prey.holder(table) else FREE)(name=prey))
        return self.standing(table)


@resolver.kind("grab", pgettext_lazy("cortex", "Grapple"))
class Grab(Harmless):
    def follow_through(self, table: Table[Options]) -> None:
        Hold().start(table, self.roller(table), self.target(table), Effort())


class GrappleParams(Strike):
    def skill_for(self, weapon: Weapon | None) -> str:
        return Speciality.GRAPPLING


@resolver.action(
    pgettext_lazy("cortex", "Grapple"),
    id="grapple",
    help=_("Hit bare-handed, then win at Agility + Strength."),
    result=AttackResult,
    odds=strike_odds,
)
def grapple(table: Table[Options], params: GrappleParams) -> Model:
    """Attack bare-handed. On a hit, a free opposed roll of Agility + Strength decides whether the target is held."""
    return params.deliver(table, Grab, GRABS)


class EscapeParams(Effort, Deed):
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
def break_free(table: Table[Options], params: EscapeParams) -> Model:
    """Spend an action on Agility + Strength against whoever has the hold."""
    character = params.doer(table)
    holder = _holder_of(table, character)
    take_action(table, character)
    return Hold(escaping=True).start(table, character, holder, params)


class ReleaseParams(Model):
    target: Id = piece(Character, _("Target"))


@resolver.action(pgettext_lazy("cortex", "Let go"), id="release")
def release(table: Table[Options], params: ReleaseParams) -> None:
    """End a hold. It is for the holder's player, or the GM."""
    prey = table.get(params.target, Character)
    holder = _holder_of(table, prey)
    if not holder.controlled_by(table.caller):
        raise Forbidden(gettext("That choice is someone else's."))
    prey.stance.held_by = holder.stance.holding = None
    table.say(FREE(name=prey))
