"""Starting an opposition, and declaring one's side of it."""

from functools import partial

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import (
    EVERYONE,
    Forbidden,
    Id,
    Invalid,
    Message,
    Model,
    Name,
    Odds,
    Refused,
    Sum,
    Table,
    View,
    field,
    odds_of,
    piece,
    require_another,
)
from systems.skull_and_bones.actions.opposition.opposed_rolls import OpposedResult, OpposedRoll, Side
from systems.skull_and_bones.actions.params import Pool, difficulty_field, helpers_field, stealth_field, talent_field
from systems.skull_and_bones.actions.requirements import require_able
from systems.skull_and_bones.actions.rolls.helping import add_helpers
from systems.skull_and_bones.actions.rolls.pools import POOL, checked_dice, modified_dice, purchase_line
from systems.skull_and_bones.actions.rolls.throws import SUCCESSES, Throw
from systems.skull_and_bones.actions.rolls.types import OPPOSITION
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.opposition import Winner, winner_of, wins_ties
from systems.skull_and_bones.rules.rolls.odds import success_distribution
from systems.skull_and_bones.rules.rolls.successes import SUCCESSES_BY_FACE
from systems.skull_and_bones.rules.traits import Attribute, Colour
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.moves import bought_dice_field, use_vice_field
from systems.skull_and_bones.system import resolver

OPPOSES = Message(
    "skull_and_bones.opposes", _("{resistance} opposes {attempt}. It takes at least {needed} to win."), place="told"
)
ASSAILED = Message("skull_and_bones.assailed", _("An unseen force bears down on {name}."), place="told")


def open_opposition(
    table: Table[Options],
    attempt: Pool,
    resistance: Pool,
    difficulty: int,
    *,
    veiled: bool = False,
    told_by: Message = OPPOSES,
) -> OpposedRoll:
    """Announces an opposition, and returns it for the caller to `proceed` with."""
    one, other = table.get(attempt.actor, Character), table.get(resistance.actor, Character)
    line = told_by(attempt=one, resistance=other, needed=SUCCESSES(count=difficulty))
    table.say(line, to=one.readers() if veiled else EVERYONE)
    if veiled:
        table.say(ASSAILED(name=other))
    sides = [
        Side(pool=pool, black=character.is_black, declared=_caller_speaks_for(table, character, pool))
        for character, pool in ((one, attempt), (other, resistance))
    ]
    return OpposedRoll(sides=sides, difficulty=difficulty, about=[one.id, other.id], veiled=veiled)


def _caller_speaks_for(table: Table[Options], character: Character, pool: Pool) -> bool:
    """A player's Animus is theirs to declare, unless the GM has given it for them."""
    return character.owner == table.caller.id or (table.caller.is_gm and bool(not character.owner or pool.animus))


class Resistance(Pool):
    """Beyond the attribute, its pool is for whoever plays it to choose."""

    actor: Id = piece(Character, _("Opposed by"))
    attribute: Attribute = field(..., _("Who resists with"), public=True)
    white: int = bought_dice_field(Colour.WHITE, decided_by="actor")
    black: int = bought_dice_field(Colour.BLACK, decided_by="actor")
    use_vice: bool = use_vice_field(decided_by="actor")
    talent: Name | None = talent_field(decided_by="actor")
    stealth: bool = stealth_field(decided_by="actor")


class OpposedParams(Model):
    attempt: Pool = field()
    resistance: Resistance = field()
    difficulty: int = difficulty_field()
    helpers: list[Id] = helpers_field()


def _side_dice(view: View[Options], pool: Pool, param: str) -> Sum:
    try:
        return checked_dice(view.get(pool.actor, Character), pool)
    except Invalid as problem:
        raise problem.under(param) from None


def opposed_odds(view: View[Options], params: OpposedParams) -> Odds:
    natures, distributions = [], []
    for param, pool, ticked in (("attempt", params.attempt, view.ticked), ("resistance", params.resistance, ())):
        character = view.get(pool.actor, Character)
        dice = modified_dice(view, OPPOSITION, pool, _side_dice(view, pool, param), ticked)
        view.say(POOL(name=character, pool=dice))
        natures.append(character.nature)
        distributions.append(success_distribution(dice.total, view.options[SUCCESSES_BY_FACE]))
    grade = partial(winner_of, difficulty=params.difficulty, tie_to_attempt=wins_ties(*natures))
    return odds_of(Winner, grade, *distributions)


@resolver.action(pgettext_lazy("skull_and_bones", "Opposition"), id="opposed", result=OpposedResult, odds=opposed_odds)
def opposed(table: Table[Options], params: OpposedParams) -> Model:
    """Roll against someone. The winner has more successes, and reaches the difficulty. Ties go by nature."""
    attempt, resistance = params.attempt, params.resistance
    for attempting in (attempt.actor, *params.helpers):
        require_another(attempting, resistance.actor, field="resistance.actor")
    require_able(table, table.get(attempt.actor, Character))
    _side_dice(table, attempt, "attempt")
    _side_dice(table, resistance, "resistance")
    roll, helped = open_opposition(table, attempt, resistance, params.difficulty), Throw.of(attempt)
    add_helpers(table, helped, params.helpers)
    roll.helpers, roll.sides[0].ticked = helped.helpers, list(table.ticked)
    return roll.proceed(table)


class DeclareParams(Pool):
    roll: Id = piece(OpposedRoll, _("Roll"))


@resolver.action(_("Declare your dice"), id="declare", result=OpposedResult)
def declare(table: Table[Options], params: DeclareParams) -> Model:
    """Give one's talent and Animus for an opposition. Whoever declares second may answer what the first has spent."""
    roll, character = OpposedRoll.to_answer(table, params.roll), table.get(params.actor, Character)
    side = roll.to_declare(table)
    if side is None or side.pool.actor != character.id:
        raise Refused(gettext("That choice is not open on this roll."))
    if params.attribute is not side.pool.attribute and not table.caller.is_gm:
        raise Forbidden(gettext("Only the GM can set this."), field="attribute")
    checked_dice(character, params)
    side.pool, side.declared = Pool(**params.model_dump(exclude={"roll"})), True
    side.ticked = list(dict.fromkeys([*side.ticked, *table.ticked]))
    table.say(purchase_line(character, params))
    first, second = roll.in_order(table)
    if side is first and params.animus:
        second.declared = False
    return roll.proceed(table)
