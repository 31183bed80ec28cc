"""Values that a sheet may hold, but that are outside the game's usual range."""

from django.utils.translation import gettext

from systems.cortex.rules.dice import StepDie
from systems.cortex.rules.traits import BEST_GENERAL_SKILL, LEAST_SPECIALITY, Skill, known_skill
from systems.cortex.sheets.rows import SkillRow


def skill_warning(row: SkillRow) -> str | None:
    die, is_general = StepDie.parse(row.die), isinstance(known_skill(row.name), Skill)
    if is_general and die > BEST_GENERAL_SKILL:
        text = gettext("{name} is {die}: general skills stop at {best}.")
        return text.format(name=row.label, die=die, best=BEST_GENERAL_SKILL)
    if row.general and not is_general and die < LEAST_SPECIALITY:
        text = gettext("{name} is {die}: specialities start at {least}.")
        return text.format(name=row.label, die=die, least=LEAST_SPECIALITY)
    return None
