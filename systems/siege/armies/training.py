"""Ranks of experience, and abilities unlocked for a whole speciality."""

from collections.abc import Sequence

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Draft, Id, Message, Model, Moment, Option, Refused, Table, View, Who, actor, field, piece
from systems.siege.armies.abilities import FITTING, Ability, Speciality, still_needed
from systems.siege.armies.army import Army
from systems.siege.armies.design import Experience
from systems.siege.armies.hero import Hero
from systems.siege.armies.unit import RANKS_NEEDED, Unit
from systems.siege.system import Options, resolver

GAINS_RANK = Message("siege.gains_rank", _("{name} gains a rank of experience."))
PROMOTED = Message("siege.promoted", _("{name} is promoted: {experience}."))
SEASONED = Message("siege.seasoned", _("{name} is already veteran."))
UNLOCKS = Message("siege.unlocks", _("{army} unlocks an ability. {speciality}: {ability}."))
TEACHES = Message("siege.teaches", _("{name} gives up a new ability of their own for it."))


def gain_rank(table: Table[Options], unit: Unit) -> None:
    if unit.experience not in RANKS_NEEDED:
        table.say(SEASONED(name=unit), to=unit.readers())
    elif unit.ranks + 1 < RANKS_NEEDED[unit.experience]:
        unit.ranks += 1
        table.say(GAINS_RANK(name=unit), to=unit.readers())
    else:
        unit.experience, unit.ranks = list(Experience)[unit.experience.rank + 1], 0
        table.say(PROMOTED(name=unit, experience=unit.experience), to=unit.readers())


class PromoteParams(Model):
    unit: Id = actor(Unit, pgettext_lazy("siege", "Unit"))


class Promotion(Model):
    experience: Experience
    ranks: int


@resolver.action(pgettext_lazy("siege", "Grant a rank"), id="promote", who=Who.GM)
def promote(table: Table[Options], params: PromoteParams) -> Promotion:
    """One rank makes a green unit trained, and two more make it veteran. Damage taken stays."""
    unit = table.get(params.unit, Unit)
    unit.require_standing()
    gain_rank(table, unit)
    return Promotion(experience=unit.experience, ranks=unit.ranks)


def _locked(view: View[Options], draft: Draft) -> Sequence[Option]:
    """Those that suit the speciality come first."""
    army = view.find(draft.get("army"), Army)
    speciality = Speciality.named(str(draft.get("speciality"))) or Speciality.INFANTRY
    known = army.abilities[speciality] if army else []
    ranked = dict.fromkeys([*FITTING[speciality], *Ability])
    return [Option(each.value, f"{each.label} · {each.effect}") for each in ranked if each not in known]


def _unearned(view: View[Options], draft: Draft) -> bool:
    army = view.find(draft.get("army"), Army)
    return not (army and draft.get("speciality") in army.lessons)


def _teacher(view: View[Options], draft: Draft) -> str | None:
    return next((hero.id for hero in view.all(Hero) if hero.owner == view.caller.id and not hero.taught), None)


class UnlockParams(Model):
    army: Id = actor(Army, pgettext_lazy("siege", "Army"))
    speciality: Speciality = field(..., pgettext_lazy("siege", "Speciality"))
    ability: Ability = field(..., pgettext_lazy("siege", "Ability"), choices=_locked)
    hero: Id | None = piece(Hero, _("In place of a new ability for"), None, acts=True, when=_unearned, suggest=_teacher)


@resolver.action(
    pgettext_lazy("siege", "Unlock an ability"),
    id="unlock",
    help=_("Every unit of the speciality gets it, now and later."),
)
def unlock(table: Table[Options], params: UnlockParams) -> None:
    """It takes a choice earned in battle, or a `hero`'s own new ability, once a game night. The GM needs neither."""
    army = table.get(params.army, Army)
    _require_open(table.options, params.ability, army.abilities[params.speciality])
    table.say(UNLOCKS(army=army, speciality=params.speciality, ability=params.ability), to=army.readers())
    if params.hero:
        _teach(table, table.get(params.hero, Hero))
    elif params.speciality in army.lessons:
        army.lessons.remove(params.speciality)
    elif not table.caller.is_gm:
        raise Refused(gettext("This speciality has earned no ability in battle. A hero can give up their own."))
    army.abilities[params.speciality].append(params.ability)


def _require_open(options: Options, ability: Ability, known: list[Ability]) -> None:
    if ability in known:
        raise Refused(gettext("This ability is already unlocked."), field="ability")
    if missing := still_needed(options.prerequisites, ability, known):
        names = ", ".join(str(each.label) for each in missing)
        raise Refused(gettext("Unlock this first: {abilities}.").format(abilities=names), field="ability")


def _teach(table: Table[Options], hero: Hero) -> None:
    if hero.taught:
        raise Refused(gettext("{name} has already given up tonight's ability.").format(name=hero.name), field="hero")
    hero.taught = True
    table.say(TEACHES(name=hero))


@resolver.on(Moment.GAME_NIGHT)
def heroes_learn_again(table: Table[Options]) -> None:
    for hero in table.all(Hero):
        hero.taught = False
