"""Death, and the rescue that costs every light token."""

from __future__ import annotations

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.chill import tracks
from systems.chill.character import Character
from systems.chill.system import Options, resolver
from systems.chill.tokens import Side, pool
from systems.chill.tracks import Injury
from systems.resolver import Choice, Decision, Id, Message, Model, Refused, Table, Waiting, field, piece

IS_DYING = Message("chill.is_dying", _("{name} is dying, and needs first aid before the scene ends."))
DIES = Message("chill.dies", _("{name} dies."))
AT_DEATHS_DOOR = Message("chill.at_deaths_door", _("{name} will die, unless every light token is turned."))
TURN_THEM_ALL = Message("chill.turn_them_all", _("Turn every light token ({count}) and live"))
RESCUED = Message("chill.rescued", _("Every light token turns dark, and {name} is still alive."))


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


@resolver.action(_("Save a life"), id="rescue")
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
