"""What the dialog of any roll offers for the terms of its threshold."""

from collections.abc import Sequence

from django.utils.translation import gettext

from systems.arcane.actions.params import Terms
from systems.arcane.actions.rolls.plain import TestParams
from systems.arcane.options import Options
from systems.arcane.pages.drafts import drafted_character
from systems.arcane.pages.fatigue import FATIGUE_COSTS
from systems.arcane.rules.traits.characteristics import Characteristic
from systems.arcane.rules.traits.skills import Starter
from systems.arcane.sheets.fight import counting_fight
from systems.arcane.sheets.rows import Arcanum, Reputation, signed
from systems.arcane.sheets.skills import skills_named, unlearnt_innate_skills
from systems.resolver import Draft, Option, View, fold, hint, number_chips

CIRCUMSTANCES = (Option(20, "+20"), Option(10, "+10"), Option(0, "0"), Option(-10, "−10"), Option(-20, "−20"))


def skill_choices(view: View[Options], draft: Draft) -> list[Option]:
    """The sheet's skills, then the innate ones that it lacks."""
    skills, asked = drafted_character(view, draft).skills, str(draft.get("skill") or "")
    # A request may call a skill by its key in the starter list, whatever its name on this sheet.
    asked = next((each for each in Starter if each == asked), asked)
    meant = skills_named(skills, asked)
    own = [
        Option(asked if [skill] == meant else skill.title, f"{skill.title} {signed(skill.bonus)}")
        for skill in sorted(skills, key=lambda skill: fold(skill.title))
    ]
    innate = gettext("{skill} (innate)")
    return [*own, *(Option(each, innate.format(skill=each.label)) for each in unlearnt_innate_skills(skills))]


def _with_bonuses(rows: Sequence[Arcanum | Reputation]) -> list[Option]:
    return [Option(row.name, f"{row.name} {signed(row.bonus)}") for row in rows]


def reputation_choices(view: View[Options], draft: Draft) -> list[Option]:
    return _with_bonuses(drafted_character(view, draft).reputations)


def arcane_choices(view: View[Options], draft: Draft) -> list[Option]:
    return _with_bonuses([each for each in drafted_character(view, draft).arcanes if not each.always_on])


def has_no_skill(view: View[Options], draft: Draft) -> bool:
    return not draft.get("skill")


def may_pick_skill(view: View[Options], draft: Draft) -> bool:
    """Not in a dialog that was opened by tapping a characteristic."""
    return "skill" in draft or not draft.get("characteristic")


for params in (Terms, TestParams):  # the second declares both fields again
    hint(params, "skill", choices=skill_choices, when=may_pick_skill)
    hint(params, "characteristic", when=has_no_skill, suggest=lambda view, draft: Characteristic.PERCEPTION)
hint(Terms, "innate", when=has_no_skill)
hint(Terms, "modifier", chips=CIRCUMSTANCES)
hint(Terms, "arcanes", choices=arcane_choices)
hint(Terms, "reputation", choices=reputation_choices)
hint(Terms, "fatigue", chips=FATIGUE_COSTS)
hint(Terms, "under", chips=number_chips(25, 50, 75))
hint(TestParams, "pace", when=lambda view, draft: bool(counting_fight(view, draft.get("actor"))))
