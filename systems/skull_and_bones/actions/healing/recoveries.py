"""Regaining one point, in the attribute that the patient chooses."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Choice, Decision, Id, Message, Model, Refused, Table, Waiting, field, piece
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.traits import Attribute
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.system import resolver

REGAINS = Message("skull_and_bones.regains", _("{name} regains a point of {attribute}."), place="told")
TO_MEND = Message("skull_and_bones.to_mend", _("{name} regains a point. In which attribute?"))
MEND = Message("skull_and_bones.mend", _("{attribute}"))
COMES_ROUND = Message("skull_and_bones.comes_round", _("{name} comes round."), place="outcome", tone="good")


@resolver.kind("mending", pgettext_lazy("skull_and_bones", "Recovery"))
class Recovery(Waiting):
    cancel_label = _("Cancel the recovery")

    patient: str = ""
    attribute: Attribute | None = None

    def waits_on(self, table: Table[Options]) -> list[str]:
        return [self.patient]

    def decisions(self, table: Table[Options]) -> list[Decision]:
        patient = table.get(self.patient, Character)
        if self.attribute or len(patient.attributes.hurt) <= 1:
            return []
        choices = [
            Choice(MEND(attribute=each), "skull_and_bones.mend", {"roll": self.id, "attribute": each.value})
            for each in patient.attributes.hurt
        ]
        return [Decision("mend", patient, TO_MEND(name=patient), choices, _("The weakest"))]

    def settle(self, table: Table[Options]) -> Model:
        patient = table.get(self.patient, Character)
        if attribute := self.attribute or patient.attributes.weakest_hurt:
            patient.attributes[attribute].heal(1)
            table.say(REGAINS(name=patient, attribute=attribute), to=patient.readers())
        else:
            patient.endurance.heal(1)
        return Model()


def give_back(table: Table[Options], patient: Character, points: int) -> None:
    """Each point waits for the patient to place it, if there is a choice. The dying are saved."""
    if patient.dying:  # at once: the countdown must not run on while they choose
        patient.dies_in = None
        table.say(COMES_ROUND(name=patient))
    audience = (table.secrecy.audience & patient.known_to()) | patient.controllers()
    for _point in range(points):
        Recovery(patient=patient.id, about=[patient.id]).show_to(audience).proceed(table)


class MendParams(Model):
    roll: Id = piece(Recovery, pgettext_lazy("skull_and_bones", "Recovery"))
    attribute: Attribute = field(..., pgettext_lazy("skull_and_bones", "Attribute"))


@resolver.action(_("Regain a point"), id="mend")
def mend(table: Table[Options], params: MendParams) -> Model:
    """Say which hurt attribute gets a point back."""
    recovery = table.get(params.roll, Recovery)
    recovery.require(table, "mend")
    if params.attribute not in table.get(recovery.patient, Character).attributes.hurt:
        raise Refused(gettext("This attribute is not hurt."), field="attribute")
    recovery.attribute = params.attribute
    return recovery.proceed(table)
