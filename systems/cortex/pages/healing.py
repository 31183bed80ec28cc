"""Who needs which care, and the dialogs of healing."""

from django.utils.translation import gettext

from systems.cortex.actions.healing.care import EquippedMedicParams, MedicParams, PatientParams, would_help
from systems.cortex.actions.healing.first_aid import ResuscitateParams
from systems.cortex.actions.healing.passing_time import PassTimeParams
from systems.cortex.actions.healing.second_wind import SecondWindParams
from systems.cortex.content.wording import second_wind_text
from systems.cortex.options import Options
from systems.cortex.pages.drafts import character_or_blank, helped_by, word_choices
from systems.cortex.rules.harm.wounds import Condition
from systems.cortex.rules.healing.first_aid import MEDICAL_SKILL, Care
from systems.cortex.rules.healing.natural import HOURS_BETWEEN_HEALING_TESTS, HOURS_PER_DAY, SECOND_WIND_ATTRIBUTES
from systems.cortex.sheets.character import Character
from systems.resolver import Draft, Option, Text, View, hint, in_play, listed, name_order, number_chips

CARE_BY_LOOKS = {
    Condition.HURT: [Care.SURGERY],
    Condition.SERIOUSLY_WOUNDED: [Care.PAINKILLER, Care.SURGERY],
    Condition.UNCONSCIOUS: [Care.WAKING, Care.SHOCK, Care.SURGERY],
    Condition.DYING: [Care.BLEEDING, Care.SURGERY],
    Condition.DEAD: [Care.RESUSCITATION],
}


def care_for(view: View[Options], patient: Character) -> list[Care]:
    """What would help. Of someone whose sheet the viewer may not read, it goes by their looks."""
    if view.caller in patient.readers():
        return [care for care in Care if would_help(care, patient)]
    return CARE_BY_LOOKS.get(patient.condition(), [])


def patients(view: View[Options]) -> list[Character]:
    """The worst off first, which anyone can tell by looking, and the dead last. Medics may treat themselves."""
    everyone = in_play(view, Character, dead_too=True)
    return sorted(everyone, key=lambda each: (each.dead, -each.condition().rank, name_order(each.name)))


def medical_skills(view: View[Options], draft: Draft) -> list[Option]:
    medic = character_or_blank(view, draft)
    rows = [row for row in medic.skills if medic.general_of(row) == MEDICAL_SKILL]
    return [Option(row.name, f"{medic.skill_list.label(row.name)} {row.die}") for row in rows]


def spends_to_heal_label(options: Options) -> Text:
    if options[HOURS_BETWEEN_HEALING_TESTS] == HOURS_PER_DAY:
        return gettext("Spend plot points on a daily healing test that falls short")
    return gettext("Spend plot points on a healing test that falls short")


hint(PassTimeParams, "days", chips=number_chips(0, 1, 2, 7, 14))
hint(PassTimeParams, "hours", chips=number_chips(0, 1, 2, 4, 8))
hint(
    SecondWindParams,
    "attribute",
    choices=lambda view, draft: word_choices(SECOND_WIND_ATTRIBUTES),
    reworded=helped_by(second_wind_text),
)
hint(Character, "spends_to_heal", reworded=lambda options: {"label": spends_to_heal_label(options)})
hint(PatientParams, "target", choices=lambda view, draft: listed(patients(view)))
hint(MedicParams, "skill", choices=medical_skills)
hint(EquippedMedicParams, "equipment", suggest=lambda view, draft: character_or_blank(view, draft).stance.equipment)
hint(ResuscitateParams, "minutes", chips=number_chips(0, 1, 2, 3))
