"""What a table's house rules make of the rows that a hand edit gives."""

from collections.abc import Collection, Iterable, Sequence

from django.utils.translation import gettext

from systems.cortex.options import Options
from systems.cortex.rules.skills import SKILLS
from systems.cortex.rules.traits import LEAST_SPECIALITY, USUAL_QUIRK_STEPS
from systems.cortex.sheets.rows import Quirk, SkillRow
from systems.resolver import Invalid


def fill_in_usual_figures(skills: Iterable[SkillRow], quirks: Iterable[Quirk], options: Options) -> None:
    """For the rows that were given without one."""
    for row in skills:
        if "die" not in row.model_fields_set:
            row.die = options[LEAST_SPECIALITY].value
    for quirk in quirks:
        if "steps" not in quirk.model_fields_set:
            quirk.steps = options[USUAL_QUIRK_STEPS]


def key_general_skills(rows: Sequence[SkillRow], held: Collection[str | None], options: Options) -> None:
    """Stores each `speciality_of` by its key. One that is not on the list is refused, unless the sheet `held` it."""
    skills = options[SKILLS]
    for place, row in enumerate(rows):
        if not row.speciality_of or row.speciality_of in held:
            continue
        general = skills.find(row.speciality_of)
        if general is None or general.speciality_of:
            text = gettext("“{name}” is not one of this table's general skills.")
            raise Invalid(text.format(name=row.speciality_of), field=f"skills.{place}.speciality_of")
        row.speciality_of = str(general.key)
