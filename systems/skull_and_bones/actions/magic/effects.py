"""A power that takes effect: its cost, and the test or the opposition that it calls for."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import GM, Line, Message, Table, find_named
from systems.skull_and_bones.actions.opposition.declarations import open_opposition
from systems.skull_and_bones.actions.params import Pool
from systems.skull_and_bones.actions.rolls.difficulty_rolls import DifficultyRoll
from systems.skull_and_bones.actions.rolls.pools import within_means
from systems.skull_and_bones.actions.rolls.types import POWER
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.magic import power_colour, power_dice
from systems.skull_and_bones.rules.traits import Colour
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.rows import Power
from systems.skull_and_bones.sheets.states import Casting
from systems.skull_and_bones.system import resolver

TAKES_EFFECT = Message("skull_and_bones.takes_effect", _("{name} casts {power}."), place="told")
POWER_COSTS = Message("skull_and_bones.power_costs", _("It costs {points} {colour}."), place="working")
POWER_EFFECT = Message("skull_and_bones.power_effect", _("{effect}"), place="told")
POWER_EFFECT_WITH_X = Message("skull_and_bones.power_effect_with_x", _("{effect} (X = {x})"), place="told")
RESISTS = Message(
    "skull_and_bones.resists", _("{resistance} resists. {attempt} needs at least {needed}."), place="standing"
)
NO_TARGET = Message("skull_and_bones.no_target", _("The target is gone: {name} keeps the Animus."), place="told")
FIZZLES = Message(
    "skull_and_bones.fizzles", _("{name} no longer has what the power needs, and nothing happens."), place="told"
)


@resolver.kind("power_test", pgettext_lazy("skull_and_bones", "Power"))
class PowerRoll(DifficultyRoll):
    """What comes of it is the GM's to say."""

    target: str | None = None

    def aimed_at(self) -> str | None:
        return self.target


def colour_paid(character: Character, power: Power) -> Colour:
    return power_colour(character.nature, sorcerer=character.rank is not None, black_magic=power.black)


def release_power(table: Table[Options], caster: Character, casting: Casting) -> None:
    """Pays for a power whose last action has ended, and makes it work, if it still can."""
    power, witnesses = find_named(caster.powers, casting.power), caster.aware_of_its_nature()
    if power is None or not caster.can_use(power) or casting.cost > caster.animus(colour_paid(caster, power)):
        table.say(FIZZLES(name=caster), to=witnesses)
        return
    target = table.find(casting.target, Character)
    if power.needs_target and (target is None or target is caster or target.dead):
        table.say(NO_TARGET(name=caster), to=witnesses)
        return
    caster.spend(colour := colour_paid(caster, power), casting.cost)
    table.say(TAKES_EFFECT(name=caster, power=power.name), to=witnesses)
    if casting.cost:
        table.say(POWER_COSTS(points=casting.cost, colour=colour), to=caster.readers())
    if power.effect:
        table.say(effect_line(power, casting.cost), to=caster.readers())
    if power.attribute:
        pool = within_means(caster, Pool(actor=caster.id, attribute=power.attribute, talent=power.talent))
        if power.resisted_by and target:
            _roll_against(table, pool, Pool(actor=target.id, attribute=power.resisted_by), casting)
        else:
            _roll_unopposed(table, pool, casting)


def effect_line(power: Power, cost: int | None) -> Line:
    """That of a power which costs X is written in terms of X."""
    if power.animus is None and cost is not None:
        return POWER_EFFECT_WITH_X(effect=power.effect, x=cost)
    return POWER_EFFECT(effect=power.effect)


def _roll_unopposed(table: Table[Options], pool: Pool, casting: Casting) -> None:
    caster = table.get(pool.actor, Character)
    roll = PowerRoll(difficulty=casting.difficulty, target=casting.target)
    roll.show_to(table.secrecy.audience & caster.aware_of_its_nature())
    extra = power_dice(caster.nature, casting.cost, table.options)
    roll.roll(table, POWER, pool, extra=extra, discreet=caster.disguised, ticked=casting.ticked).proceed(table)


def _roll_against(table: Table[Options], pool: Pool, resisting: Pool, casting: Casting) -> None:
    caster, target = table.get(pool.actor, Character), table.get(resisting.actor, Character)
    roll = open_opposition(table, pool, resisting, casting.difficulty, veiled=caster.disguised, told_by=RESISTS)
    attempt, resistance = roll.sides
    attempt.declared, attempt.power = True, power_dice(caster.nature, casting.cost, table.options)
    attempt.casts, attempt.ticked = True, casting.ticked
    resistance.declared = False  # even when it is their player's tap that ends the round
    roll.show_to(table.secrecy.audience & caster.known_to() & target.known_to() | GM).proceed(table)
