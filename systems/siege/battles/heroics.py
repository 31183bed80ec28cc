"""A hero's own turn in a battle: the unit that they join, and their deed."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import (
    Draft,
    Id,
    Message,
    Model,
    Odds,
    Option,
    Refused,
    Sheet,
    ShortText,
    Sum,
    Table,
    View,
    actor,
    field,
    first_of,
    listed,
    piece,
)
from systems.siege.armies.hero import Hero
from systems.siege.armies.unit import Unit
from systems.siege.battles.attacks import ATTACKS, Hit, odds_shown, play, wound
from systems.siege.battles.battle import Phase
from systems.siege.battles.battlefield import Battlefield
from systems.siege.battles.duels import has_dragon, hurt
from systems.siege.battles.manoeuvres import TRIES
from systems.siege.battles.squares import distance
from systems.siege.battles.strikes import Attempt, against
from systems.siege.battles.troops import Champion, Troop
from systems.siege.battles.turns import step_in
from systems.siege.d20 import BLOWS, Circumstances, Term
from systems.siege.system import Options, resolver

JOINS = Message("siege.joins_unit", _("{name} joins {unit}."))
LEAVES = Message("siege.leaves_unit", _("{name} fights alone."))


def champion_of(view: View[Options], hero: Hero) -> tuple[Battlefield, Champion]:
    ground = Battlefield.around(view, hero.id)
    if ground is None:
        raise Refused(gettext("{name} is not in a battle.").format(name=hero.name))
    if not hero.hit_points:
        raise Refused(gettext("{name} is down.").format(name=hero.name))
    return ground, next(each for each in ground.battle.champions if each.hero == hero.id)


def units_for(view: View[Options], draft: Draft, *, own: bool) -> Sequence[Option]:
    ground, hero = Battlefield.around(view, draft.get("actor")), view.find(draft.get("actor"), Hero)
    if not (ground and hero):
        return []
    side = next(each.side for each in ground.battle.champions if each.hero == hero.id)
    units = [ground.unit(each) for each in (ground.enrolled if own else ground.present) if (each.side is side) == own]
    return listed(unit for unit in units if unit.hit_points and view.caller in unit.known_to())


def _likely_unit(view: View[Options], draft: Draft) -> str | None:
    """The first that has no hero yet."""
    ground, keys = (
        Battlefield.around(view, draft.get("actor")),
        [each.value for each in units_for(view, draft, own=True)],
    )
    led = {each.unit for each in ground.battle.champions} if ground else set()
    return min(keys, key=led.__contains__, default=None)


class JoinParams(Model):
    actor: Id = actor(Hero, pgettext_lazy("siege", "Hero"))
    unit: Id | None = piece(
        Unit,
        pgettext_lazy("siege", "Unit"),
        None,
        choices=partial(units_for, own=True),
        suggest=_likely_unit,
        none=pgettext_lazy("siege", "Alone"),
    )


@resolver.action(
    pgettext_lazy("siege", "Join a unit"),
    id="join_unit",
    help=_("Your role's power applies to the unit that you are with."),
)
def join_unit(table: Table[Options], params: JoinParams) -> None:
    """Link a hero to a unit of their side, or to none. Once the fighting has begun, it is their turn's movement."""
    hero = table.get(params.actor, Hero)
    ground, champion = champion_of(table, hero)
    if params.unit:
        table.get(params.unit, Unit).require_standing()
        if ground.member(params.unit).side is not champion.side:
            raise Refused(gettext("A hero can only join a unit of their own side."), field="unit")
    if ground.battle.phase is Phase.FIGHTING:
        step_in(ground, champion)
        if champion.moved:
            raise Refused(gettext("{name} has already moved this turn.").format(name=hero.name))
        champion.moved = True
    champion.unit = params.unit
    table.say(JOINS(name=hero, unit=ground.units[params.unit]) if params.unit else LEAVES(name=hero))


def within_reach(ground: Battlefield, champion: Champion, hero: Hero, *, dragon: bool) -> dict[str, Troop]:
    """The enemy units that a hero can strike, and the heroes with them, each with where it stands. A dragon flies."""
    options, troops = ground.view.options, ground.of(champion.side.enemy)
    if options.heroes_need_reach and not dragon:
        reach = options.ranged_reach if hero.ranged else 1
        posts = [each.at for each in ground.present if each.unit == champion.unit]
        troops = [troop for troop in troops if any(distance(post, troop.at) <= reach for post in posts)]
    return {troop.unit: troop for troop in troops} | {
        each.id: troop for troop in troops for each in ground.leaders(troop)
    }


def _foes(view: View[Options], draft: Draft) -> Sequence[Option]:
    if hero := view.find(draft.get("actor"), Hero):
        with suppress(Refused):
            foes = within_reach(*champion_of(view, hero), hero, dragon=bool(draft.get("dragon")))
            return [Option(key, foe.name) for key in foes if (foe := view.peek(key, Sheet))]
    return []


class HeroicParams(Circumstances):
    actor: Id = actor(Hero, pgettext_lazy("siege", "Hero"))
    dragon: bool = field(False, _("The dragon does it"), when=has_dragon, public=True)
    target: Id | None = piece(Sheet, _("Enemy to strike"), None, choices=_foes, suggest=first_of(_foes))
    deed: ShortText = field("", _("What is attempted"), public=True)


def _heroic_attempt(view: View[Options], params: HeroicParams) -> Attempt:
    hero = view.get(params.actor, Hero)
    attempt = Attempt(Sum().plus(params.modifier, Term.MODIFIER), params.advantage, params.disadvantage)
    if not params.target:
        return attempt
    ground, champion = champion_of(view, hero)
    if troop := within_reach(ground, champion, hero, dragon=params.dragon).get(params.target):
        return against(ground, troop, attempt)
    raise Refused(gettext("Choose an enemy within reach of the hero's unit."), field="target")


def heroic_odds(view: View[Options], params: HeroicParams) -> Odds:
    return odds_shown(view, _heroic_attempt(view, params))


@resolver.action(
    pgettext_lazy("siege", "Hero's deed"),
    id="hero_deed",
    help=_("Before the unit acts, or after it."),
    odds=heroic_odds,
)
def hero_deed(table: Table[Options], params: HeroicParams) -> Hit:
    """The hero's one deed of the turn, or their dragon's. A strike at a unit or at a hero deals their attack."""
    hero = table.get(params.actor, Hero)
    ground, champion = champion_of(table, hero)
    ground.battle.require_phase(Phase.FIGHTING)
    step_in(ground, champion)
    if champion.acted:
        raise Refused(gettext("{name} has already acted this turn.").format(name=hero.name))
    if params.dragon and not hero.has_dragon:
        raise Refused(gettext("{name} has no dragon able to act.").format(name=hero.name), field="dragon")
    attempt, target = _heroic_attempt(table, params), table.find(params.target, Sheet)
    champion.acted, doer = True, hero.dragon.name if params.dragon else hero
    if params.deed:
        table.say(TRIES(name=doer, deed=params.deed))
    if target:
        table.say(ATTACKS(name=doer, target=target))
    outcome = play(table, hero, attempt)
    damage = (hero.dragon.attack if params.dragon else hero.attack) * BLOWS[outcome]
    if damage and isinstance(target, Unit):
        return Hit(outcome=outcome, damage=wound(table, ground, target, damage))
    return Hit(outcome=outcome, damage=hurt(table, target, damage) if damage and isinstance(target, Hero) else 0)
