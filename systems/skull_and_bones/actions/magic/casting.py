"""The course of a power: choosing it, the actions that it takes, and being interrupted."""

from typing import Any

from django.utils.translation import gettext, ngettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Id, Invalid, Message, Name, Refused, Table, View, Waiting, field, piece
from systems.skull_and_bones.actions.magic.effects import colour_paid, effect_line, release_power
from systems.skull_and_bones.actions.params import ActorParams, difficulty_field
from systems.skull_and_bones.actions.requirements import require_able, require_animus, require_out_of_fight, require_row
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.animus import MAX_ANIMUS
from systems.skull_and_bones.rules.magic import usual_power_difficulty
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.fight import Fight
from systems.skull_and_bones.sheets.states import Casting
from systems.skull_and_bones.system import resolver

BEGINS_CASTING = Message(
    "skull_and_bones.begins_casting",
    lambda n: ngettext(
        "{name} begins {power}, which takes {actions} action.",
        "{name} begins {power}, which takes {actions} actions.",
        n,
    ),
    counts="actions",
    place="told",
)
BEGINS_SHORT_POWER = Message("skull_and_bones.begins_short_power", _("{name} begins {power}."), place="working")
STILL_CASTING = Message(
    "skull_and_bones.still_casting",
    lambda n: ngettext(
        "{name} is still casting, with {actions} action to go.",
        "{name} is still casting, with {actions} actions to go.",
        n,
    ),
    counts="actions",
    place="told",
)
WILL_COST = Message("skull_and_bones.will_cost", _("It will cost {points} {colour}, out of {reserve}."))
WILL_TAKE = Message(
    "skull_and_bones.will_take",
    lambda n: ngettext("It takes {actions} action.", "It takes {actions} actions.", n),
    counts="actions",
)
INTERRUPTED = Message(
    "skull_and_bones.interrupted", _("{name} breaks off casting, and spends no Animus."), place="told"
)


def x_field() -> Any:
    return field(None, _("Animus to spend (X)"), ge=0, le=MAX_ANIMUS)


def plan_casting(
    table: Table[Options],
    character: Character,
    name: str | None,
    *,
    x: int | None,
    target: str | None,
    difficulty: int | None,
) -> Casting:
    """Refuses a power that could not be used like this. Nothing is begun or paid yet."""
    if name is None:
        raise Invalid(gettext("This is required."), field="power")
    power = require_row(character, character.powers, name, "power")
    if power.animus is None and x is None:
        raise Invalid(gettext("Say how much Animus to spend on this power."), field="x")
    if power.animus is not None and x is not None:
        raise Invalid(gettext("This power has a fixed cost: leave X blank."), field="x")
    if power.needs_target and target in (None, character.id):
        raise Invalid(gettext("This power needs a target."), field="target")
    cost = power.animus or x or 0
    require_animus(character, colour_paid(character, power), cost, "power")
    needed = difficulty or usual_power_difficulty(table.options, resisted=power.resisted_by is not None)
    return Casting(
        power=power.name,
        actions_left=power.actions,
        cost=cost,
        target=target,
        difficulty=needed,
        ticked=list(table.ticked),
    )


def preview_power(view: View[Options], character: Character, name: str, x: int | None) -> None:
    power = require_row(character, character.powers, name, "power")
    colour, cost = colour_paid(character, power), x if power.animus is None else power.animus
    if power.effect:
        view.say(effect_line(power, cost))
    view.say(WILL_COST(points="X" if cost is None else cost, colour=colour, reserve=character.animus(colour)))
    if power.actions:
        view.say(WILL_TAKE(actions=power.actions))
    require_animus(character, colour, cost or 0, "power")


def begin_casting(table: Table[Options], character: Character, casting: Casting) -> None:
    character.casting = casting.model_copy()
    if casting.actions_left > 1:
        line = BEGINS_CASTING(name=character, power=casting.power, actions=casting.actions_left)
    else:  # the same card tells what comes of it
        line = BEGINS_SHORT_POWER(name=character, power=casting.power)
    table.say(line, to=character.readers())


def spend_an_action_casting(table: Table[Options], character: Character) -> None:
    if casting := character.casting:
        casting.actions_left = max(0, casting.actions_left - 1)
        if casting.actions_left:
            table.say(STILL_CASTING(name=character, actions=casting.actions_left), to=character.aware_of_its_nature())
        else:
            character.casting = None
            release_power(table, character, casting)


def interrupt_casting(table: Table[Options], character: Character) -> None:
    if character.casting:
        character.casting = None
        table.say(INTERRUPTED(name=character), to=character.aware_of_its_nature())


class CastParams(ActorParams):
    power: Name = field(..., pgettext_lazy("skull_and_bones", "Power"))
    x: int | None = x_field()
    target: Id | None = piece(Character, pgettext_lazy("skull_and_bones", "Target"), None, none=_("No target"))
    difficulty: int | None = difficulty_field(None, more=True)


def cast_preview(view: View[Options], params: CastParams) -> None:
    character = view.get(params.actor, Character)
    require_able(view, character)
    preview_power(view, character, params.power, params.x)


@resolver.action(pgettext_lazy("skull_and_bones", "Use a power"), id="cast", preview=cast_preview)
def cast(table: Table[Options], params: CastParams) -> None:
    """Use an instant power at any time or, outside a fight, spend the first action on a longer one."""
    character = table.get(params.actor, Character)
    require_able(table, character)
    casting = plan_casting(
        table, character, params.power, x=params.x, target=params.target, difficulty=params.difficulty
    )
    if character.casting:
        raise Refused(gettext("{name} is already casting.").format(name=character.name))
    if character.disguised:
        table.secrecy.seal(character.readers())
    if not casting.actions_left:
        release_power(table, character, casting)
        return
    require_out_of_fight(table, character)
    begin_casting(table, character, casting)
    spend_an_action_casting(table, character)


def _require_caster(table: Table[Options], params: ActorParams) -> Character:
    character = table.get(params.actor, Character)
    if character.casting is None:
        raise Refused(gettext("{name} is not casting.").format(name=character.name))
    return character


@resolver.action(_("Go on casting"), id="go_on_casting", leaves_waiting=True)
def go_on_casting(table: Table[Options], params: ActorParams) -> None:
    """Outside a fight, spend one more action on the power under way. In a fight, each round does so by itself."""
    character = _require_caster(table, params)
    if Fight.of(table, character):
        raise Refused(gettext("This round is not over."))
    if any(character.id in roll.waits_on(table) for roll in table.known(Waiting)):  # it may break the casting
        raise Refused(gettext("First settle what waits on {name}.").format(name=character.name))
    if character.disguised:
        table.secrecy.seal(character.readers())
    spend_an_action_casting(table, character)


@resolver.action(_("Break off"), id="interrupt")
def interrupt(table: Table[Options], params: ActorParams) -> None:
    """Stop casting, by choice or when jostled. It costs nothing, and the power starts again from the beginning."""
    interrupt_casting(table, _require_caster(table, params))
