"""Injuries and bleeding."""

from __future__ import annotations

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.chill import tracks
from systems.chill.character import ActorParams, Character, Condition
from systems.chill.death import IS_DYING, face_death
from systems.chill.system import Options, resolver
from systems.chill.tracks import Injury
from systems.resolver import Id, Message, Model, Refused, Table, actor, field

INJURED = Message("chill.injured", _("{name} is hurt: {injury}."))
MOVED_UP = Message("chill.moved_up", _("The box for {level} is already ticked, so it moves up."))
STAMINA_LOST = Message("chill.stamina_lost", _("Stamina −{points}, down to {left}."))
BLEEDS = Message("chill.bleeds", _("{name} is losing blood."))
WILL_BLEED = Message("chill.will_bleed", _("Until stabilised, {name} loses 5 stamina every round."))
WILL_TIRE = Message("chill.will_tire", _("Until stabilised, {name} loses 5 stamina with each move or effort."))
PASSES_OUT = Message("chill.passes_out", _("{name} passes out."))

BLOOD_LOSS = 5


def wound(table: Table[Options], victim: Character, injury: Injury) -> Injury:
    """Lands an injury, and returns the level that it really took."""
    landed = tracks.landing(injury, victim.injuries, table.options)
    if landed is not injury:
        table.say(MOVED_UP(level=injury), to=victim.readers())
    table.say(INJURED(name=victim, injury=landed))
    before = victim.condition()
    if tracks.has_box(landed):
        victim.injuries = tracks.in_order([*victim.injuries, landed])
    if landed is Injury.LETHAL:
        face_death(table, victim)
        return landed
    if landed in (Injury.MAJOR, Injury.CRITICAL) and not victim.dead:
        victim.stabilised = False
        table.say((WILL_TIRE if landed is Injury.MAJOR else WILL_BLEED)(name=victim), to=victim.readers())
    _drain(table, victim, tracks.points(landed), before)
    return landed


def bleed(table: Table[Options], victim: Character) -> None:
    if victim.current_stamina:
        table.say(BLEEDS(name=victim), to=victim.readers())
        _drain(table, victim, BLOOD_LOSS, victim.condition())


def _drain(table: Table[Options], victim: Character, points: int, before: Condition) -> None:
    victim.lose_stamina(points)
    table.say(STAMINA_LOST(points=points, left=victim.current_stamina), to=victim.readers())
    news = {Condition.UNCONSCIOUS: PASSES_OUT, Condition.DYING: IS_DYING}.get(victim.condition())
    if news and victim.condition() is not before:
        table.say(news(name=victim))


class InjureParams(Model):
    target: Id = actor(Character, _("Character"))
    injury: Injury = field(..., _("Injury"), public=True)


class InjureResult(Model):
    injury: Injury = field(public=True)


@resolver.action(_("Injure"), id="injure")
def injure(table: Table[Options], params: InjureParams) -> InjureResult:
    """Deal an injury with no roll: a fall, a fire. A player may only injure their own character."""
    return InjureResult(injury=wound(table, table.get(params.target, Character), params.injury))


@resolver.action(_("Move or strain"), id="exert")
def exert(table: Table[Options], params: ActorParams) -> None:
    """Move or make an effort with a major injury that is not stabilised, which costs 5 stamina."""
    character = table.get(params.actor, Character)
    if not character.bleeds_on_effort or character.down:
        raise Refused(gettext("Effort only costs stamina to someone standing with an open major injury."))
    bleed(table, character)
