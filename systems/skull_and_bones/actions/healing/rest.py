"""Getting better with time: rest, sleep and nursing."""

from django.utils.translation import gettext, ngettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Id, Message, Model, Refused, Table, View, Who, field, piece
from systems.skull_and_bones.actions.healing.first_aid import require_care_talent
from systems.skull_and_bones.actions.params import characters_field
from systems.skull_and_bones.actions.requirements import require_characters
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.harm.wounds import endurance_damage_after_rest
from systems.skull_and_bones.rules.hazards.privations import regained_by_sleep
from systems.skull_and_bones.rules.healing.rest import NURSED_RECOVERY_HOURS, RECOVERY_HOURS, rest_for
from systems.skull_and_bones.rules.traits import Attribute
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.system import resolver


def _recovers(points: int) -> str:
    if not points:
        return gettext("{name} recovers nothing this time.")
    return ngettext("{name} recovers {points} point.", "{name} recovers {points} points.", points)


RESTS = Message(
    "skull_and_bones.rests",
    lambda n: ngettext("{hours} hour of rest goes by for {names}.", "{hours} hours of rest go by for {names}.", n),
    counts="hours",
    place="told",
)
NURSED = Message("skull_and_bones.nursed", _("{name} tends the wounded."), place="told")
BEYOND_REST = Message("skull_and_bones.beyond_rest", _("{name} is beyond what rest can mend."), place="told")
REST_NEEDED = Message(
    "skull_and_bones.rest_needed",
    _("Attributes recover every {hours} h, or every {nursed} h with nursing. Shorter rests add up."),
)
RECOVERS = Message("skull_and_bones.recovers", _recovers, counts="points", place="told")


class RestParams(Model):
    targets: list[Id] = characters_field()
    hours: int = field(RECOVERY_HOURS.default, pgettext_lazy("skull_and_bones", "Hours"), ge=1, le=10_000, public=True)
    nurse: Id | None = piece(Character, _("Nursed by"), None, none=pgettext_lazy("skull_and_bones", "Nobody"))


def rest_preview(view: View[Options], params: RestParams) -> None:
    view.say(REST_NEEDED(hours=view.options[RECOVERY_HOURS], nursed=view.options[NURSED_RECOVERY_HOURS]))


@resolver.action(
    pgettext_lazy("skull_and_bones", "Rest"), id="rest", who=Who.GM, passes_turn=True, preview=rest_preview
)
def rest(table: Table[Options], params: RestParams) -> None:
    """Endurance returns by the hour, attributes by the day (half a day if nursed), or by the week if all are at 0."""
    characters, nurse = require_characters(table, params.targets), table.find(params.nurse, Character)
    resting = [each for each in characters if not each.down]
    if not resting:
        raise Refused(gettext("{name} is beyond what rest can mend.").format(name=characters[0].name), field="targets")
    table.say(RESTS(names=[each for each in resting if not each.head.hidden] or resting, hours=params.hours))
    if nurse:
        require_care_talent(nurse, "nurse")
        table.say(NURSED(name=nurse))
    for character in characters:
        if character.down:
            table.say(BEYOND_REST(name=character))
            continue
        before, wounded = character.points_left, bool(character.attributes.hurt or character.endurance.damage)
        _recover(character, params.hours, nursed=nurse is not None)
        if wounded:
            table.say(RECOVERS(name=character, points=character.points_left - before), to=character.readers())


def _recover(character: Character, hours: int, *, nursed: bool) -> None:
    character.endurance.damage = endurance_damage_after_rest(character.endurance.damage, hours, character.house_rules)
    _sleep(character, hours)
    if not any(character.privations[each].lost for each in character.privations.endured):
        _heal_attributes(character, hours, nursed=nursed)
    if not character.attributes.hurt:  # or sleep would later heal wounds that sleeplessness did not cause
        character.privations.sleeplessness.lost = 0


def _sleep(character: Character, hours: int) -> None:
    sleeplessness = character.privations.sleeplessness
    if most := regained_by_sleep(hours, character.house_rules):
        regained = min(sleeplessness.lost, most)
        sleeplessness.elapsed, sleeplessness.lost = 0, sleeplessness.lost - regained
        for _point in range(regained):
            if attribute := character.attributes.weakest_hurt:
                character.attributes[attribute].heal(1)


def _heal_attributes(character: Character, hours: int, *, nursed: bool) -> None:
    scores = [character.attributes[attribute] for attribute in Attribute]
    points, character.hours_rested = rest_for(
        character.hours_rested + hours,
        character.house_rules,
        deepest_wound=max(score.rating - score.left for score in scores),
        all_at_zero=not character.attributes.left,
        nursed=nursed,
    )
    if points:
        for score in scores:
            score.heal(points)
