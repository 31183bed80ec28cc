"""The dice and the skills that forms offer: on a sheet, in the house rules and in the odds workshop."""

from systems.cortex.content.workshop import RollBuild
from systems.cortex.options import Options
from systems.cortex.rules.dice import MAX_RANK, STEPS_PER_DIE, StepDie
from systems.cortex.rules.traits import Attribute, Skill, known_skill, skill_key
from systems.cortex.sheets.character import Character
from systems.cortex.sheets.rows import Attributes, Quirk, SkillRow, Weapon
from systems.resolver import Draft, Option, View, drafted, fold, hint, number_chips


def dice_up_to(rank: int) -> list[Option]:
    dice = [str(StepDie(each)) for each in range(1, rank + 1)]
    return [Option(die, die) for die in dice]


def any_die(view: View[Options], draft: Draft) -> list[Option]:
    return dice_up_to(MAX_RANK)


def skill_choices(view: View[Options], draft: Draft, whose: str = "actor", param: str = "skill") -> list[Option]:
    """The skills of the character in the param `whose`, with their dice, then the other general ones."""
    character = drafted(view, draft, Character, whose)
    own = [Option(row.name, f"{row.label} {row.die}") for row in character.skills] if character else []
    others = [Option(skill, skill.label) for skill in Skill]
    options: dict[str, Option] = {}
    for group in (own, others):
        for option in sorted(group, key=lambda each: fold(str(each.label))):
            options.setdefault(skill_key(option.value), option)
    if isinstance(given := draft.get(param), str) and given:  # a skill has many spellings: the form keeps its own
        listed = options.get(skill_key(given), Option(given, given))
        options[skill_key(given)] = listed if listed.value == given else Option(given, listed.label)
    return list(options.values())


def possible_complex_skills(view: View[Options], draft: Draft) -> list[Option]:
    """The game's general skills, then those of the table's own that a sheet or the house rule names."""
    written = [row.name for each in view.all(Character) for row in each.skills if not row.general]
    own = {name for name in [*written, *draft.get("complex_skills", [])] if not isinstance(known_skill(name), Skill)}
    return [*(Option(skill.value, skill.label) for skill in Skill), *(Option(name, name) for name in sorted(own))]


hint(Attributes, *Attribute, choices=any_die)
hint(SkillRow, "die", choices=any_die)
hint(Quirk, "steps", chips=number_chips(1, 2, 4))
hint(Weapon, "skill", choices=skill_choices)
hint(Weapon, "die", choices=any_die)
hint(Options, "complex_skills", choices=possible_complex_skills)
hint(RollBuild, "attribute", "skill", choices=lambda view, draft: dice_up_to(2 * STEPS_PER_DIE))
