"""Demons: their two forms, their sight, and what the night does for them."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Id, Message, Model, Refused, Table, Who, field, piece
from systems.skull_and_bones.actions.harm.wounds import land_wounds
from systems.skull_and_bones.actions.params import ActorParams
from systems.skull_and_bones.actions.requirements import require_able, take_the_action
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.demons import change_of_form_takes_an_action, regenerated_points
from systems.skull_and_bones.rules.traits import Colour
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.fight import Fight
from systems.skull_and_bones.sheets.sky import Sky
from systems.skull_and_bones.system import resolver

SHEDS_DISGUISE = Message("skull_and_bones.sheds_disguise", _("{before} was a disguise. Here is {name}."), place="told")
TAKES_DISGUISE = Message("skull_and_bones.takes_disguise", _("{before} takes the shape of {name}."), place="told")
SHOWS_ITSELF = Message("skull_and_bones.shows_itself", _("{name} sheds its human form."), place="told")
LOOKS_HUMAN = Message("skull_and_bones.looks_human", _("{name} takes human form."), place="told")
TRAPPINGS = Message("skull_and_bones.trappings", _("Its possessions appear with it: {things}."), place="told")
SEES = Message(
    "skull_and_bones.sees",
    _("{name} looks at {target}, and sees {white} white Animus and {black} black."),
    place="told",
)
SEES_NOTHING = Message(
    "skull_and_bones.sees_nothing", _("{name} looks at {target}, and sees only a mask."), place="told"
)
SUNSET = Message("skull_and_bones.sunset", _("The sun sets."), place="told")
SUNRISE = Message("skull_and_bones.sunrise", _("The sun rises."), place="told")
MADE_WHOLE = Message("skull_and_bones.made_whole", _("{name} is healed of every wound."), place="told")
REGENERATES = Message("skull_and_bones.regenerates", _("{name} regenerates a point of {attribute}."), place="working")

_LONGEST_NAME = 100


def regenerate(table: Table[Options], character: Character) -> None:
    """At the end of an action."""
    sky = table.one(Sky)
    for _point in range(regenerated_points(character.nature, table.options, night=bool(sky and sky.night))):
        land_wounds(table, [character.id])
        if not character.dead and (attribute := character.attributes.weakest_hurt):
            character.attributes[attribute].heal(1)
            table.say(REGENERATES(name=character, attribute=attribute), to=character.readers())


class TurnSkyParams(Model):
    night: bool = field(True, _("It is night"), public=True)


@resolver.action(_("Sunset or sunrise"), id="turn_sky", who=Who.GM, passes_turn=True)
def turn_sky(table: Table[Options], params: TurnSkyParams) -> None:
    """At sunset every demon is made whole, and until sunrise each regains a point with every action."""
    sky = table.one(Sky) or table.add(Sky())
    if sky.night == params.night:
        raise Refused(gettext("It is already night.") if sky.night else gettext("It is already day."))
    sky.night = params.night
    table.say(SUNSET() if sky.night else SUNRISE())
    if sky.night:
        _make_demons_whole(table)


def _make_demons_whole(table: Table[Options]) -> None:
    for demon in table.all(Character):
        if demon.is_demon and not demon.dead and (demon.attributes.hurt or demon.endurance.damage):
            demon.clear_damage()
            table.say(MADE_WHOLE(name=demon), to=demon.aware_of_its_nature())


def _acting_demon(table: Table[Options], params: ActorParams) -> Character:
    demon = table.get(params.actor, Character)
    if not demon.is_demon:
        raise Refused(gettext("Only a demon can do this."))
    require_able(table, demon)
    return demon


@resolver.action(_("Change form"), id="change_form")
def change_form(table: Table[Options], params: ActorParams) -> None:
    """Shed the human form in an instant, or take an action to put it on. The piece takes its other name."""
    demon = _acting_demon(table, params)
    if change_of_form_takes_an_action(disguised=demon.disguised):
        take_the_action(table, demon)
    before, demon.disguised = demon.name, not demon.disguised
    if fight := Fight.of(table, demon):
        fight.fighter(demon).last.weapon = demon.usual_weapon()
    if other := demon.other_name.strip()[:_LONGEST_NAME]:
        demon.head.name, demon.other_name = other, before
        table.say((TAKES_DISGUISE if demon.disguised else SHEDS_DISGUISE)(before=before, name=demon))
    else:
        table.say((LOOKS_HUMAN if demon.disguised else SHOWS_ITSELF)(name=demon))
    if demon.trappings and not demon.disguised:
        table.say(TRAPPINGS(things=[each.name for each in demon.trappings]), to=demon.readers())


class SeeAnimusParams(ActorParams):
    target: Id = piece(Character, pgettext_lazy("skull_and_bones", "Target"))


class SeeAnimusResult(Model):
    white: int | None
    black: int | None


@resolver.action(_("See Animus"), id="see_animus", reveals=True, leaves_waiting=True)
def see_animus(table: Table[Options], params: SeeAnimusParams) -> SeeAnimusResult:
    """A demon reads someone's Animus, unless they wear the mask. Only those who play the demon are told."""
    demon, target = _acting_demon(table, params), table.get(params.target, Character)
    table.secrecy.show_to(demon.controllers())
    if target.masked:
        table.say(SEES_NOTHING(name=demon, target=target))
        return SeeAnimusResult(white=None, black=None)
    white, black = target.animus(Colour.WHITE), target.animus(Colour.BLACK)
    table.say(SEES(name=demon, target=target, white=white, black=black))
    return SeeAnimusResult(white=white, black=black)
