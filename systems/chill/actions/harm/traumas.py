"""Dealing traumas, and collapse."""

from django.utils.translation import gettext_lazy as _

from systems.chill.options import Options
from systems.chill.rules.harm.traumas import TRAUMAS, Trauma, extra_box
from systems.chill.sheets.character import Character
from systems.chill.system import resolver
from systems.resolver import Id, Message, Model, Table, actor, field

SUFFERS = Message(
    "chill.suffers",
    _("{name} suffers a {trauma}."),
    place="outcome",
    sentences={
        Trauma.SHAKEN: _("{name} is shaken."),
        Trauma.MINOR: _("{name} suffers a minor trauma."),
        Trauma.SERIOUS: _("{name} suffers a serious trauma."),
        Trauma.MAJOR: _("{name} suffers a major trauma."),
        Trauma.TRAUMATISED: _("{name} is traumatised."),
    },
)
MOVED_UP = Message(
    "chill.trauma_moved_up", _("The box for {level} is already ticked, so the harm moves up a level."), place="working"
)
WILLPOWER_LOST = Message("chill.willpower_lost", _("Willpower drops by {points}, to {left}."), place="working")
ONE_MORE_BOX = Message("chill.one_more_box", _("Already collapsed, {name} ticks the next box too."), place="working")
COLLAPSES = Message("chill.collapses", _("{name} collapses."), place="outcome", tone="awful")


def deal_trauma(table: Table[Options], victim: Character, trauma: Trauma, *, with_extra_box: bool = False) -> Trauma:
    """Ticks the trauma's box and takes its willpower. Returns the level taken, higher if that box was ticked."""
    taken, was_collapsed = TRAUMAS.level_taken(trauma, victim.traumas, table.options), victim.collapsed
    if taken is not trauma:
        table.say(MOVED_UP(level=trauma), to=victim.readers())
    _suffer(table, victim, taken)
    if with_extra_box and (box := extra_box(taken, victim.traumas)):
        table.say(ONE_MORE_BOX(name=victim))
        _suffer(table, victim, box)
    if victim.collapsed and not was_collapsed:
        table.say(COLLAPSES(name=victim))
    return taken


def _suffer(table: Table[Options], victim: Character, trauma: Trauma) -> None:
    loss = TRAUMAS.harm(trauma, table.options).loss
    victim.traumas = TRAUMAS.with_ticked(trauma, victim.traumas)
    victim.lose_willpower(loss)
    table.say(SUFFERS(name=victim, trauma=trauma))
    table.say(WILLPOWER_LOST(points=loss, left=victim.current_willpower), to=victim.readers())


class TraumatiseParams(Model):
    target: Id = actor(Character, _("Character"))
    trauma: Trauma = field(..., _("Trauma"), public=True)


class TraumatiseResult(Model):
    trauma: Trauma = field(public=True)


@resolver.action(_("Traumatise"), id="traumatise")
def traumatise(table: Table[Options], params: TraumatiseParams) -> TraumatiseResult:
    """Deal a trauma with no resolve test. A player may only deal one to their own character."""
    return TraumatiseResult(trauma=deal_trauma(table, table.get(params.target, Character), params.trauma))
