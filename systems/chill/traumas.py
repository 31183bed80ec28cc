"""Traumas and collapse."""

from django.utils.translation import gettext_lazy as _

from systems.chill import tracks
from systems.chill.character import Character
from systems.chill.system import Options, resolver
from systems.chill.tracks import Trauma
from systems.resolver import Id, Message, Model, Table, actor, field

SUFFERS = Message("chill.suffers", _("{name} is marked: {trauma}."))
TRAUMA_MOVED_UP = Message("chill.trauma_moved_up", _("The box for {level} is already ticked, so it moves up."))
WILLPOWER_LOST = Message("chill.willpower_lost", _("Willpower −{points}, down to {left}."))
ONE_MORE_BOX = Message("chill.one_more_box", _("Already collapsed, {name} ticks the next box too."))
COLLAPSES = Message("chill.collapses", _("{name} collapses."))


def scar(table: Table[Options], victim: Character, trauma: Trauma, *, twice: bool = False) -> Trauma:
    """Lands a trauma, and returns the level that it really took. With `twice`, the next free box is ticked too."""
    landed, was_collapsed = tracks.landing(trauma, victim.traumas, table.options), victim.collapsed
    if landed is not trauma:
        table.say(TRAUMA_MOVED_UP(level=trauma), to=victim.readers())
    _mark(table, victim, landed)
    if twice and (box := tracks.next_free(landed, [landed, *victim.traumas])):
        table.say(ONE_MORE_BOX(name=victim))
        _mark(table, victim, box)
    if victim.collapsed and not was_collapsed:
        table.say(COLLAPSES(name=victim))
    return landed


def _mark(table: Table[Options], victim: Character, trauma: Trauma) -> None:
    if tracks.has_box(trauma):
        victim.traumas = tracks.in_order([*victim.traumas, trauma])
    victim.lose_willpower(tracks.points(trauma))
    table.say(SUFFERS(name=victim, trauma=trauma))
    table.say(WILLPOWER_LOST(points=tracks.points(trauma), left=victim.current_willpower), to=victim.readers())


class TraumatiseParams(Model):
    target: Id = actor(Character, _("Character"))
    trauma: Trauma = field(..., _("Trauma"), public=True)


class TraumatiseResult(Model):
    trauma: Trauma = field(public=True)


@resolver.action(_("Traumatise"), id="traumatise")
def traumatise(table: Table[Options], params: TraumatiseParams) -> TraumatiseResult:
    """Deal a trauma with no resolve test. A player may only deal one to their own character."""
    return TraumatiseResult(trauma=scar(table, table.get(params.target, Character), params.trauma))
