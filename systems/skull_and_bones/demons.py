"""Demons: their two forms, their sight, and what the night does for them."""

from __future__ import annotations

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import EVERYONE, Audience, Id, Message, Model, Moment, Refused, Sheet, Table, Who, field, piece
from systems.skull_and_bones.character import ActorParams, Character, require_able
from systems.skull_and_bones.fight import Fight, take_the_action
from systems.skull_and_bones.moves import usual_weapon
from systems.skull_and_bones.recovery import most_hurt
from systems.skull_and_bones.system import Options, resolver
from systems.skull_and_bones.traits import Attribute, Colour
from systems.skull_and_bones.wounds import land_wounds

SHEDS_DISGUISE = Message("skull_and_bones.sheds_disguise", _("{before} was a disguise. Here is {name}."))
TAKES_DISGUISE = Message("skull_and_bones.takes_disguise", _("{before} takes the shape of {name}."))
TRAPPINGS = Message("skull_and_bones.trappings", _("Its possessions appear with it: {things}."))
SEES = Message("skull_and_bones.sees", _("{name} looks at {target}. White Animus: {white}. Black Animus: {black}."))
SEES_NOTHING = Message("skull_and_bones.sees_nothing", _("{name} looks at {target}, and sees only a mask."))
SUNSET = Message("skull_and_bones.sunset", _("The sun sets."))
SUNRISE = Message("skull_and_bones.sunrise", _("The sun rises."))
MADE_WHOLE = Message("skull_and_bones.made_whole", _("Every wound of {name} closes."))
REGENERATES = Message("skull_and_bones.regenerates", _("{name} regenerates a point: {attribute}."))


@resolver.kind("sky", pgettext_lazy("skull_and_bones", "Sky"))
class Sky(Sheet):
    single = True
    rules_only = True

    night: bool = False

    def readers(self) -> Audience:
        return EVERYONE


@resolver.on(Moment.SETUP)
def raise_the_sky(table: Table[Options]) -> None:
    if table.one(Sky) is None:
        table.add(Sky())


def regenerate(table: Table[Options], character: Character) -> None:
    if not (character.is_demon and (sky := table.one(Sky)) and sky.night):
        return
    land_wounds(table, [character.id])
    if not character.dead and (attribute := most_hurt(character)):
        character.attributes[attribute].mend()
        table.say(REGENERATES(name=character, attribute=attribute), to=character.readers())


class SkyParams(Model):
    night: bool = field(True, _("It is night"), public=True)


@resolver.action(_("Sunset or sunrise"), id="turn_sky", who=Who.GM)
def turn_sky(table: Table[Options], params: SkyParams) -> None:
    """At sunset every demon is made whole, and until sunrise each regains a point with every action."""
    sky = table.one(Sky) or table.add(Sky())
    if sky.night == params.night:
        raise Refused(gettext("It is already night.") if sky.night else gettext("It is already day."))
    sky.night = params.night
    table.say(SUNSET() if sky.night else SUNRISE())
    demons = [each for each in table.all(Character) if sky.night and each.is_demon and not each.dead]
    land_wounds(table, [each.id for each in demons])
    for demon in demons:
        if not demon.dead and (demon.attributes.hurt or demon.endurance.damage):
            for track in (demon.endurance, *(demon.attributes[attribute] for attribute in Attribute)):
                track.damage = 0
            table.say(MADE_WHOLE(name=demon), to=demon.in_the_know())


def _demon(table: Table[Options], params: ActorParams) -> Character:
    demon = table.get(params.actor, Character)
    if not demon.is_demon:
        raise Refused(gettext("Only a demon can do this."))
    require_able(table, demon)
    return demon


@resolver.action(_("Change form"), id="change_form")
def change_form(table: Table[Options], params: ActorParams) -> None:
    """Shed the human form in an instant, or take an action to put it on. The piece takes its other name."""
    demon = _demon(table, params)
    if not demon.disguised:
        take_the_action(table, demon)
    before, demon.disguised = demon.name, not demon.disguised
    if fight := Fight.of(table, demon):
        fight.fighter(demon).last.weapon = usual_weapon(demon)
    if other := demon.other_name.strip()[:100]:
        demon.head.name, demon.other_name = other, before
    table.say((TAKES_DISGUISE if demon.disguised else SHEDS_DISGUISE)(before=before, name=demon))
    if demon.trappings and not demon.disguised:
        table.say(TRAPPINGS(things=[each.name for each in demon.trappings]), to=demon.readers())


class SightParams(ActorParams):
    target: Id = piece(Character, pgettext_lazy("skull_and_bones", "Target"))


class Sight(Model):
    white: int | None
    black: int | None


@resolver.action(_("See Animus"), id="see_animus")
def see_animus(table: Table[Options], params: SightParams) -> Sight:
    """A demon reads someone's Animus, unless they wear the mask. Only those who play the demon are told."""
    demon, target = _demon(table, params), table.get(params.target, Character)
    table.audience = demon.controllers()
    if target.masked:
        table.say(SEES_NOTHING(name=demon, target=target))
        return Sight(white=None, black=None)
    table.say(SEES(name=demon, target=target, white=target.animus(Colour.WHITE), black=target.black_animus))
    return Sight(white=target.animus(Colour.WHITE), black=target.black_animus)
