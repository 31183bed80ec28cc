"""The dialogs that pool points and unlock an ability."""

from typing import Any

from django.utils.translation import gettext

from systems.resolver import Draft, Option, View, drafted, hint, number_chips
from systems.siege.actions.armies.recruiting import ContributeParams, RaiseBandParams
from systems.siege.actions.armies.training import UnlockParams
from systems.siege.options import Options
from systems.siege.rules.armies.abilities import Ability
from systems.siege.rules.armies.recruiting import BAND_COST
from systems.siege.rules.armies.training import SUGGESTED_ABILITIES
from systems.siege.rules.armies.units import Speciality
from systems.siege.rules.battles.effects import ability_effects
from systems.siege.sheets.armies.forces import Army
from systems.siege.sheets.armies.hero import Hero


def locked_abilities(view: View[Options], draft: Draft) -> list[Option]:
    """Those that suit the speciality come first."""
    army = drafted(view, draft, Army, "army")
    speciality = Speciality.named(str(draft.get("speciality"))) or Speciality.INFANTRY
    known = army.abilities[speciality] if army else []
    ranked = dict.fromkeys([*SUGGESTED_ABILITIES[speciality], *Ability])
    effects = ability_effects(view.options)
    return [Option(each.value, f"{each.label} · {effects[each]}") for each in ranked if each not in known]


def not_earned_in_battle(view: View[Options], draft: Draft) -> bool:
    army = drafted(view, draft, Army, "army")
    return not (army and draft.get("speciality") in army.lessons)


def own_hero_who_can_teach(view: View[Options], draft: Draft) -> str | None:
    return next((hero.id for hero in view.all(Hero) if hero.owner == view.caller.id and not hero.taught), None)


def band_cost(options: Options) -> dict[str, Any]:
    text = gettext("It costs {cost} adventure points: from the war chest first, then the hero's.")
    return {"help": text.format(cost=options[BAND_COST])}


hint(RaiseBandParams, "name", reworded=band_cost)
hint(ContributeParams, "points", chips=number_chips(1, 2, 3, 5))
hint(UnlockParams, "ability", choices=locked_abilities)
hint(UnlockParams, "hero", when=not_earned_in_battle, suggest=own_hero_who_can_teach)
