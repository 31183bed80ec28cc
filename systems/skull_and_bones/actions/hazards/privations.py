"""Thirst, hunger, sleeplessness and suffocation."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Id, Invalid, Message, Model, Table, Who, field
from systems.skull_and_bones.actions.harm.wounds import inflict
from systems.skull_and_bones.actions.healing.recoveries import give_back
from systems.skull_and_bones.actions.params import Pool, characters_field
from systems.skull_and_bones.actions.requirements import require_characters
from systems.skull_and_bones.actions.rolls.difficulty_rolls import DifficultyRoll
from systems.skull_and_bones.actions.rolls.types import FIRST_NIGHT
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.demons import is_immune
from systems.skull_and_bones.rules.hazards.privations import (
    FIRST_NIGHT_ATTRIBUTE,
    FIRST_NIGHT_DIFFICULTY,
    POINTS_ON_RELIEF,
    PRIVATIONS,
    TREATABLE_AFTER_RELIEF,
    PrivationType,
    has_first_night,
    privation_damage,
)
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.system import resolver

GOES_WITHOUT = Message(
    "skull_and_bones.goes_without",
    _("{name} takes {points} damage ({want})."),
    place="told",
    sentences={
        PrivationType.THIRST: _("{name} takes {points} damage from thirst."),
        PrivationType.HUNGER: _("{name} takes {points} damage from hunger."),
        PrivationType.SLEEPLESSNESS: _("{name} takes {points} damage from lack of sleep."),
        PrivationType.SUFFOCATION: _("{name} takes {points} damage from lack of air."),
    },
)
HOLDS_OUT = Message(
    "skull_and_bones.holds_out",
    _("{name} holds out, unharmed so far ({want})."),
    place="told",
    sentences={
        PrivationType.THIRST: _("{name} goes without water, unharmed so far."),
        PrivationType.HUNGER: _("{name} goes without food, unharmed so far."),
        PrivationType.SLEEPLESSNESS: _("{name} goes without sleep, unharmed so far."),
        PrivationType.SUFFOCATION: _("{name} goes without air, unharmed so far."),
    },
)
FIGHTS_SLEEP = Message(
    "skull_and_bones.fights_sleep", _("{name} struggles against a first sleepless night."), place="told"
)
RELIEVED = Message(
    "skull_and_bones.relieved",
    _("{name} no longer endures {want}."),
    place="told",
    sentences={
        PrivationType.THIRST: _("{name} drinks at last."),
        PrivationType.HUNGER: _("{name} eats at last."),
        PrivationType.SUFFOCATION: _("{name} breathes again."),
    },
)


def _suffer(table: Table[Options], character: Character, want: PrivationType, points: int) -> None:
    character.privations[want].lost += points
    table.say(
        GOES_WITHOUT(name=character, want=want, points=points) if points else HOLDS_OUT(name=character, want=want)
    )
    inflict(table, character, points, treatable=False)


@resolver.kind("vigil", PrivationType.SLEEPLESSNESS.label)
class FirstNightRoll(DifficultyRoll):
    """The test that cancels the damage of a first sleepless night."""

    def land(self, table: Table[Options]) -> Model:
        if not self.succeeded:
            want = PrivationType.SLEEPLESSNESS
            _suffer(table, self.roller(table), want, table.options[PRIVATIONS][want].damage)
        return self.standing(table)


def _roll_for_first_night(table: Table[Options], character: Character) -> None:
    table.say(FIGHTS_SLEEP(name=character))
    roll = FirstNightRoll(difficulty=table.options.needed(table.options[FIRST_NIGHT_DIFFICULTY]))
    roll.show_to(table.secrecy.audience & character.known_to())
    pool = Pool(actor=character.id, attribute=table.options[FIRST_NIGHT_ATTRIBUTE])
    roll.roll(table, FIRST_NIGHT, pool).proceed(table)


class DepriveParams(Model):
    targets: list[Id] = characters_field()
    want: PrivationType = field(..., pgettext_lazy("skull_and_bones", "Privation"), public=True)
    duration: int = field(
        ...,
        _("For how much longer"),
        help=_("Hours of thirst or hunger, nights without sleep, or seconds without air."),
        ge=1,
        le=10_000,
        public=True,
    )


@resolver.action(pgettext_lazy("skull_and_bones", "Privation"), id="deprive", who=Who.GM)
def deprive(table: Table[Options], params: DepriveParams) -> None:
    """Add to the time spent without water, food, sleep or air. A reactive test can cancel the first sleepless night."""
    want = params.want
    for character in require_characters(table, params.targets):
        privation = character.privations[want]
        if is_immune(character.nature, want, table.options):
            privation.elapsed = 0
            table.say(HOLDS_OUT(name=character, want=want), to=character.aware_of_its_nature())
            continue
        first_night = has_first_night(want, privation.elapsed, params.duration, table.options)
        points = privation_damage(want, privation.elapsed, params.duration, table.options)
        privation.elapsed += params.duration
        if first_night:
            _roll_for_first_night(table, character)
        if points or not first_night:
            _suffer(table, character, want, points)


class RelieveParams(Model):
    targets: list[Id] = characters_field()
    want: PrivationType = field(..., pgettext_lazy("skull_and_bones", "Privation"), public=True)


@resolver.action(_("Drink, eat or breathe"), id="relieve", who=Who.GM, passes_turn=True)
def relieve(table: Table[Options], params: RelieveParams) -> None:
    """End a privation, which gives back one of the points it took. After suffocation, first aid can give a second."""
    if params.want is PrivationType.SLEEPLESSNESS:
        raise Invalid(gettext("Only rest ends sleeplessness."), field="want")
    for character in require_characters(table, params.targets):
        privation = character.privations[params.want]
        lost, privation.lost, privation.elapsed = privation.lost, 0, 0
        table.say(RELIEVED(name=character, want=params.want))
        if lost and not character.dead:
            if params.want in TREATABLE_AFTER_RELIEF:
                character.aided = False
            if points := min(lost, table.options[POINTS_ON_RELIEF]):
                give_back(table, character, points)
