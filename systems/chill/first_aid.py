"""First aid, which stops the bleeding."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.chill.character import Character
from systems.chill.checks import Check, CheckParams, CheckResult, check_odds
from systems.chill.rolls import Roll
from systems.chill.sheet_parts import trait_choices
from systems.chill.system import Options, resolver
from systems.chill.tracker import require_able
from systems.chill.traits import Skill
from systems.resolver import Id, Message, Model, Name, Odds, Refused, Table, View, Who, field, piece

TENDS = Message("chill.tends", _("{name} gives first aid to {target}."))
STABILISED = Message("chill.stabilised", _("{name} is stabilised."))
STILL_BLEEDING = Message("chill.still_bleeding", _("{name} is still bleeding."))


@resolver.kind("first_aid", _("First aid"))
class FirstAidRoll(Roll):
    patient: str = ""

    def land(self, table: Table[Options]) -> Model:
        patient = table.get(self.patient, Character)
        patient.stabilised |= self.check.degree(table).successes > 0
        table.say((STABILISED if patient.stabilised else STILL_BLEEDING)(name=patient))
        return self.standing(table)


class FirstAidParams(CheckParams):
    target: Id = piece(Character, _("Patient"))
    trait: Name = field(Skill.FIELDCRAFT.value, _("Trait"), choices=trait_choices)


def first_aid_odds(view: View[Options], params: FirstAidParams) -> Odds:
    character = view.get(params.actor, Character)
    return check_odds(view, character, character.trait(params.trait), params)


@resolver.action(_("First aid"), id="first_aid", who=Who.ASKED, result=CheckResult, odds=first_aid_odds)
def first_aid(table: Table[Options], params: FirstAidParams) -> Model:
    """A test that the GM grants, with `table.ask`, or rolls. Any success stabilises the patient."""
    character, patient = table.get(params.actor, Character), table.get(params.target, Character)
    require_able(table, character)
    if not patient.bleeding:
        raise Refused(gettext("{name} has no injury to stabilise.").format(name=patient.name))
    table.say(TENDS(name=character, target=patient))
    check = Check.prepare(table, character, character.trait(params.trait), params)
    return FirstAidRoll(check=check.throw(table), patient=patient.id).proceed(table)
