"""A unit's attack on a hero or a dragon, who stand where their own unit does and share its cover."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Id, Odds, Refused, Table, View, field, piece
from systems.siege.actions.battles.attacks import ATTACKS
from systems.siege.actions.battles.harm import harm_hero
from systems.siege.actions.battles.marks import after_attacking
from systems.siege.actions.battles.orders import may_begin_turn, spend_deed
from systems.siege.actions.battles.params import UnitRollParams
from systems.siege.actions.battles.reach import attack_squares
from systems.siege.actions.battles.rolls import Rolling, agreed_attempt, attack_attempt, explained_odds, roll_attempt
from systems.siege.actions.occasions import SINGLING_OUT
from systems.siege.actions.params import AttackResult
from systems.siege.actions.rolls import WILL_DEAL
from systems.siege.options import Options
from systems.siege.rules.battles.rolls import Attempt
from systems.siege.rules.rolls import Outcome, damage_on
from systems.siege.sheets.armies.forces import Unit
from systems.siege.sheets.armies.hero import Hero
from systems.siege.sheets.battles.battlefield import Battlefield
from systems.siege.system import resolver


class SingleOutParams(UnitRollParams):
    target: Id = piece(Hero, pgettext_lazy("siege", "Hero"))
    dragon: bool = field(False, _("Strike the dragon instead"), public=True)


def _aim(view: View[Options], params: SingleOutParams) -> tuple[Battlefield, Attempt]:
    battlefield = Battlefield.fought_by(view, view.get(params.actor, Unit))
    escorts = {hero.id: each for each in battlefield.present for hero in battlefield.heroes_with(each)}
    if params.target not in escorts:
        raise Refused(gettext("That hero is with no unit on the field."), field="target")
    troop, escort = battlefield.troop(params.actor), escorts[params.target]
    attack_squares(battlefield, troop, escort, None)  # refuses what the unit could not attack
    return battlefield, attack_attempt(battlefield, troop, escort, None, agreed_attempt(view, params))


def single_out_odds(view: View[Options], params: SingleOutParams) -> Odds:
    unit, (_battlefield, attempt) = view.get(params.actor, Unit), _aim(view, params)
    view.say(WILL_DEAL(damage=damage_on(Outcome.SUCCESS, unit.attack, view.options)))
    return explained_odds(view, Rolling(SINGLING_OUT, unit), attempt)


@resolver.action(_("Single out a hero"), id="single_out", odds=single_out_odds)
@may_begin_turn
def single_out(table: Table[Options], params: SingleOutParams) -> AttackResult:
    """Spend the unit's deed on a plain attack at a hero, or at their dragon, in an enemy unit within its reach."""
    unit, hero = table.get(params.actor, Unit), table.get(params.target, Hero)
    battlefield, attempt = _aim(table, params)
    if params.dragon:
        hero.require_dragon()
    spend_deed(battlefield, battlefield.troop(unit.id))
    table.say(ATTACKS(name=unit, target=hero.dragon.name if params.dragon else hero))
    outcome = roll_attempt(table, Rolling(SINGLING_OUT, unit), attempt, hero)
    after_attacking(battlefield, battlefield.troop(unit.id))
    if damage := damage_on(outcome, unit.attack, table.options):
        harm_hero(table, hero, damage, dragon=params.dragon)
    return AttackResult(outcome=outcome, damage=damage)
