"""What the sheets of a hero, an army, a band and a unit draw."""

from typing import Any

from systems.resolver import View
from systems.siege.content.making import ROLES, TERMS
from systems.siege.options import Options
from systems.siege.rules.armies.heroes import HeroRole
from systems.siege.rules.armies.recruiting import PROFESSIONAL_COST, may_recruit, payment_of
from systems.siege.rules.armies.training import SUGGESTED_ABILITIES, missing_prerequisites, ranks_needed
from systems.siege.rules.armies.units import MOST_TAGS, Experience, Speciality, Tag, part_of
from systems.siege.rules.battles.effects import ability_effects
from systems.siege.sheets.armies.forces import Army, Band, Design, Unit
from systems.siege.sheets.armies.hero import Hero
from systems.siege.system import resolver


@resolver.page(Hero)
def hero_page(hero: Hero, view: View[Options]) -> dict[str, Any]:
    armies = [army for army in view.all(Army) if army.allied or not hero.owner]
    return {
        "roles": list(HeroRole),
        "armies": armies,
        "recruits": may_recruit(view.options, hero.role),
        "role_help": ROLES[hero.role],
        "terms": TERMS,
    }


@resolver.page(Army)
def army_page(army: Army, view: View[Options]) -> dict[str, Any]:
    return {
        "units": army.units(view),
        "training": [_training(view.options, army, each) for each in Speciality],
        "effects": ability_effects(view.options),
    }


def _training(options: Options, army: Army, speciality: Speciality) -> dict[str, Any]:
    known = army.abilities[speciality]
    fitting = (each for each in SUGGESTED_ABILITIES[speciality] if each not in known)
    return {
        "speciality": speciality,
        "abilities": known,
        "lessons": army.lessons.count(speciality),
        "fitting": [(each, missing_prerequisites(options, each, known)) for each in fitting],
    }


@resolver.page(Band)
def band_page(band: Band, view: View[Options]) -> dict[str, Any]:
    # Any player can redesign it, so whoever pays must get the design whose price they saw.
    priced = band.model_dump(mode="json", include={"speciality", "experience", "tags"})
    army = view.find(band.army, Army)
    due = payment_of(band.price.total, army.chest if army else 0).from_hero
    heroes = view.all(Hero, owned=band.allied) or view.all(Hero)
    own = [hero for hero in heroes if hero.controlled_by(view.caller)]
    return _design(band, view) | {
        "base_cost": view.options[PROFESSIONAL_COST],
        "as_priced": {band.id: priced},
        "recruiters": [(hero, due - hero.adventure_points) for hero in own if may_recruit(view.options, hero.role)],
        "donor": {"actor": own[0].id} if len(own) == 1 else {},
    }


@resolver.page(Unit)
def unit_page(unit: Unit, view: View[Options]) -> dict[str, Any]:
    return _design(unit, view) | {
        "abilities": unit.all_abilities(view),
        "ranks_needed": ranks_needed(unit.experience, view.options),
        "effects": ability_effects(view.options),
    }


def _design(design: Design, view: View[Options]) -> dict[str, Any]:
    limit = design.tag_limit
    return {
        "army": view.find(design.army, Army),
        "specialities": [(each, part_of(each, view.options)) for each in Speciality],
        "experiences": [(each, part_of(each, view.options)) for each in Experience],
        "tags": [(each, part_of(each, view.options)) for each in Tag],
        "tag_limit": limit if limit < MOST_TAGS else None,
    }
