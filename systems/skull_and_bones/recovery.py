"""Regaining one point, and the first aid that gives it."""

from __future__ import annotations

from collections.abc import Sequence

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import (
    Choice,
    Decision,
    Draft,
    Id,
    Message,
    Model,
    Option,
    Refused,
    Table,
    View,
    Waiting,
    field,
    in_play,
    listed,
    piece,
)
from systems.skull_and_bones.character import ActorParams, Character, require_able
from systems.skull_and_bones.checks import Check, CheckResult, check_odds
from systems.skull_and_bones.fight import take_the_action
from systems.skull_and_bones.helping import helpers_field
from systems.skull_and_bones.pools import Pool, Spending
from systems.skull_and_bones.system import Options, resolver
from systems.skull_and_bones.traits import Attribute, Talent
from systems.skull_and_bones.wounds import land_wounds

REGAINS = Message("skull_and_bones.regains", _("{name} regains a point: {attribute}."))
TO_MEND = Message("skull_and_bones.to_mend", _("{name} regains a point. Where?"))
MEND = Message("skull_and_bones.mend", _("{attribute}"))
COMES_ROUND = Message("skull_and_bones.comes_round", _("{name} comes round."))
GIVES_FIRST_AID = Message("skull_and_bones.gives_first_aid", _("{name} gives first aid to {patient}."))


def most_hurt(character: Character) -> Attribute | None:
    return min(character.attributes.hurt, key=lambda each: character.attributes[each].left, default=None)


@resolver.kind("mending", pgettext_lazy("skull_and_bones", "Recovery"))
class Mending(Waiting):
    """One point regained, in the attribute that the patient chooses."""

    patient: str = ""
    attribute: Attribute | None = None

    def decisions(self, table: Table[Options]) -> list[Decision]:
        patient = table.get(self.patient, Character)
        hurt = patient.attributes.hurt
        choices = [
            Choice(MEND(attribute=each), "skull_and_bones.mend", {"roll": self.id, "attribute": each.value})
            for each in hurt
        ]
        open_question = self.attribute is None and len(hurt) > 1
        return [Decision("mend", patient, TO_MEND(name=patient), choices, _("The weakest"))] if open_question else []

    def settle(self, table: Table[Options]) -> Model:
        patient = table.get(self.patient, Character)
        if attribute := self.attribute or most_hurt(patient):
            patient.attributes[attribute].mend()
            table.say(REGAINS(name=patient, attribute=attribute), to=patient.readers())
        else:
            patient.endurance.mend()
        return Model()


def give_back_a_point(table: Table[Options], patient: Character) -> None:
    if patient.dying:  # at once: the countdown must not run on while they choose
        patient.dies_in = None
        table.say(COMES_ROUND(name=patient))
    audience = (table.audience & patient.known_to()) | patient.controllers()
    Mending(patient=patient.id, about=[patient.id], audience=audience.stored()).proceed(table)


class MendParams(Model):
    roll: Id = piece(Mending, pgettext_lazy("skull_and_bones", "Recovery"))
    attribute: Attribute = field(..., pgettext_lazy("skull_and_bones", "Attribute"))


@resolver.action(_("Regain a point"), id="mend")
def mend(table: Table[Options], params: MendParams) -> Model:
    """Say which hurt attribute gets a point back."""
    mending = table.get(params.roll, Mending)
    mending.require(table, "mend")
    if params.attribute not in table.get(mending.patient, Character).attributes.hurt:
        raise Refused(gettext("This attribute is not hurt."), field="attribute")
    mending.attribute = params.attribute
    return mending.proceed(table)


def care_talent(character: Character, param: str) -> Talent:
    talents = [each for each in character.talents if each.heals and character.can_use(each)]
    if not talents:
        raise Refused(gettext("{name} has no talent for care or medicine.").format(name=character.name), field=param)
    return max(talents, key=lambda each: each.rating)


@resolver.kind("first_aid", pgettext_lazy("skull_and_bones", "First aid"))
class FirstAid(Check):
    patient: str = ""

    def land(self, table: Table[Options], character: Character) -> None:
        patient = table.get(self.patient, Character)
        if self.succeeded and not patient.dead:
            give_back_a_point(table, patient)


def _patients(view: View[Options], draft: Draft) -> Sequence[Option]:
    """The worst off first."""
    return listed(sorted(in_play(view, Character), key=lambda each: (not each.owner, -each.condition().rank)))


class FirstAidParams(ActorParams, Spending):
    target: Id = piece(Character, pgettext_lazy("skull_and_bones", "Patient"), choices=_patients)
    helpers: list[Id] = helpers_field()


def _treatment(view: View[Options], params: FirstAidParams) -> tuple[Pool, int]:
    talent, patient = care_talent(view.get(params.actor, Character), "actor"), view.get(params.target, Character)
    hurt, chart = len(patient.attributes.hurt), view.options.first_aid
    if patient.dead or patient.aided or not hurt:
        raise Refused(gettext("First aid can do nothing for {name} now.").format(name=patient.name), field="target")
    pool = Pool(actor=params.actor, attribute=Attribute.ACTIVE, talent=talent.name, **params.spending())
    return pool, view.options.needed((chart.one, chart.two, chart.three, chart.four)[hurt - 1])


@resolver.action(
    pgettext_lazy("skull_and_bones", "First aid"),
    id="first_aid",
    help=_("One try between two wounds. A success gives back a point, and saves the dying."),
    result=CheckResult,
    odds=lambda view, params: check_odds(view, *_treatment(view, params)),
)
def first_aid(table: Table[Options], params: FirstAidParams) -> Model:
    """Roll active and a talent for care. The more attributes are hurt, the harder it is."""
    character, patient = table.get(params.actor, Character), table.get(params.target, Character)
    require_able(table, character)
    land_wounds(table, [patient.id])
    pool, difficulty = _treatment(table, params)
    patient.aided = True
    take_the_action(table, character)
    table.say(GIVES_FIRST_AID(name=character, patient=patient))
    check = FirstAid(difficulty=difficulty, patient=patient.id, about=[patient.id])
    return check.throw(table, pool, params.helpers).proceed(table)
