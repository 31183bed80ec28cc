"""The dialogs that add a skill, a reputation or an arcane to a sheet."""

from systems.arcane.actions.traits import LearnParams
from systems.arcane.options import Options
from systems.arcane.pages.drafts import drafted_character
from systems.arcane.rules.traits.bonuses import USUAL_ARCANE_BONUS, USUAL_REPUTATION_BONUS, USUAL_SKILL_BONUS
from systems.arcane.rules.traits.characteristics import Characteristic
from systems.arcane.rules.traits.skills import listed_skills
from systems.arcane.sheets.rows import Arcanum, Reputation, signed
from systems.arcane.sheets.skills import Skill
from systems.resolver import Draft, Option, View, fold, hint

SKILL_BONUSES = [Option(bonus, signed(bonus)) for bonus in (5, 10, 15, 20)]
SIGNED_BONUSES = [Option(bonus, signed(bonus)) for bonus in (-10, -5, 5, 10, 20)]


def listed_choices(view: View[Options], draft: Draft) -> list[Option]:
    skills = sorted(listed_skills(view.options), key=lambda skill: fold(str(skill.label)))
    return [Option(str(each.name), f"{each.label} ({each.profile.characteristic.label})") for each in skills]


def trait_choices(view: View[Options], draft: Draft) -> list[Option]:
    skills = [Option(skill.title, skill.label) for skill in drafted_character(view, draft).skills]
    return [*(Option(each.value, each.label) for each in Characteristic), *skills]


hint(LearnParams, "skill", choices=listed_choices)
for row in (LearnParams, Skill):
    hint(row, "bonus", chips=SKILL_BONUSES, suggest=lambda view, draft: view.options[USUAL_SKILL_BONUS])
hint(Reputation, "bonus", chips=SIGNED_BONUSES, suggest=lambda view, draft: view.options[USUAL_REPUTATION_BONUS])
hint(Arcanum, "bonus", chips=SIGNED_BONUSES, suggest=lambda view, draft: view.options[USUAL_ARCANE_BONUS])
hint(Arcanum, "always_on", choices=trait_choices)
