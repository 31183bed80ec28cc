"""Changing a sheet's dice, one step at a time."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.cortex.actions.params import ActorParams
from systems.cortex.options import Options
from systems.cortex.rules.dice import MAX_RANK, StepDie
from systems.cortex.rules.skills import label_of
from systems.cortex.rules.traits import Attribute
from systems.cortex.sheets.character import Character
from systems.cortex.sheets.rows import SkillRow
from systems.cortex.system import resolver
from systems.resolver import Message, Name, Refused, Table, field

STEPPED_TO = Message("cortex.stepped_to", _("{name} · {trait}: {before} → {after}"), place="quiet")


class StepDieParams(ActorParams):
    trait: Name = field(..., _("Attribute or skill"))
    by: int = field(1, pgettext_lazy("cortex", "Steps"), ge=-MAX_RANK, le=MAX_RANK)


@resolver.action(_("Step a die"), id="step_die", by_hand=True)
def step_die(table: Table[Options], params: StepDieParams) -> None:
    """Raise or lower an attribute or a skill on the sheet. A skill is learned at d2, and forgotten below it."""
    character = table.get(params.actor, Character)
    attribute, row = Attribute.named(params.trait), character.skill_row(params.trait)
    before = character.attributes[attribute] if attribute else StepDie.parse(row.die) if row else StepDie()
    die = before.stepped(params.by)
    if die.rank > MAX_RANK or die == before or (attribute and not die):
        raise Refused(gettext("This die can go no further."))
    if attribute:
        setattr(character.attributes, attribute, str(die))
        character.check_edit(table)
    elif row is None:
        listed = character.skill_list.find(params.trait)  # stored under its first name, which outlasts any renaming
        character.skills.append(SkillRow(name=str(label_of(listed.key)) if listed else params.trait, die=str(die)))
    elif die:
        row.die = str(die)
    else:
        character.skills.remove(row)
    table.say(
        STEPPED_TO(
            name=character,
            trait=attribute or character.skill_list.name(params.trait),
            before=str(before),
            after=str(die),
        ),
        to=character.readers(),
    )
