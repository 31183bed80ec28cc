"""Rolling initiative, giving the turn to whoever has the highest, and raising one with plot points."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.cortex.actions.costs import require_able, spend_points
from systems.cortex.actions.params import UNPREPARED, ActorParams, points_field
from systems.cortex.actions.plot_points.boosts import BOOSTS
from systems.cortex.actions.rolls.pools import attribute_pool
from systems.cortex.actions.rolls.types import INITIATIVE_ROLL
from systems.cortex.options import Options
from systems.cortex.rules.combat.initiative import INITIATIVE
from systems.cortex.rules.plot_points import bonus_from
from systems.cortex.sheets.character import Character
from systems.cortex.sheets.fight import Fight
from systems.cortex.system import resolver
from systems.resolver import Message, Model, Refused, Table, field

ROLLED = Message("cortex.initiative_rolled", _("{name}, initiative {total}: {faces}"), place="dice")
SET = Message("cortex.initiative_set", _("{name}, initiative {total}."), place="quiet")
SHARED_TURN = Message("cortex.shared_turn", _("At the same instant: {names}."), place="quiet")


class TurnResult(Model):
    round: int = field(public=True)
    acting: list[str] = field(public=True)


def roll_initiative(table: Table[Options], fight: Fight, fighters: list[Character]) -> None:
    """Rolls in the order given, and tells the totals from the highest down."""
    pools = [attribute_pool(table, INITIATIVE_ROLL, each, INITIATIVE, UNPREPARED) for each in fighters]
    throws = [(pool, pool.throw(table, quietly=True)) for pool in pools]
    for pool, throw in sorted(throws, key=lambda pair: -pair[1].total):
        fighter = pool.character
        fight.initiative[fighter.id] = throw.total
        if throw.hopeless:
            throw.settles(table, None)
        else:
            fight.just_rolled.append(fighter.id)
        if pool.house_steps:
            pool.explain(table)
        table.say(
            ROLLED(name=fighter, faces=throw.shown, total=throw.total) if throw.faces else SET(name=fighter, total=0)
        )


def settle_initiatives(table: Table[Options], fight: Fight, only: Character | None = None) -> None:
    """Plot points can no longer raise those that were just rolled, so the table's triggers are told of them."""
    settled = [each for each in fight.just_rolled if only is None or each == only.id]
    fight.just_rolled = [each for each in fight.just_rolled if each not in settled]
    for fighter in table.find_all(settled, Character):
        INITIATIVE_ROLL.settles(table, fighter, None, total=fight.initiative[fighter.id], traits=INITIATIVE)


def set_initiative(table: Table[Options], fight: Fight, fighter: Character, total: int) -> None:
    fight.initiative[fighter.id] = total
    table.say(SET(name=fighter, total=total))


def call_turn(table: Table[Options], fight: Fight) -> TurnResult:
    """Gives the turn to whoever comes first among those yet to act."""
    acting = fight.first_among(fight.to_come(table))
    fight.acting, fight.step = [each.id for each in acting], fight.step + 1
    if len(acting) > 1:
        for fighter in acting:
            fighter.stance.shared_turn_penalty = fighter.wound_penalty
        table.say(SHARED_TURN(names=acting))
    elif acting:
        fight.announce(table, acting[0])
    return TurnResult(round=fight.round, acting=fight.acting)


def follow_new_order(table: Table[Options], fight: Fight) -> TurnResult:
    """After the order changes, the turn goes to whoever now comes first, unless its holder has begun to act."""
    on_turn, first = fight.called(table), fight.first_among(fight.to_come(table))
    begun = any(each.stance.round.taken for each in on_turn)
    if begun or {each.id for each in on_turn} == {each.id for each in first}:
        return TurnResult(round=fight.round, acting=[each.id for each in on_turn])
    for fighter in on_turn:
        fighter.stance.shared_turn_penalty = None
    return call_turn(table, fight)


class HastenParams(ActorParams):
    points: int = points_field(public=True)


@resolver.action(_("Act sooner"), id="hasten", help=_("Plot points add to the initiative, for the whole fight."))
def hasten(table: Table[Options], params: HastenParams) -> TurnResult:
    """Add plot points to an initiative that was just rolled, until the turn is next passed."""
    character = table.get(params.actor, Character)
    fight = Fight.holding(table, character)
    require_able(table, character)
    if character.id not in fight.just_rolled:
        raise Refused(gettext("Plot points can no longer raise this initiative."))
    spend_points(character, params.points)
    fight.initiative[character.id] += bonus_from(params.points, table.options)
    table.say(BOOSTS(name=character, count=params.points, total=fight.initiative[character.id]))
    return follow_new_order(table, fight)
