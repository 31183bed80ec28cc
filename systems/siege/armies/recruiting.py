"""The Warlord's path: raising a band, and making it a regular unit, with points that the heroes pool."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Id, Message, Model, Name, Refused, Table, actor, field, number_chips, piece
from systems.siege.armies.army import MOST_POINTS, Army
from systems.siege.armies.design import Band
from systems.siege.armies.hero import Hero
from systems.siege.armies.unit import Unit
from systems.siege.system import Options, resolver

BAND_COST = 3

CONTRIBUTES = Message("siege.contributes", _("{name} adds to the war chest of {army}. Adventure points: {points}."))
RAISES = Message("siege.raises", _("{name} raises a band: {band}."))
ENLISTS = Message("siege.enlists", _("{name} makes {unit} a regular unit."))
COSTS = Message("siege.costs", _("Cost: {price}."))
PAID = Message("siege.paid", _("Adventure points spent: {pooled} from the war chest, {own} from {name}."))


class ContributeParams(Model):
    actor: Id = actor(Hero, pgettext_lazy("siege", "Hero"))
    army: Id = piece(Army, pgettext_lazy("siege", "Army"), acts=True)
    points: int = field(
        1,
        pgettext_lazy("siege", "Adventure points"),
        ge=1,
        le=MOST_POINTS,
        chips=number_chips(1, 2, 3, 5),
    )


@resolver.action(
    pgettext_lazy("siege", "Pool points"), id="contribute", help=_("The war chest pays first for every band and unit.")
)
def contribute(table: Table[Options], params: ContributeParams) -> None:
    """Move a hero's adventure points to an army's war chest, so that several heroes can pay for one unit."""
    hero, army = table.get(params.actor, Hero), table.get(params.army, Army)
    if params.points > hero.adventure_points:
        raise Refused(gettext("{name} does not have that many points.").format(name=hero.name), field="points")
    hero.adventure_points -= params.points
    army.chest += params.points
    table.say(CONTRIBUTES(name=hero, army=army, points=params.points), to=army.readers())


class RaiseParams(Model):
    actor: Id = actor(Hero, pgettext_lazy("siege", "Hero"))
    army: Id = piece(Army, pgettext_lazy("siege", "Army"), acts=True)
    name: Name = field(..., _("Name of the band"))


class Recruited(Model):
    piece: str = field(..., public=True)
    cost: int


@resolver.action(
    pgettext_lazy("siege", "Raise a band"),
    id="raise_band",
    help=_("It costs 3 adventure points: from the war chest first, then the hero's."),
    opens=True,
)
def raise_band(table: Table[Options], params: RaiseParams) -> Recruited:
    """Gather fighters. The band's own sheet then shows what it would cost to make it a unit."""
    hero, army = table.get(params.actor, Hero), table.get(params.army, Army)
    band = table.add(Band(army=army.id, allied=army.allied), params.name, owner=army.owner, hidden=army.head.hidden)
    table.say(RAISES(name=hero, band=band))
    _pay(table, hero, army, BAND_COST)
    return Recruited(piece=band.id, cost=BAND_COST)


class EnlistParams(Model):
    actor: Id = actor(Hero, pgettext_lazy("siege", "Hero"))
    band: Id = piece(Band, pgettext_lazy("siege", "Band"), acts=True)


@resolver.action(
    pgettext_lazy("siege", "Make it a unit"),
    id="enlist",
    help=_("The war chest pays first, and the hero pays the rest."),
    opens=True,
)
def enlist(table: Table[Options], params: EnlistParams) -> Recruited:
    """Pay for a band as it has been designed, and replace it with a regular unit."""
    hero, band = table.get(params.actor, Hero), table.get(params.band, Band)
    unit = table.add(Unit(**band.model_dump()), band.name, owner=band.owner, hidden=band.head.hidden)
    table.remove(band)
    table.say(ENLISTS(name=hero, unit=unit))
    table.say(COSTS(price=band.price), to=band.readers())
    _pay(table, hero, table.find(band.army, Army), band.price.total)
    return Recruited(piece=unit.id, cost=band.price.total)


def _pay(table: Table[Options], hero: Hero, army: Army | None, cost: int) -> None:
    if not hero.recruits(table.options):
        raise Refused(gettext("Only a Fighter raises troops. Other heroes can pool their points."), field="actor")
    pooled = min(army.chest, cost) if army else 0
    if (missing := cost - pooled - hero.adventure_points) > 0:
        message = gettext("It costs {cost} adventure points. Still missing: {missing}.")
        raise Refused(message.format(cost=cost, missing=missing))
    if army:
        army.chest -= pooled
    hero.adventure_points -= cost - pooled
    table.say(PAID(pooled=pooled, own=cost - pooled, name=hero), to=hero.readers())
