"""Injuries, bleeding, death, and the rescue that costs every light token."""

from __future__ import annotations

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.chill import tracks
from systems.chill.character import Character, Condition
from systems.chill.system import Options, resolver
from systems.chill.tokens import Side, pool
from systems.chill.tracks import Injury
from systems.resolver import Choice, Decision, Id, Message, Model, Refused, Table, Waiting, actor, field, piece

INJURED = Message("chill.injured", _("{name} is hurt: {injury}."))
MOVED_UP = Message("chill.moved_up", _("The box for {level} is already ticked, so it moves up."))
STAMINA_LOST = Message("chill.stamina_lost", _("Stamina −{points}, down to {left}."))
BLEEDS = Message("chill.bleeds", _("{name} is losing blood."))
WILL_BLEED = Message("chill.will_bleed", _("Until stabilised, {name} loses 5 stamina every round."))
WILL_TIRE = Message("chill.will_tire", _("Until stabilised, {name} loses 5 stamina with each move or effort."))
PASSES_OUT = Message("chill.passes_out", _("{name} passes out."))
IS_DYING = Message("chill.is_dying", _("{name} is dying, and needs first aid before the scene ends."))
DIES = Message("chill.dies", _("{name} dies."))
AT_DEATHS_DOOR = Message("chill.at_deaths_door", _("{name} will die, unless every light token is turned."))
TURN_THEM_ALL = Message("chill.turn_them_all", _("Turn every light token ({count}) and live"))
RESCUED = Message("chill.rescued", _("Every light token turns dark, and {name} is still alive."))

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


def face_death(table: Table[Options], victim: Character) -> None:
    if victim.dead or any(chance.victim == victim.id for chance in table.all(LastChance)):
        return
    chance = LastChance(victim=victim.id, about=[victim.id], audience=victim.known_to().stored())
    chance.proceed(table)
    if not victim.dead:
        table.say(AT_DEATHS_DOOR(name=victim))


class Fate(Model):
    dead: bool = field(public=True)


@resolver.kind("last_chance", _("Last chance"))
class LastChance(Waiting):
    victim: str = ""

    def decisions(self, table: Table[Options]) -> list[Decision]:
        victim, light = table.get(self.victim, Character), pool(table).light
        # Once offered, it stays even if the light is spent elsewhere: nobody dies without a word.
        if victim.npc or not victim.dying or not (light or self.id):
            return []
        choice = Choice(TURN_THEM_ALL(count=light), "chill.rescue", {"roll": self.id})
        return [Decision("rescue", victim, AT_DEATHS_DOOR(name=victim), [choice], _("Accept death"), essential=True)]

    def standing(self, table: Table[Options]) -> Fate:
        return Fate(dead=table.get(self.victim, Character).dead)

    def settle(self, table: Table[Options]) -> Fate:
        victim = table.get(self.victim, Character)
        if victim.dying:
            victim.dead = True
            table.say(DIES(name=victim))
        return self.standing(table)


class RescueParams(Model):
    roll: Id = piece(LastChance, _("Last chance"))


@resolver.action(_("Save a life"))
def rescue(table: Table[Options], params: RescueParams) -> Fate:
    """Turn every light token to save an envoy from death. It takes at least one, and no box can stand in."""
    chance = table.get(params.roll, LastChance)
    chance.require(table, "rescue")
    victim, tokens = table.get(chance.victim, Character), pool(table)
    if not tokens.light:
        raise Refused(gettext("No light token is left."))
    while tokens.turn(Side.LIGHT):
        pass
    table.say(RESCUED(name=victim))
    if Injury.LETHAL in victim.injuries:
        victim.injuries = tracks.in_order({*victim.injuries, Injury.CRITICAL} - {Injury.LETHAL})
        victim.lose_stamina(victim.current_stamina)
        victim.stabilised = False
        table.say(IS_DYING(name=victim))
    else:  # saved from bleeding to death as the scene ended
        victim.stabilised = True
    table.remove(chance)
    return chance.standing(table)


class InjureParams(Model):
    target: Id = actor(Character, _("Character"))
    injury: Injury = field(..., _("Injury"), public=True)


class InjureResult(Model):
    injury: Injury = field(public=True)


@resolver.action(_("Injure"))
def injure(table: Table[Options], params: InjureParams) -> InjureResult:
    """Deal an injury with no roll: a fall, a fire. A player may only injure their own character."""
    return InjureResult(injury=wound(table, table.get(params.target, Character), params.injury))


class ExertParams(Model):
    actor: Id = actor(Character, _("Character"))


@resolver.action(_("Move or strain"))
def exert(table: Table[Options], params: ExertParams) -> None:
    """Move or make an effort with a major injury that is not stabilised, which costs 5 stamina."""
    character = table.get(params.actor, Character)
    if not character.bleeds_on_effort or character.down:
        raise Refused(gettext("Effort only costs stamina to someone standing with an open major injury."))
    bleed(table, character)
