"""First aid, which stops the bleeding."""

from collections.abc import Sequence

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.chill.actions.params import RollParams
from systems.chill.actions.requirements import require_able
from systems.chill.actions.rolls.throws import Throw, make_throw, throw_odds
from systems.chill.actions.rolls.types import FIRST_AID
from systems.chill.actions.rolls.waiting import Roll, RollResult
from systems.chill.options import Options
from systems.chill.rules.healing import FIRST_AID_SKILL, stabilises
from systems.chill.rules.rolls import Degree
from systems.chill.sheets.character import Character
from systems.chill.system import resolver
from systems.resolver import Id, Message, Model, Name, Odds, Refused, Table, View, Who, field, piece

TENDS = Message("chill.tends", _("{name} gives first aid to {target}."), place="told")
STABILISED = Message("chill.stabilised", _("{name} stops bleeding."), place="outcome", tone="good")
STILL_BLEEDING = Message("chill.still_bleeding", _("{name} is still bleeding."), place="outcome", tone="bad")


@resolver.kind("first_aid", _("First aid"))
class FirstAidRoll(Roll):
    patient: str = ""

    def waits_on(self, table: Table[Options]) -> list[str]:
        return [self.patient]

    def effect(self, table: Table[Options], degrees: Sequence[Degree]) -> object:
        return stabilises(degrees[0])

    def aimed_at(self, table: Table[Options], throw: Throw) -> Character:
        return table.get(self.patient, Character)

    def land(self, table: Table[Options]) -> Model:
        patient = table.get(self.patient, Character)
        if stabilises(self.check.degree(table.options)):
            patient.stabilised = True
        table.say(STABILISED(name=patient) if patient.stabilised else STILL_BLEEDING(name=patient))
        return self.standing(table)


class FirstAidParams(RollParams):
    target: Id = piece(Character, _("Patient"))
    trait: Name = field(FIRST_AID_SKILL.value, _("Trait"), gm_only=True)


def first_aid_odds(view: View[Options], params: FirstAidParams) -> Odds:
    medic = view.get(params.actor, Character)
    return throw_odds(view, FIRST_AID, medic, medic.trait(params.trait), params)


@resolver.action(_("First aid"), id="first_aid", who=Who.ASKED, result=RollResult, odds=first_aid_odds)
def first_aid(table: Table[Options], params: FirstAidParams) -> Model:
    """A test that the GM grants, with `table.ask`, or rolls. Any success stabilises the patient."""
    medic, patient = table.get(params.actor, Character), table.get(params.target, Character)
    require_able(table, medic)
    if patient.dead:
        raise Refused(gettext("{name} is beyond first aid.").format(name=patient.name))
    if not patient.health.bleeding:
        raise Refused(gettext("{name} has no injury to stabilise.").format(name=patient.name))
    table.say(TENDS(name=medic, target=patient))
    throw = make_throw(table, FIRST_AID, medic, medic.trait(params.trait), params)
    return FirstAidRoll(check=throw, patient=patient.id).proceed(table)
