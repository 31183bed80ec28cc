"""The dialogs of a hero's movement, deed and power, and of singling one out."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from systems.resolver import Draft, Option, Refused, Sheet, View, drafted, first_of, hint, listed
from systems.siege.actions.battles.heroes import HeroDeedParams, JoinUnitParams, champion_of, within_reach
from systems.siege.actions.battles.powers import UsePowerParams
from systems.siege.actions.battles.singling_out import SingleOutParams
from systems.siege.options import Options
from systems.siege.rules.armies.heroes import HeroRole
from systems.siege.sheets.armies.hero import Hero
from systems.siege.sheets.battles.battlefield import Battlefield


def _units_for_hero(view: View[Options], draft: Draft, *, own: bool) -> list[Option]:
    """The units of the hero's `own` side, on the field or not; or the enemy's on the field."""
    battlefield, hero = Battlefield.of(view, draft.get("actor")), drafted(view, draft, Hero)
    if not (battlefield and hero):
        return []
    side = battlefield.champion(hero).side
    troops = [each for each in battlefield.enrolled if each.side is side] if own else battlefield.troops_of(side.enemy)
    return listed(unit for unit in map(battlefield.unit, troops) if unit.hit_points and view.caller in unit.known_to())


def units_to_join(view: View[Options], draft: Draft) -> list[Option]:
    return _units_for_hero(view, draft, own=True)


def likely_unit(view: View[Options], draft: Draft) -> str | None:
    """The first that has no hero yet."""
    battlefield = Battlefield.of(view, draft.get("actor"))
    led = {each.unit for each in battlefield.battle.champions} if battlefield else set()
    return min((each.value for each in units_to_join(view, draft)), key=led.__contains__, default=None)


def has_dragon(view: View[Options], draft: Draft, param: str = "actor") -> bool:
    hero = drafted(view, draft, Hero, param)
    return bool(hero and hero.has_dragon)


def foes_in_reach(view: View[Options], draft: Draft) -> Sequence[Option]:
    if hero := drafted(view, draft, Hero):
        with suppress(Refused):
            foes = within_reach(*champion_of(view, hero), hero, dragon=bool(draft.get("dragon")))
            return [Option(key, foe.name) for key in foes if (foe := view.peek(key, Sheet))]
    return []


def units_to_trick(view: View[Options], draft: Draft) -> list[Option]:
    hero = drafted(view, draft, Hero)
    return _units_for_hero(view, draft, own=False) if hero and hero.role is HeroRole.MAGICIAN else []


hint(JoinUnitParams, "unit", choices=units_to_join, suggest=likely_unit)
hint(HeroDeedParams, "dragon", when=has_dragon)
hint(HeroDeedParams, "target", choices=foes_in_reach, suggest=first_of(foes_in_reach))
hint(UsePowerParams, "target", choices=units_to_trick, suggest=first_of(units_to_trick))
hint(SingleOutParams, "dragon", when=partial(has_dragon, param="target"))
