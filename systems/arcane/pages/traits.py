"""The dialogs that add a skill, a reputation or an arcane to a sheet."""

from systems.arcane.actions.traits import LearnParams
from systems.arcane.options import Options
from systems.arcane.pages.drafts import drafted_character
from systems.arcane.rules.traits.characteristics import Characteristic
from systems.arcane.rules.traits.skills import STARTER_SKILLS, Starter
from systems.arcane.sheets.rows import Arcanum, Reputation, signed
from systems.arcane.sheets.skills import Skill
from systems.resolver import Draft, Option, View, fold, hint

SKILL_BONUSES = [Option(bonus, signed(bonus)) for bonus in (5, 10, 15, 20)]
SIGNED_BONUSES = [Option(bonus, signed(bonus)) for bonus in (-10, -5, 5, 10, 20)]


def starter_choices(view: View[Options], draft: Draft) -> list[Option]:
    starters = sorted(Starter, key=lambda starter: fold(str(starter.label)))
    return [Option(each.value, f"{each.label} ({STARTER_SKILLS[each].characteristic.label})") for each in starters]


def trait_choices(view: View[Options], draft: Draft) -> list[Option]:
    skills = [Option(skill.title, skill.title) for skill in drafted_character(view, draft).skills]
    return [*(Option(each.value, each.label) for each in Characteristic), *skills]


hint(LearnParams, "skill", choices=starter_choices)
hint(LearnParams, "bonus", chips=SKILL_BONUSES)
hint(Skill, "bonus", chips=SKILL_BONUSES)
hint(Reputation, "bonus", chips=SIGNED_BONUSES)
hint(Arcanum, "bonus", chips=SIGNED_BONUSES)
hint(Arcanum, "always_on", choices=trait_choices)
