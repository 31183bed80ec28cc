"""Granting a rank, and unlocking an ability."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Id, Message, Model, Refused, Table, Who, actor, field, piece
from systems.siege.options import Options
from systems.siege.rules.armies.abilities import Ability
from systems.siege.rules.armies.training import after_rank, missing_prerequisites, ranks_needed
from systems.siege.rules.armies.units import Experience, Speciality
from systems.siege.sheets.armies.forces import Army, Unit
from systems.siege.sheets.armies.hero import Hero
from systems.siege.system import resolver

GAINS_RANK = Message("siege.gains_rank", _("{name} gained a rank of experience."), place="working")
PROMOTED = Message("siege.promoted", _("{name} earned a promotion to {experience}."))
ALREADY_VETERAN = Message("siege.seasoned", _("{name} cannot rise above veteran."), place="working")
UNLOCKS = Message("siege.unlocks", _("{army} unlocked “{ability}” for all {speciality} units."))
TEACHES = Message("siege.teaches", _("{name} gives up a new ability of their own for it."))


def gain_rank(table: Table[Options], unit: Unit) -> None:
    before = unit.experience
    if ranks_needed(before, table.options) is None:
        table.say(ALREADY_VETERAN(name=unit), to=unit.readers())
        return
    unit.experience, unit.ranks = after_rank(before, unit.ranks, table.options)
    line = GAINS_RANK(name=unit) if unit.experience is before else PROMOTED(name=unit, experience=unit.experience)
    table.say(line, to=unit.readers())


class PromoteParams(Model):
    unit: Id = actor(Unit, pgettext_lazy("siege", "Unit"))


class PromoteResult(Model):
    experience: Experience
    ranks: int


@resolver.action(pgettext_lazy("siege", "Grant a rank"), id="promote", who=Who.GM)
def promote(table: Table[Options], params: PromoteParams) -> PromoteResult:
    """Grant a rank, which takes a unit towards trained, then veteran. Damage taken stays."""
    unit = table.get(params.unit, Unit)
    unit.require_able()
    gain_rank(table, unit)
    return PromoteResult(experience=unit.experience, ranks=unit.ranks)


class UnlockParams(Model):
    army: Id = actor(Army, pgettext_lazy("siege", "Army"))
    speciality: Speciality = field(..., pgettext_lazy("siege", "Speciality"))
    ability: Ability = field(..., pgettext_lazy("siege", "Ability"))
    hero: Id | None = piece(
        Hero, _("Hero who gives up their own new ability for it"), None, none=_("Nobody"), acts=True
    )


@resolver.action(
    pgettext_lazy("siege", "Unlock an ability"),
    id="unlock",
    help=_("Every unit of the speciality gets it, now and later."),
)
def unlock(table: Table[Options], params: UnlockParams) -> None:
    """It takes a choice earned in battle, or a `hero`'s own new ability, once a game night. The GM needs neither."""
    army = table.get(params.army, Army)
    _require_unlockable(table.options, params.ability, army.abilities[params.speciality])
    table.say(UNLOCKS(army=army, speciality=params.speciality, ability=params.ability), to=army.readers())
    if params.hero:
        _teach(table, table.get(params.hero, Hero))
    elif params.speciality in army.lessons:
        army.lessons.remove(params.speciality)
    elif not table.caller.is_gm:
        raise Refused(gettext("This speciality has earned no ability in battle. A hero can give up their own."))
    army.abilities[params.speciality].append(params.ability)


def _require_unlockable(options: Options, ability: Ability, known: list[Ability]) -> None:
    if ability in known:
        raise Refused(gettext("This ability is already unlocked."), field="ability")
    if missing := missing_prerequisites(options, ability, known):
        names = ", ".join(str(each.label) for each in missing)
        raise Refused(gettext("Unlock this first: {abilities}.").format(abilities=names), field="ability")


def _teach(table: Table[Options], hero: Hero) -> None:
    if hero.taught:
        raise Refused(gettext("{name} has already given up tonight's ability.").format(name=hero.name), field="hero")
    hero.taught = True
    table.say(TEACHES(name=hero))
