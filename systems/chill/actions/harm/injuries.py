"""Dealing injuries, and bleeding from them."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.chill.actions.harm.death import IS_DYING, face_death
from systems.chill.actions.params import ActorParams
from systems.chill.options import Options
from systems.chill.rules.harm.injuries import (
    BLOOD_LOSS,
    INJURIES,
    THRESHOLDS,
    Bleeding,
    Condition,
    Injury,
)
from systems.chill.sheets.character import Character
from systems.chill.system import resolver
from systems.resolver import Id, Message, Model, Refused, Table, View, actor, field

INJURED = Message(
    "chill.injured",
    _("{name} takes a {injury}."),
    place="outcome",
    sentences={
        Injury.SUPERFICIAL: _("{name} takes a superficial injury."),
        Injury.MINOR: _("{name} takes a minor injury."),
        Injury.SERIOUS: _("{name} takes a serious injury."),
        Injury.MAJOR: _("{name} takes a major injury."),
        Injury.CRITICAL: _("{name} takes a critical injury."),
        Injury.LETHAL: _("{name} takes a lethal injury."),
    },
)
MOVED_UP = Message(
    "chill.moved_up", _("The box for {level} is already ticked, so the harm moves up a level."), place="working"
)
STAMINA_LOST = Message("chill.stamina_lost", _("Stamina drops by {points}, to {left}."), place="working")
BLEEDS = Message("chill.bleeds", _("{name} is losing blood."), place="told")
WILL_BLEED = Message(
    "chill.will_bleed",
    _("Until stabilised, {name} loses {loss} stamina every round."),
    formerly={"loss": 5},
    place="told",
    brief=_("The wound bleeds."),
)
WILL_TIRE = Message(
    "chill.will_tire",
    _("Until stabilised, {name} loses {loss} stamina with each move or effort."),
    formerly={"loss": 5},
    place="told",
    brief=_("The wound bleeds."),
)
PASSES_OUT = Message("chill.passes_out", _("{name} passes out."), place="outcome", tone="awful")
WILL_TAKE = Message("chill.will_take", _("{name} will take a {injury}."))
LAST_EFFORT = Message("chill.last_effort", _("This effort takes the last of their stamina: {name} will pass out."))

BLEEDING_MESSAGES = {Bleeding.ON_EFFORT: WILL_TIRE, Bleeding.EACH_ROUND: WILL_BLEED}
CONDITION_MESSAGES = {Condition.UNCONSCIOUS: PASSES_OUT, Condition.DYING: IS_DYING}


def deal_injury(table: Table[Options], victim: Character, injury: Injury) -> Injury:
    """Ticks the injury's box and takes its stamina. Returns the level taken, which is higher if that box was ticked."""
    taken, before = INJURIES.level_taken(injury, victim.injuries, table.options), victim.condition()
    if taken is not injury:
        table.say(MOVED_UP(level=injury), to=victim.readers())
    table.say(INJURED(name=victim, injury=taken))
    victim.injuries = INJURIES.with_ticked(taken, victim.injuries)
    if taken is Injury.LETHAL:
        face_death(table, victim)
        return taken
    if (bleeding := table.options[THRESHOLDS].bleeding_of(taken)) and not victim.dead:
        victim.stabilised = False
        table.say(BLEEDING_MESSAGES[bleeding](name=victim, loss=table.options[BLOOD_LOSS]), to=victim.readers())
    _take_stamina(table, victim, INJURIES.harm(taken, table.options).loss, before)
    return taken


def bleed(table: Table[Options], victim: Character) -> None:
    """Takes the stamina that an open injury costs, if there is any left."""
    if victim.current_stamina:
        table.say(BLEEDS(name=victim), to=victim.readers())
        _take_stamina(table, victim, table.options[BLOOD_LOSS], victim.condition())


def strain(table: Table[Options], character: Character) -> None:
    """An effort with an open major injury. One that takes the last stamina is still made."""
    if is_last_effort(character):
        table.warn(LAST_EFFORT(name=character))
    bleed(table, character)


def is_last_effort(character: Character) -> bool:
    return character.health.bleeds_on_effort and 0 < character.current_stamina <= character.house_rules[BLOOD_LOSS]


def _take_stamina(table: Table[Options], victim: Character, points: int, before: Condition) -> None:
    """Only those who read the sheet are told the figures. Everyone sees the victim fall."""
    victim.lose_stamina(points)
    table.say(STAMINA_LOST(points=points, left=victim.current_stamina), to=victim.readers())
    after = victim.condition()
    if after is not before and after in CONDITION_MESSAGES:
        table.say(CONDITION_MESSAGES[after](name=victim))


class InjureParams(Model):
    target: Id = actor(Character, _("Character"))
    injury: Injury = field(..., _("Injury"), public=True)


class InjureResult(Model):
    injury: Injury = field(public=True)


def preview_injury(view: View[Options], params: InjureParams) -> None:
    victim = view.get(params.target, Character)
    taken = INJURIES.level_taken(params.injury, victim.injuries, view.options)
    if taken is not params.injury:
        view.say(MOVED_UP(level=params.injury))
    view.say(WILL_TAKE(name=victim, injury=taken))


@resolver.action(_("Injure"), id="injure", preview=preview_injury)
def injure(table: Table[Options], params: InjureParams) -> InjureResult:
    """Deal an injury with no roll: a fall, a fire. A player may only injure their own character."""
    return InjureResult(injury=deal_injury(table, table.get(params.target, Character), params.injury))


@resolver.action(_("Move or strain"), id="exert")
def exert(table: Table[Options], params: ActorParams) -> None:
    """Move or make an effort with a major injury that is not stabilised, which costs stamina."""
    character = table.get(params.actor, Character)
    if not character.health.bleeds_on_effort or character.health.down:
        raise Refused(gettext("Effort only costs stamina to someone standing with an open major injury."))
    strain(table, character)
