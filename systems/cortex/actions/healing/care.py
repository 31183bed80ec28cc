"""What first aid and surgery share: who needs which care, and the medic's dice."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.cortex.actions.costs import actor_of, take_action
from systems.cortex.actions.params import ActionParams, Modifiers
from systems.cortex.actions.rolls.pools import Pool, skill_pool
from systems.cortex.options import Options
from systems.cortex.rules.healing.first_aid import EQUIPMENT_STEPS, MEDICAL_SKILL, Care, Equipment
from systems.cortex.rules.healing.natural import Course
from systems.cortex.rules.rolls.pools import Step
from systems.cortex.rules.traits import TraitPair
from systems.cortex.sheets.character import Character
from systems.resolver import Id, Invalid, Name, Refused, RollType, View, field, piece


class PatientParams(ActionParams):
    target: Id = piece(Character, pgettext_lazy("cortex", "Patient"))


class MedicParams(Modifiers, PatientParams):
    skill: Name | None = field(None, _("Speciality"), none=pgettext_lazy("cortex", "The usual one"), more=True)


class EquippedMedicParams(MedicParams):
    equipment: Equipment = field(Equipment.KIT, pgettext_lazy("cortex", "Equipment"), public=True)


def would_help(care: Care, patient: Character) -> bool:
    if patient.dead:
        return care is Care.RESUSCITATION and not (patient.beyond_help or patient.killed_outright)
    return {
        Care.BLEEDING: patient.dying,
        Care.WAKING: patient.unconscious,
        Care.SHOCK: patient.shock > 0,
        Care.PAINKILLER: patient.seriously_wounded,
        Care.SURGERY: patient.wounds > 0 and patient.recovery.course is not Course.REMISSION,
    }.get(care, False)


def patient_for(view: View[Options], params: PatientParams, care: Care) -> Character:
    """The patient, provided that this care would help them."""
    patient = view.get(params.target, Character)
    if care is Care.BLEEDING and patient.dead:  # what waited on them may have landed since the page was drawn
        text = gettext("It is too late for that: {name} is dead, or has failed a dying test.")
        raise Refused(text.format(name=patient.name))
    if not would_help(care, patient):
        raise Refused(gettext("That would do nothing for {name}.").format(name=patient.name))
    return patient


def check_patient(view: View[Options], params: PatientParams, care: Care) -> None:
    """For odds: refuses needless care, unless that would give away a sheet that the viewer may not read."""
    if view.find(params.target, Character):
        patient_for(view, params, care)


def medic_pool(view: View[Options], roll: RollType, params: MedicParams, traits: TraitPair, *steps: Step) -> Pool:
    """Spends the medic's action, and gives their dice. The params may name another medical speciality."""
    medic = actor_of(view, params)
    if params.skill and medic.rating(params.skill).general != MEDICAL_SKILL:
        raise Invalid(gettext("That is not a medical speciality."), field="skill")
    take_action(view, medic)
    return skill_pool(view, roll, medic, traits.attribute, params.skill or traits.skill, params, *steps)


def equipped_medic_pool(view: View[Options], roll: RollType, params: EquippedMedicParams, traits: TraitPair) -> Pool:
    """The same, stepped by the equipment, which the sheet remembers for the next dialog."""
    pool = medic_pool(
        view, roll, params, traits, Step(params.equipment, view.options[EQUIPMENT_STEPS][params.equipment])
    )
    pool.character.stance.equipment = params.equipment
    return pool
