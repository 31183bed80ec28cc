"""Works out a roll from the state of the battle, and makes it."""

from django.utils.translation import gettext_lazy as _

from systems.resolver import Message, Odds, Sheet, Table, View
from systems.siege.actions.battles.params import CircumstanceParams
from systems.siege.actions.rolls import explain, throw
from systems.siege.options import Options
from systems.siege.rules.armies.abilities import Ability
from systems.siege.rules.battles.attacks import against_unit, attacking_with
from systems.siege.rules.battles.powers import succeeds_unrolled
from systems.siege.rules.battles.rolls import Attempt, on_the_field, plain_attempt
from systems.siege.rules.rolls import Outcome
from systems.siege.sheets.battles.battlefield import Battlefield
from systems.siege.sheets.battles.rows import Troop

NO_ROLL = Message("siege.no_roll", _("No roll is needed: {outcome}"))


def agreed_attempt(params: CircumstanceParams) -> Attempt:
    return plain_attempt(params.modifier, params.advantage, params.disadvantage)


def unit_attempt(
    battlefield: Battlefield, troop: Troop, agreed: Attempt, *, hidden: bool = False, origin: str | None = None
) -> Attempt:
    """Any roll of a unit. `origin` is where it will stand by then, for odds that are asked before it moves."""
    terrain, weather = battlefield.battle.terrain_at(origin or troop.square), battlefield.battle.weather
    modifier = terrain.modifier if terrain else 0
    return on_the_field(agreed, terrain=modifier, weather=weather, roles=battlefield.roles_with(troop), hidden=hidden)


def attack_attempt(
    battlefield: Battlefield,
    troop: Troop,
    victim: Troop,
    ability: Ability | None,
    agreed: Attempt,
    origin: str | None = None,
) -> Attempt:
    """The roll of one unit's attack on another."""
    attempt = attacking_with(unit_attempt(battlefield, troop, agreed, origin=origin), ability)
    attempt = aimed_at(battlefield, victim, attempt, shot=battlefield.unit(troop).shoots(ability))
    return attempt._replace(sure=attempt.sure or is_sure(battlefield, troop, origin))


def aimed_at(battlefield: Battlefield, victim: Troop, attempt: Attempt, *, shot: bool = False) -> Attempt:
    """Adds what protects or exposes the unit that is struck."""
    terrain = battlefield.battle.terrain_at(victim.square)
    return against_unit(attempt, cover=terrain.cover if terrain else 0, marks=victim.marks, shot=shot)


def is_sure(battlefield: Battlefield, troop: Troop, origin: str | None = None) -> bool:
    """Whether a Ranger's power makes its attack succeed."""
    return succeeds_unrolled(troop.marks, on_terrain=battlefield.battle.terrain_at(origin or troop.square) is not None)


def roll_attempt(table: Table[Options], roller: Sheet, attempt: Attempt) -> Outcome:
    if attempt.sure:
        table.say(NO_ROLL(outcome=Outcome.SUCCESS))
        return Outcome.SUCCESS
    explain(table, attempt.check, attempt.terms, to=roller.readers())
    return throw(table, attempt.check, roller)


def explained_odds(view: View[Options], attempt: Attempt) -> Odds:
    if attempt.sure:
        view.say(NO_ROLL(outcome=Outcome.SUCCESS))
    else:
        explain(view, attempt.check, attempt.terms)
    return attempt.odds()
