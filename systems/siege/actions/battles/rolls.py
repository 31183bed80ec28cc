"""Works out a roll from the state of the battle, and makes it."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from systems.resolver import Message, Odds, RollType, Sheet, Table, View, Word
from systems.siege.actions.battles.params import CircumstanceParams
from systems.siege.actions.occasions import traits_of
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


def agreed_attempt(view: View[Options], params: CircumstanceParams) -> Attempt:
    return plain_attempt(view.options, params.modifier, params.advantage, params.disadvantage)


def unit_attempt(
    battlefield: Battlefield, troop: Troop, agreed: Attempt, *, hidden: bool = False, origin: str | None = None
) -> Attempt:
    """Any roll of a unit. `origin` is where it will stand by then, for odds that are asked before it moves."""
    terrain, weather = battlefield.battle.terrain_at(origin or troop.square), battlefield.battle.weather
    modifier = terrain.modifier if terrain else 0
    options, roles = battlefield.view.options, battlefield.roles_with(troop)
    return on_the_field(agreed, options, terrain=modifier, weather=weather, roles=roles, hidden=hidden)


def attack_attempt(
    battlefield: Battlefield,
    troop: Troop,
    victim: Troop,
    ability: Ability | None,
    agreed: Attempt,
    origin: str | None = None,
) -> Attempt:
    """The roll of one unit's attack on another."""
    attempt = attacking_with(unit_attempt(battlefield, troop, agreed, origin=origin), ability, battlefield.view.options)
    attempt = aimed_at(battlefield, victim, attempt, shot=battlefield.unit(troop).shoots(ability))
    return attempt._replace(sure=attempt.sure or is_sure(battlefield, troop, origin))


def aimed_at(battlefield: Battlefield, victim: Troop, attempt: Attempt, *, shot: bool = False) -> Attempt:
    """Adds what protects or exposes the unit that is struck."""
    terrain = battlefield.battle.terrain_at(victim.square)
    return against_unit(
        attempt, battlefield.view.options, cover=terrain.cover if terrain else 0, marks=victim.marks, shot=shot
    )


def is_sure(battlefield: Battlefield, troop: Troop, origin: str | None = None) -> bool:
    """Whether a Ranger's power makes its attack succeed."""
    return succeeds_unrolled(troop.marks, on_terrain=battlefield.battle.terrain_at(origin or troop.square) is not None)


class Rolling(NamedTuple):
    """Which roll it is and who makes it, as the table's own rules know them."""

    type: RollType
    roller: Sheet
    ability: Ability | None = None

    @property
    def traits(self) -> list[Word]:
        return traits_of(self.roller, self.ability)


def modified(view: View[Options], rolling: Rolling, attempt: Attempt) -> Attempt:
    """Adds the table's own modifiers, unless no die is rolled."""
    modifiers = [] if attempt.sure else rolling.type.modifiers(view, rolling.roller, traits=rolling.traits)
    return attempt._replace(terms=attempt.terms.plus_each(modifiers))


def roll_attempt(table: Table[Options], rolling: Rolling, attempt: Attempt, target: Sheet | None = None) -> Outcome:
    """A success that needs no roll has the lowest total that would give one."""
    attempt = modified(table, rolling, attempt)
    if attempt.sure:
        outcome, total = Outcome.SUCCESS, attempt.scale.success_from
        table.say(NO_ROLL(outcome=outcome))
    else:
        explain(table, attempt.check, attempt.terms, to=rolling.roller.readers())
        outcome, total = throw(table, attempt.check, rolling.roller)
    rolling.type.settles(table, rolling.roller, outcome, total=total, target=target, traits=rolling.traits)
    return outcome


def explained_odds(view: View[Options], rolling: Rolling, attempt: Attempt) -> Odds:
    attempt = modified(view, rolling, attempt)
    if attempt.sure:
        view.say(NO_ROLL(outcome=Outcome.SUCCESS))
    else:
        explain(view, attempt.check, attempt.terms)
    return attempt.odds()
