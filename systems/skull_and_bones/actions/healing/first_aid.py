"""First aid."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Id, Message, Model, Odds, Refused, Table, View, piece
from systems.skull_and_bones.actions.healing.recoveries import give_back
from systems.skull_and_bones.actions.params import ActorParams, Pool, helpers_field
from systems.skull_and_bones.actions.requirements import require_able, take_the_action
from systems.skull_and_bones.actions.rolls.difficulty_rolls import DifficultyRoll, TestResult, pool_odds
from systems.skull_and_bones.actions.rolls.pools import POOL, checked_dice, modified_dice
from systems.skull_and_bones.actions.rolls.types import FIRST_AID
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.healing.first_aid import FIRST_AID_ATTRIBUTE, FIRST_AID_POINTS, first_aid_difficulty
from systems.skull_and_bones.rules.traits import Attribute
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.moves import Spending
from systems.skull_and_bones.sheets.rows import Talent
from systems.skull_and_bones.system import resolver

GIVES_FIRST_AID = Message("skull_and_bones.gives_first_aid", _("{name} gives first aid to {patient}."), place="told")
UNSEEN_WOUNDS = Message(
    "skull_and_bones.unseen_wounds",
    _("It takes {least} to {most} successes, depending on how many attributes are hurt."),
)


def require_care_talent(character: Character, param: str) -> Talent:
    """The best of the character's talents for care."""
    talents = [each for each in character.care_talents() if character.can_use(each)]
    if not talents:
        raise Refused(gettext("{name} has no talent for care or medicine.").format(name=character.name), field=param)
    return max(talents, key=lambda each: each.rating)


@resolver.kind("first_aid", pgettext_lazy("skull_and_bones", "First aid"))
class FirstAidRoll(DifficultyRoll):
    patient: str = ""

    def waits_on(self, table: Table[Options]) -> list[str]:
        return [*super().waits_on(table), self.patient]

    def aimed_at(self) -> str:
        return self.patient

    def land(self, table: Table[Options]) -> Model:
        patient = table.get(self.patient, Character)
        if self.succeeded and not patient.dead:
            give_back(table, patient, table.options[FIRST_AID_POINTS])
        return self.standing(table)


class FirstAidParams(ActorParams, Spending):
    target: Id = piece(Character, pgettext_lazy("skull_and_bones", "Patient"))
    helpers: list[Id] = helpers_field()


def _pool(view: View[Options], params: FirstAidParams) -> Pool:
    talent = require_care_talent(view.get(params.actor, Character), "actor")
    return Pool(
        actor=params.actor, attribute=view.options[FIRST_AID_ATTRIBUTE], talent=talent.name, **params.spending()
    )


def _pool_and_difficulty(view: View[Options], params: FirstAidParams) -> tuple[Pool, int]:
    pool, patient = _pool(view, params), view.get(params.target, Character)
    if patient.dead or patient.aided or not patient.attributes.hurt:
        raise Refused(gettext("First aid can do nothing for {name} now.").format(name=patient.name), field="target")
    return pool, first_aid_difficulty(view.options, len(patient.attributes.hurt))


def first_aid_odds(view: View[Options], params: FirstAidParams) -> Odds:
    if view.find(params.target, Character) is None:  # the difficulty would tell what is on a sheet that is not theirs
        carer = view.get(params.actor, Character)
        chart = [first_aid_difficulty(view.options, hurt + 1) for hurt in range(len(Attribute))]
        pool = _pool(view, params)
        view.say(POOL(name=carer, pool=modified_dice(view, FIRST_AID, pool, checked_dice(carer, pool))))
        view.say(UNSEEN_WOUNDS(least=min(chart), most=max(chart)))
    return pool_odds(view, FIRST_AID, *_pool_and_difficulty(view, params))


@resolver.action(
    pgettext_lazy("skull_and_bones", "First aid"),
    id="first_aid",
    help=_("It can be tried once, then not until the next wound. A success heals, and saves the dying."),
    result=TestResult,
    odds=first_aid_odds,
)
def first_aid(table: Table[Options], params: FirstAidParams) -> Model:
    """Roll active and a talent for care. The more attributes are hurt, the harder it is."""
    character, patient = table.get(params.actor, Character), table.get(params.target, Character)
    require_able(table, character)
    pool, difficulty = _pool_and_difficulty(table, params)
    patient.aided = True
    take_the_action(table, character)
    table.say(GIVES_FIRST_AID(name=character, patient=patient))
    roll = FirstAidRoll(difficulty=difficulty, patient=patient.id, about=[patient.id])
    return roll.roll(table, FIRST_AID, pool, params.helpers).proceed(table)
