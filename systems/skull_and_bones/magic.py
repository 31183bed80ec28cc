"""White and black magic, and the powers of demons: casting time, interruption, cost and effect."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import (
    GM,
    Draft,
    Id,
    Invalid,
    Message,
    Name,
    Option,
    Refused,
    Table,
    View,
    field,
    find_named,
    piece,
)
from systems.skull_and_bones.character import ActorParams, Character, drafted, require_able
from systems.skull_and_bones.checks import Check
from systems.skull_and_bones.fight import Fight, require_out_of_fight
from systems.skull_and_bones.moves import Deed
from systems.skull_and_bones.opposition import Opposition
from systems.skull_and_bones.pools import Pool, difficulty_field
from systems.skull_and_bones.sheet_parts import Casting, Power
from systems.skull_and_bones.system import Difficulty, Options, resolver
from systems.skull_and_bones.traits import MAX_ANIMUS, RATINGS, Colour
from systems.skull_and_bones.wounds import interrupt_casting

BEGINS_CASTING = Message("skull_and_bones.begins_casting", _("{name} begins {power}. Actions needed: {actions}."))
STILL_CASTING = Message("skull_and_bones.still_casting", _("{name} is still casting. Actions left: {actions}."))
TAKES_EFFECT = Message("skull_and_bones.takes_effect", _("{name} releases {power}."))
POWER_COSTS = Message("skull_and_bones.power_costs", _("It costs {points} {colour}."))
POWER_EFFECT = Message("skull_and_bones.power_effect", _("{effect}"))
NO_TARGET = Message("skull_and_bones.no_target", _("The target is gone: {name} keeps the Animus."))
FIZZLES = Message("skull_and_bones.fizzles", _("{name} no longer has what the power needs, and nothing happens."))


def colour_of(character: Character, power: Power) -> Colour:
    return Colour.BLACK if power.black or character.is_demon or character.rank else Colour.WHITE


def plan_casting(
    table: Table[Options],
    character: Character,
    name: str | None,
    x: int | None,
    target: str | None,
    difficulty: int | None,
) -> Casting:
    if name is None:
        raise Invalid(gettext("This is required."), field="power")
    power = character.pick(character.powers, name, "power")
    if (power.animus is None) == (x is None):
        raise Invalid(gettext("Give X for a power that costs X, and for no other."), field="x")
    if power.attribute and power.resisted_by and target in (None, character.id):
        raise Invalid(gettext("This power needs a target."), field="target")
    cost = power.animus or x or 0
    character.require_animus(colour_of(character, power), cost, "power")
    usual = table.options.needed(Difficulty.EASY if power.resisted_by else Difficulty.AVERAGE)
    return Casting(
        power=power.name, actions_left=power.actions, cost=cost, target=target, difficulty=difficulty or usual
    )


def begin_casting(table: Table[Options], character: Character, casting: Casting) -> None:
    character.casting = casting.model_copy()
    table.say(BEGINS_CASTING(name=character, power=casting.power, actions=casting.actions_left), to=character.readers())


def spend_an_action_casting(table: Table[Options], character: Character) -> None:
    if casting := character.casting:
        casting.actions_left = max(0, casting.actions_left - 1)
        if casting.actions_left:
            table.say(STILL_CASTING(name=character, actions=casting.actions_left), to=character.in_the_know())
        else:
            character.casting = None
            _take_effect(table, character, casting)


def _take_effect(table: Table[Options], character: Character, casting: Casting) -> None:
    """Only now is the Animus spent."""
    power = find_named(character.powers, casting.power)
    if power is None or not character.can_use(power) or casting.cost > character.animus(colour_of(character, power)):
        table.say(FIZZLES(name=character), to=character.in_the_know())
        return
    target = table.find(casting.target, Character)
    if power.attribute and power.resisted_by and (target is None or target.dead):
        table.say(NO_TARGET(name=character), to=character.in_the_know())
        return
    character.spend(colour := colour_of(character, power), casting.cost)
    table.say(TAKES_EFFECT(name=character, power=power.name), to=character.in_the_know())
    if casting.cost:
        table.say(POWER_COSTS(points=casting.cost, colour=colour), to=character.readers())
    if power.effect:
        table.say(POWER_EFFECT(effect=power.effect), to=character.readers())
    if power.attribute:
        pool = Pool(actor=character.id, attribute=power.attribute, talent=power.talent).within_means(character)
        _roll_for(table, pool, power, casting, dice=casting.cost if character.is_demon else 0)


@resolver.kind("power_test", pgettext_lazy("skull_and_bones", "Power"))
class PowerCheck(Check):
    pass


def _roll_for(table: Table[Options], pool: Pool, power: Power, casting: Casting, dice: int) -> None:
    """What a demon has paid for its power also buys dice."""
    caster = table.get(pool.actor, Character)
    if power.resisted_by is None:
        check = PowerCheck(difficulty=casting.difficulty, audience=(table.audience & caster.in_the_know()).stored())
        check.throw(table, pool, power=dice, discreet=caster.disguised).proceed(table)
    elif target := table.find(casting.target, Character):
        resistance = Pool(actor=target.id, attribute=power.resisted_by)
        opposition = Opposition.between(table, pool, resistance, casting.difficulty, veiled=caster.disguised)
        opposition.sides[0].declared, opposition.sides[0].power = True, dice
        opposition.sides[1].declared = False  # even when it is their player's tap that ends the round
        opposition.audience = (table.audience & caster.known_to() & target.known_to() | GM).stored()
        opposition.proceed(table)


def power_choices(view: View[Options], draft: Draft) -> Sequence[Option]:
    character = drafted(view, draft)
    return [Option(each.name, each.name) for each in character.powers if character.can_use(each)] if character else []


def _drafted_power(view: View[Options], draft: Draft) -> Power:
    character = drafted(view, draft) if draft.get("deed") in (None, Deed.CAST) else None
    return (find_named(character.powers, str(draft.get("power"))) if character else None) or Power()


def x_field() -> Any:
    return field(
        None,
        _("X, in Animus"),
        ge=0,
        le=MAX_ANIMUS,
        chips=RATINGS,
        when=lambda view, draft: _drafted_power(view, draft).animus is None,
    )


def power_difficulty() -> Any:
    return difficulty_field(
        None,
        suggest=lambda view, draft: view.options.needed(
            Difficulty.EASY if _drafted_power(view, draft).resisted_by else Difficulty.AVERAGE
        ),
        more=True,
        when=lambda view, draft: _drafted_power(view, draft).attribute is not None,
    )


class CastParams(ActorParams):
    power: Name = field(..., pgettext_lazy("skull_and_bones", "Power"), choices=power_choices)
    x: int | None = x_field()
    target: Id | None = piece(
        Character,
        pgettext_lazy("skull_and_bones", "Target"),
        None,
        when=lambda view, draft: _drafted_power(view, draft).resisted_by is not None,
    )
    difficulty: int | None = power_difficulty()


@resolver.action(pgettext_lazy("skull_and_bones", "Use a power"), id="cast")
def cast(table: Table[Options], params: CastParams) -> None:
    """Use an instant power at any time or, outside a fight, spend the first action on a longer one."""
    character = table.get(params.actor, Character)
    require_able(table, character)
    casting = plan_casting(table, character, params.power, params.x, params.target, params.difficulty)
    if character.casting:
        raise Refused(gettext("{name} is already casting.").format(name=character.name))
    if character.disguised:
        table.seal(character.readers())
    if not casting.actions_left:
        _take_effect(table, character, casting)
        return
    require_out_of_fight(table, character)
    begin_casting(table, character, casting)
    spend_an_action_casting(table, character)


def _caster(table: Table[Options], params: ActorParams) -> Character:
    character = table.get(params.actor, Character)
    if character.casting is None:
        raise Refused(gettext("{name} is not casting.").format(name=character.name))
    return character


@resolver.action(_("Go on casting"), id="go_on_casting")
def go_on_casting(table: Table[Options], params: ActorParams) -> None:
    """Outside a fight, spend one more action on the power under way. In a fight, each round does so by itself."""
    character = _caster(table, params)
    if Fight.of(table, character):
        raise Refused(gettext("This round is not over."))
    if character.disguised:
        table.seal(character.readers())
    spend_an_action_casting(table, character)


@resolver.action(_("Break off"), id="interrupt")
def interrupt(table: Table[Options], params: ActorParams) -> None:
    """Stop casting, by choice or when jostled. It costs nothing, and the power starts again from the beginning."""
    interrupt_casting(table, _caster(table, params))
