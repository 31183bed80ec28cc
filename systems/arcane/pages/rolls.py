"""What the dialog of any roll offers for the terms of its threshold."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext

from systems.arcane.actions.action_system.costs import with_cost
from systems.arcane.actions.params import Terms
from systems.arcane.actions.rolls.plain import TestParams
from systems.arcane.content.workshop import Build
from systems.arcane.options import Options
from systems.arcane.pages.drafts import drafted_character
from systems.arcane.pages.fatigue import FATIGUE_COSTS
from systems.arcane.rules.action_system import Pace
from systems.arcane.rules.rolls.thresholds import INNATE_DIVISOR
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
    meant = skills_named(skills, asked, view.options)
    own = [
        Option(asked if [skill] == meant else skill.title, f"{skill.label} {signed(skill.bonus)}")
        for skill in sorted(skills, key=lambda skill: fold(skill.label))
    ]
    innate = gettext("{skill} (innate)")
    unlearnt = unlearnt_innate_skills(skills, view.options)
    return [*own, *(Option(each.name, innate.format(skill=each.label)) for each in unlearnt)]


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


def pace_choices(view: View[Options], draft: Draft) -> list[Option]:
    return [Option(pace.value, with_cost(pace, pace, view.options)) for pace in Pace]


def innate_label(options: Options) -> dict[str, Any]:
    divisor, label = options[INNATE_DIVISOR], gettext("For an innate skill that is not on the sheet: ÷ {divisor}")
    return {} if divisor == INNATE_DIVISOR.default else {"label": label.format(divisor=divisor)}


for params in (Terms, TestParams):  # the second declares both fields again
    hint(params, "skill", choices=skill_choices, when=may_pick_skill)
    hint(params, "characteristic", when=has_no_skill, suggest=lambda view, draft: Characteristic.PERCEPTION)
hint(Terms, "innate", when=has_no_skill, reworded=innate_label)
hint(Build, "innate", reworded=innate_label)
hint(Terms, "modifier", chips=CIRCUMSTANCES)
hint(Terms, "arcanes", choices=arcane_choices)
hint(Terms, "reputation", choices=reputation_choices)
hint(Terms, "fatigue", chips=FATIGUE_COSTS)
hint(Terms, "under", chips=number_chips(25, 50, 75))
hint(TestParams, "pace", choices=pace_choices, when=lambda view, draft: bool(counting_fight(view, draft.get("actor"))))
