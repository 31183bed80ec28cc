"""Thirst, hunger, sleeplessness and suffocation."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Draft, Id, Invalid, Message, Model, Option, Table, View, Who, field, number_chips, piece
from systems.skull_and_bones.animus import chosen, the_party
from systems.skull_and_bones.character import Character
from systems.skull_and_bones.checks import Check
from systems.skull_and_bones.pools import Pool
from systems.skull_and_bones.recovery import give_back_a_point
from systems.skull_and_bones.sheet_parts import Want
from systems.skull_and_bones.system import Options, resolver
from systems.skull_and_bones.traits import Attribute
from systems.skull_and_bones.wounds import inflict

GOES_WITHOUT = Message("skull_and_bones.goes_without", _("{name} endures {want}. Damage: {points}."))
FIGHTS_SLEEP = Message("skull_and_bones.fights_sleep", _("{name} struggles against a first sleepless night."))
RELIEVED = Message("skull_and_bones.relieved", _("{name} no longer endures {want}."))


class Toll(NamedTuple):
    grace: int
    interval: int

    def after(self, elapsed: int) -> int:
        return max(0, elapsed - self.grace) // self.interval


TOLLS = {
    Want.THIRST: Toll(24, 12),
    Want.HUNGER: Toll(48, 24),
    Want.SLEEPLESSNESS: Toll(0, 1),
    Want.SUFFOCATION: Toll(60, 15),
}
"""In hours, but in nights for sleeplessness and in seconds for suffocation."""


def _suffer(table: Table[Options], character: Character, want: Want, points: int) -> None:
    character.privations[want].lost += points
    table.say(GOES_WITHOUT(name=character, want=want, points=points))
    inflict(table, character, points, treatable=False)


@resolver.kind("vigil", Want.SLEEPLESSNESS.label)
class Vigil(Check):
    def land(self, table: Table[Options], character: Character) -> None:
        if not self.succeeded:
            _suffer(table, character, Want.SLEEPLESSNESS, 1)


def _durations(view: View[Options], draft: Draft) -> Sequence[Option]:
    if draft.get("want") == Want.SLEEPLESSNESS:
        return number_chips(1, 2, 3)
    if draft.get("want") == Want.SUFFOCATION:
        return [Option(seconds, f"{seconds} s") for seconds in (15, 30, 60, 90, 120)]
    return [Option(hours, f"{hours} h") for hours in (12, 24, 36, 48, 72, 96)]


class DepriveParams(Model):
    targets: list[Id] = piece(Character, pgettext_lazy("skull_and_bones", "Characters"), suggest=the_party)
    want: Want = field(..., pgettext_lazy("skull_and_bones", "Privation"), public=True)
    duration: int = field(
        ...,
        _("For how much longer"),
        help=_("Hours of thirst or hunger, nights without sleep, or seconds without air."),
        ge=1,
        le=10_000,
        choices=_durations,
        public=True,
    )


@resolver.action(pgettext_lazy("skull_and_bones", "Privation"), id="deprive", who=Who.GM)
def deprive(table: Table[Options], params: DepriveParams) -> None:
    """Add to the time spent without water, food, sleep or air. A reactive test can cancel the first sleepless night."""
    want, toll = params.want, TOLLS[params.want]
    for character in chosen(table, params.targets):
        privation = character.privations[want]
        first_night = want is Want.SLEEPLESSNESS and not privation.elapsed
        points = toll.after(privation.elapsed + params.duration) - toll.after(privation.elapsed) - first_night
        privation.elapsed += params.duration
        if character.is_demon and want is not Want.SLEEPLESSNESS:
            privation.elapsed = 0
            table.say(GOES_WITHOUT(name=character, want=want, points=0), to=character.in_the_know())
            continue
        if first_night:
            table.say(FIGHTS_SLEEP(name=character))
            vigil = Vigil(
                difficulty=table.options.difficulties.average, audience=(table.audience & character.known_to()).stored()
            )
            vigil.throw(table, Pool(actor=character.id, attribute=Attribute.REACTIVE)).proceed(table)
        if points or not first_night:
            _suffer(table, character, want, points)


class RelieveParams(Model):
    targets: list[Id] = piece(Character, pgettext_lazy("skull_and_bones", "Characters"), suggest=the_party)
    want: Want = field(
        ...,
        pgettext_lazy("skull_and_bones", "Privation"),
        public=True,
        choices=lambda view, draft: [Option(each.value, each.label) for each in Want if each is not Want.SLEEPLESSNESS],
    )


@resolver.action(_("Drink, eat or breathe"), id="relieve", who=Who.GM, passes_turn=True)
def relieve(table: Table[Options], params: RelieveParams) -> None:
    """End a privation, which gives back one of the points it took. After suffocation, first aid can give a second."""
    if params.want is Want.SLEEPLESSNESS:
        raise Invalid(gettext("Only rest ends sleeplessness."), field="want")
    for character in chosen(table, params.targets):
        privation = character.privations[params.want]
        lost, privation.lost, privation.elapsed = privation.lost, 0, 0
        table.say(RELIEVED(name=character, want=params.want))
        if lost and not character.dead:
            character.aided &= params.want is not Want.SUFFOCATION
            give_back_a_point(table, character)
