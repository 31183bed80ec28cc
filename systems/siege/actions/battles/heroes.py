"""A hero's own turn in a battle: the unit that they join, and their deed."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Id, Message, Odds, Refused, Sheet, ShortText, Table, View, actor, field, piece
from systems.siege.actions.battles.attacks import ATTACKS
from systems.siege.actions.battles.deeds import TRIES
from systems.siege.actions.battles.harm import damage_landing, harm_hero, harm_unit
from systems.siege.actions.battles.lapses import warn_of_second_hit
from systems.siege.actions.battles.orders import begin_heros_part
from systems.siege.actions.battles.params import CircumstanceParams
from systems.siege.actions.battles.rolls import Rolling, agreed_attempt, aimed_at, explained_odds, roll_attempt
from systems.siege.actions.occasions import HERO_DEED
from systems.siege.actions.params import ActorParams, AttackResult
from systems.siege.actions.rolls import WILL_DEAL
from systems.siege.options import Options
from systems.siege.rules.battles.attacks import hero_reach, hero_shoots
from systems.siege.rules.battles.rolls import Attempt
from systems.siege.rules.battles.squares import distance
from systems.siege.rules.rolls import Outcome, damage_on, hits
from systems.siege.sheets.armies.forces import Unit
from systems.siege.sheets.armies.hero import Hero
from systems.siege.sheets.battles.battlefield import Battlefield
from systems.siege.sheets.battles.rows import Champion, Troop
from systems.siege.sheets.battles.stored import Phase
from systems.siege.system import resolver

JOINS_UNIT = Message("siege.joins_unit", _("{name} joins {unit}."), place="quiet")
LEAVES_UNIT = Message("siege.leaves_unit", _("{name} fights alone."), place="quiet")


def champion_of(view: View[Options], hero: Hero) -> tuple[Battlefield, Champion]:
    """The hero's battle, and their part in it. Refuses a hero who is in none, or is down."""
    battlefield = Battlefield.holding(view, hero)
    hero.require_able()
    return battlefield, battlefield.champion(hero)


class JoinUnitParams(ActorParams):
    unit: Id | None = piece(Unit, pgettext_lazy("siege", "Unit"), None, none=pgettext_lazy("siege", "Alone"))


@resolver.action(
    pgettext_lazy("siege", "Join a unit"),
    id="join_unit",
    help=_("Your role's power applies to the unit that you are with."),
)
def join_unit(table: Table[Options], params: JoinUnitParams) -> None:
    """Link a hero to a unit of their side, or to none. Once the fighting has begun, it is their turn's movement."""
    hero = table.get(params.actor, Hero)
    battlefield, champion = champion_of(table, hero)
    if params.unit:
        table.get(params.unit, Unit).require_able()
        if battlefield.enrolled_troop(params.unit).side is not champion.side:
            raise Refused(gettext("A hero can only join a unit of their own side."), field="unit")
    if battlefield.battle.phase is Phase.FIGHTING:
        begin_heros_part(battlefield, champion)
        if champion.moved:
            raise Refused(gettext("{name} has already moved this turn.").format(name=hero.name))
        champion.moved = True
    champion.unit = params.unit
    table.say(JOINS_UNIT(name=hero, unit=battlefield.units[params.unit]) if params.unit else LEAVES_UNIT(name=hero))


def within_reach(battlefield: Battlefield, champion: Champion, hero: Hero, *, dragon: bool) -> dict[str, Troop]:
    """The ids of the enemy units and heroes that a hero can strike, each with the unit that it is or stands with."""
    troops = battlefield.troops_of(champion.side.enemy)
    if (reach := hero_reach(battlefield.view.options, ranged=hero.ranged, dragon=dragon)) is not None:
        own = [each.at for each in battlefield.present if each.unit == champion.unit]
        troops = [troop for troop in troops if any(distance(square, troop.at) <= reach for square in own)]
    heroes = {each.id: troop for troop in troops for each in battlefield.heroes_with(troop)}
    return {troop.unit: troop for troop in troops} | heroes


class HeroDeedParams(CircumstanceParams):
    actor: Id = actor(Hero, pgettext_lazy("siege", "Hero"))
    dragon: bool = field(False, _("The dragon does it"), public=True)
    target: Id | None = piece(Sheet, _("Enemy to strike"), None, none=_("Nobody"))
    deed: ShortText = field("", _("What is attempted"), public=True)


def _attempt(view: View[Options], params: HeroDeedParams) -> Attempt:
    hero, attempt = view.get(params.actor, Hero), agreed_attempt(view, params)
    if not params.target:
        return attempt
    battlefield, champion = champion_of(view, hero)
    if troop := within_reach(battlefield, champion, hero, dragon=params.dragon).get(params.target):
        return aimed_at(battlefield, troop, attempt, shot=hero_shoots(ranged=hero.ranged, dragon=params.dragon))
    raise Refused(gettext("Choose an enemy within reach of the hero's unit."), field="target")


def _damage(view: View[Options], params: HeroDeedParams, outcome: Outcome) -> int:
    """What a strike with this outcome deals. A unit's formation and marks protect it, but not its heroes."""
    hero = view.get(params.actor, Hero)
    damage = damage_on(outcome, hero.dragon.attack if params.dragon else hero.attack, view.options)
    victim = Battlefield.holding(view, hero).find(params.target)
    shot = hero_shoots(ranged=hero.ranged, dragon=params.dragon)
    return damage_landing(victim, damage, view.options, shot=shot) if victim else damage


def hero_deed_odds(view: View[Options], params: HeroDeedParams) -> Odds:
    attempt = _attempt(view, params)
    if params.target:
        view.say(WILL_DEAL(damage=_damage(view, params, Outcome.SUCCESS)))
    return explained_odds(view, Rolling(HERO_DEED, view.get(params.actor, Hero)), attempt)


@resolver.action(
    pgettext_lazy("siege", "Hero's deed"),
    id="hero_deed",
    help=_("Before the unit acts, or after it."),
    odds=hero_deed_odds,
)
def hero_deed(table: Table[Options], params: HeroDeedParams) -> AttackResult:
    """The hero's one deed of the turn, or their dragon's. A strike at a unit or at a hero deals their attack."""
    hero = table.get(params.actor, Hero)
    battlefield, champion = champion_of(table, hero)
    battlefield.battle.require_phase(Phase.FIGHTING)
    begin_heros_part(battlefield, champion)
    if champion.acted:
        raise Refused(gettext("{name} has already acted this turn.").format(name=hero.name))
    if params.dragon:
        hero.require_dragon()
    attempt, target = _attempt(table, params), table.find(params.target, Sheet)
    champion.acted, doer = True, hero.dragon.name if params.dragon else hero
    if params.deed:
        table.say(TRIES(name=doer, deed=params.deed))
    if target:
        table.say(ATTACKS(name=doer, target=target))
        warn_of_second_hit(table, battlefield, target.id)
    outcome = roll_attempt(table, Rolling(HERO_DEED, hero), attempt, target)
    damage = _damage(table, params, outcome) if target else 0
    if hits(outcome, table.options) and isinstance(target, Unit):
        damage = harm_unit(table, battlefield, target, damage)
    elif damage and isinstance(target, Hero):
        harm_hero(table, target, damage)
    return AttackResult(outcome=outcome, damage=damage)
