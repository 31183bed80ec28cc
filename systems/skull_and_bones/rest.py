"""Getting better with time: rest, sleep and nursing."""

from __future__ import annotations

from collections.abc import Sequence

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import (
    Draft,
    Id,
    Message,
    Model,
    Option,
    Refused,
    Table,
    View,
    Who,
    field,
    listed,
    piece,
)
from systems.skull_and_bones.animus import chosen, the_party
from systems.skull_and_bones.character import Character
from systems.skull_and_bones.recovery import care_talent, most_hurt
from systems.skull_and_bones.system import Options, resolver
from systems.skull_and_bones.traits import Attribute

RESTS = Message("skull_and_bones.rests", _("{names}: {hours} h of rest."))
NURSED = Message("skull_and_bones.nursed", _("They are nursed by {name}."))
RECOVERS = Message("skull_and_bones.recovers", _("{name} recovers points: {points}."))

HALF_DAY, DAY, WEEK = 12, 24, 168
SHORTEST_SLEEP = 3


def _sleep(character: Character, hours: int) -> None:
    """Three hours give back one point lost to sleeplessness, and each further hour another."""
    fatigue = character.privations.sleeplessness
    if hours >= SHORTEST_SLEEP:
        regained = min(fatigue.lost, hours - SHORTEST_SLEEP + 1)
        fatigue.elapsed, fatigue.lost = 0, fatigue.lost - regained
        for _point in range(regained):
            if attribute := most_hurt(character):
                character.attributes[attribute].mend()


def _heal(character: Character, hours: int, *, nursed: bool) -> None:
    hours += character.hours_rested
    while character.attributes.hurt:
        period = WEEK if not character.attributes.left else HALF_DAY if nursed else DAY
        if hours < period:
            break
        hours -= period
        for attribute in Attribute:
            character.attributes[attribute].mend()
    character.hours_rested = hours if character.attributes.hurt else 0


LENGTHS = (
    Option(1, pgettext_lazy("skull_and_bones", "An hour")),
    Option(8, pgettext_lazy("skull_and_bones", "A night")),
    Option(HALF_DAY, pgettext_lazy("skull_and_bones", "Half a day")),
    Option(DAY, pgettext_lazy("skull_and_bones", "A day")),
    Option(WEEK, pgettext_lazy("skull_and_bones", "A week")),
)


def _nurses(view: View[Options], draft: Draft) -> Sequence[Option]:
    able = [each for each in view.all(Character) if not (each.offered or each.down)]
    return listed(each for each in able if any(talent.heals for talent in each.talents))


class RestParams(Model):
    targets: list[Id] = piece(Character, pgettext_lazy("skull_and_bones", "Characters"), suggest=the_party)
    hours: int = field(DAY, pgettext_lazy("skull_and_bones", "Hours"), ge=1, le=10_000, chips=LENGTHS, public=True)
    nurse: Id | None = piece(
        Character, _("Nursed by"), None, none=pgettext_lazy("skull_and_bones", "Nobody"), choices=_nurses
    )


@resolver.action(pgettext_lazy("skull_and_bones", "Rest"), id="rest", who=Who.GM, passes_turn=True)
def rest(table: Table[Options], params: RestParams) -> None:
    """Endurance returns by the hour, attributes by the day (half a day if nursed), or by the week if all are at 0."""
    characters, nurse = chosen(table, params.targets), table.find(params.nurse, Character)
    table.say(RESTS(names=[each for each in characters if not each.head.hidden] or characters, hours=params.hours))
    if nurse:
        care_talent(nurse, "nurse")
        table.say(NURSED(name=nurse))
    for character in characters:
        if character.down:
            raise Refused(gettext("{name} is beyond what rest can mend.").format(name=character.name), field="targets")
        before = character.attributes.left + character.endurance.left
        character.endurance.damage = max(0, character.endurance.damage - params.hours)
        _sleep(character, params.hours)
        if not any(character.privations[want].lost for want in character.privations.endured):
            _heal(character, params.hours, nursed=nurse is not None)
        if not character.attributes.hurt:  # or sleep would later mend wounds that were never its doing
            character.privations.sleeplessness.lost = 0
        points = character.attributes.left + character.endurance.left - before
        table.say(RECOVERS(name=character, points=points), to=character.readers())
