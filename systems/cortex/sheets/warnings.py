"""Values that a sheet may hold, but that are outside the game's usual range."""

from django.utils.translation import gettext

from systems.cortex.options import Options
from systems.cortex.rules.dice import StepDie
from systems.cortex.rules.skills import SKILLS
from systems.cortex.rules.traits import BEST_GENERAL_SKILL, LEAST_SPECIALITY
from systems.cortex.sheets.rows import SkillRow


def skill_warning(row: SkillRow, options: Options) -> str | None:
    skills, best, least = options[SKILLS], options[BEST_GENERAL_SKILL].die, options[LEAST_SPECIALITY].die
    die, is_general = StepDie.parse(row.die), skills.is_general(row.name)
    if is_general and die > best:
        text = gettext("{name} is {die}: general skills stop at {best}.")
        return text.format(name=skills.label(row.name), die=die, best=best)
    if skills.general_of(row.name, row.speciality_of) and not is_general and die < least:
        text = gettext("{name} is {die}: specialities start at {least}.")
        return text.format(name=skills.label(row.name), die=die, least=least)
    return None
