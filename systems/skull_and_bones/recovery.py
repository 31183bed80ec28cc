"""Getting better: rest, nursing and first aid."""

from __future__ import annotations

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import (
    Choice,
    Decision,
    Id,
    Message,
    Model,
    Option,
    Refused,
    Table,
    View,
    Waiting,
    Who,
    field,
    piece,
)
from systems.skull_and_bones.animus import chosen, the_party
from systems.skull_and_bones.character import ActorParams, Character, in_play, require_able
from systems.skull_and_bones.checks import Check, CheckResult, check_odds
from systems.skull_and_bones.fight import take_the_action
from systems.skull_and_bones.helping import helpers_field
from systems.skull_and_bones.pools import Pool, Spending
from systems.skull_and_bones.system import Options, resolver
from systems.skull_and_bones.traits import Attribute, Talent
from systems.skull_and_bones.wounds import share_out_evenly

RESTS = Message("skull_and_bones.rests", _("{names}: {hours} h of rest."))
NURSED = Message("skull_and_bones.nursed", _("They are nursed by {name}."))
RECOVERS = Message("skull_and_bones.recovers", _("{name} recovers points: {points}."))
REGAINS = Message("skull_and_bones.regains", _("{name} regains a point: {attribute}."))
TO_MEND = Message("skull_and_bones.to_mend", _("{name} regains a point. Where?"))
MEND = Message("skull_and_bones.mend", _("{attribute}"))
COMES_ROUND = Message("skull_and_bones.comes_round", _("{name} comes round."))
GIVES_FIRST_AID = Message("skull_and_bones.gives_first_aid", _("{name} gives first aid to {patient}."))

HALF_DAY, DAY, WEEK = 12, 24, 168
SHORTEST_SLEEP = 3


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
    audience = (table.audience & patient.known_to()) | patient.keepers()
    Mending(patient=patient.id, about=[patient.id], audience=audience.stored()).proceed(table)


class MendParams(Model):
    roll: Id = piece(Mending, pgettext_lazy("skull_and_bones", "Recovery"))
    attribute: Attribute = field(..., pgettext_lazy("skull_and_bones", "Attribute"))


@resolver.action(_("Regain a point"))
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


def _sleep(character: Character, hours: int) -> None:
    """Three hours give back one point lost to sleeplessness, and each further hour another."""
    fatigue = character.privations.sleeplessness
    if hours >= SHORTEST_SLEEP:
        regained = min(fatigue.lost, hours - SHORTEST_SLEEP + 1)
        fatigue.elapsed, fatigue.lost = 0, fatigue.lost - regained
        for _point in range(regained):
            if attribute := most_hurt(character):
                character.attributes[attribute].mend()


def _heal(character: Character, hours: int, *, nursed: bool) -> None:
    hours += character.hours_rested
    while character.attributes.hurt:
        period = WEEK if not character.attributes.left else HALF_DAY if nursed else DAY
        if hours < period:
            break
        hours -= period
        for attribute in Attribute:
            character.attributes[attribute].mend()
    character.hours_rested = hours if character.attributes.hurt else 0


LENGTHS = (
    Option(1, pgettext_lazy("skull_and_bones", "An hour")),
    Option(8, pgettext_lazy("skull_and_bones", "A night")),
    Option(HALF_DAY, pgettext_lazy("skull_and_bones", "Half a day")),
    Option(DAY, pgettext_lazy("skull_and_bones", "A day")),
    Option(WEEK, pgettext_lazy("skull_and_bones", "A week")),
)


class RestParams(Model):
    targets: list[Id] = piece(Character, pgettext_lazy("skull_and_bones", "Characters"), suggest=the_party)
    hours: int = field(DAY, pgettext_lazy("skull_and_bones", "Hours"), ge=1, le=10_000, chips=LENGTHS, public=True)
    nurse: Id | None = piece(Character, _("Nursed by"), None)


@resolver.action(pgettext_lazy("skull_and_bones", "Rest"), who=Who.GM, passes_turn=True)
def rest(table: Table[Options], params: RestParams) -> None:
    """Endurance returns by the hour, attributes by the day (half a day if nursed), or by the week if all are at 0."""
    characters, nurse = chosen(table, params.targets), table.find(params.nurse, Character)
    table.say(RESTS(names=[each for each in characters if not each.head.hidden] or characters, hours=params.hours))
    if nurse:
        care_talent(nurse, "nurse")
        table.say(NURSED(name=nurse))
    for character in characters:
        if character.down:
            raise Refused(gettext("{name} is beyond what rest can mend.").format(name=character.name), field="targets")
        before = character.attributes.left + character.endurance.left
        character.endurance.damage = max(0, character.endurance.damage - params.hours)
        _sleep(character, params.hours)
        if not any(character.privations[want].lost for want in character.privations.endured):
            _heal(character, params.hours, nursed=nurse is not None)
        if not character.attributes.hurt:  # or sleep would later mend wounds that were never its doing
            character.privations.sleeplessness.lost = 0
        points = character.attributes.left + character.endurance.left - before
        table.say(RECOVERS(name=character, points=points), to=character.readers())


@resolver.kind("first_aid", pgettext_lazy("skull_and_bones", "First aid"))
class FirstAid(Check):
    patient: str = ""

    def land(self, table: Table[Options], character: Character) -> None:
        patient = table.get(self.patient, Character)
        if self.succeeded and not patient.dead:
            give_back_a_point(table, patient)


class FirstAidParams(ActorParams, Spending):
    target: Id = piece(
        Character, pgettext_lazy("skull_and_bones", "Patient"), choices=lambda view, draft: in_play(view)
    )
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
    help=_("One try between two wounds. A success gives back a point, and saves the dying."),
    result=CheckResult,
    odds=lambda view, params: check_odds(view, *_treatment(view, params)),
)
def first_aid(table: Table[Options], params: FirstAidParams) -> Model:
    """Roll active and a talent for care. The more attributes are hurt, the harder it is."""
    character, patient = table.get(params.actor, Character), table.get(params.target, Character)
    require_able(table, character)
    share_out_evenly(table, [patient.id])
    pool, difficulty = _treatment(table, params)
    patient.aided = True
    take_the_action(table, character)
    table.say(GIVES_FIRST_AID(name=character, patient=patient))
    check = FirstAid(difficulty=difficulty, patient=patient.id, about=[patient.id])
    return check.throw(table, pool, params.helpers).proceed(table)
