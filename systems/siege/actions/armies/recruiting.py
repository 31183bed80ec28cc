"""Pooling points, raising a band, tagging it, and making it a regular unit."""

from django.utils.translation import gettext, ngettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Forbidden, Id, Invalid, Message, Model, Name, Refused, Table, actor, field, piece
from systems.siege.actions.params import ActorParams
from systems.siege.options import Options
from systems.siege.rules.armies.recruiting import BAND_COST, may_recruit, payment_of
from systems.siege.rules.armies.units import Tag
from systems.siege.sheets.armies.forces import MOST_POINTS, Army, Band, Design, Unit
from systems.siege.sheets.armies.hero import Hero
from systems.siege.sheets.armies.tags import tag_error
from systems.siege.system import resolver

CONTRIBUTES = Message(
    "siege.contributes",
    lambda n: ngettext(
        "{name} puts {points} adventure point into the war chest ({army}).",
        "{name} puts {points} adventure points into the war chest ({army}).",
        n,
    ),
    counts="points",
)
RAISES = Message("siege.raises", _("{name} raises a band: {band}."))
ENLISTS = Message("siege.enlists", _("{name} makes {unit} a regular unit."))
COSTS = Message("siege.costs", _("What it costs: {price}."), place="working")
PAID = Message(
    "siege.paid", _("In adventure points, the war chest pays {pooled} and {name} pays {own}."), place="working"
)


class ContributeParams(ActorParams):
    army: Id = piece(Army, pgettext_lazy("siege", "Army"), acts=True)
    points: int = field(1, pgettext_lazy("siege", "Adventure points"), ge=1, le=MOST_POINTS)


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


class RaiseBandParams(ActorParams):
    army: Id = piece(Army, pgettext_lazy("siege", "Army"), acts=True)
    name: Name = field(..., _("Name of the band"))


class RecruitResult(Model):
    piece: str = field(..., public=True)
    cost: int


@resolver.action(
    pgettext_lazy("siege", "Raise a band"),
    id="raise_band",
    opens=True,
)
def raise_band(table: Table[Options], params: RaiseBandParams) -> RecruitResult:
    """Gather fighters. The band's own sheet then shows what it would cost to make it a unit."""
    hero, army = table.get(params.actor, Hero), table.get(params.army, Army)
    band = table.add(Band(army=army.id, allied=army.allied), params.name, owner=army.owner, hidden=army.head.hidden)
    table.say(RAISES(name=hero, band=band))
    _pay(table, hero, army, table.options[BAND_COST])
    return RecruitResult(piece=band.id, cost=table.options[BAND_COST])


class AddTagParams(Model):
    unit: Id = actor(Design, pgettext_lazy("siege", "Unit"))
    tag: Name = field(
        ...,
        pgettext_lazy("siege", "Tag"),
        help=_("A tag is a word that describes the unit. One of your own counts towards its limit too."),
    )


@resolver.action(pgettext_lazy("siege", "Add a tag"), id="add_tag", by_hand=True)
def add_tag(table: Table[Options], params: AddTagParams) -> None:
    """Give a band one more tag: one of the game's, by name, or the table's own. Only the GM tags a regular unit."""
    unit = table.get(params.unit, Design)
    if not (isinstance(unit, Band) or table.caller.is_gm):
        raise Forbidden(gettext("A unit's tags change only through the story: ask the GM."))
    tags = [*unit.tags, Tag.named(params.tag) or params.tag]
    if error := tag_error(tags, unit.tag_limit):
        raise Invalid(error, field="tag")
    unit.tags = tags


class EnlistParams(ActorParams):
    band: Id = piece(Band, pgettext_lazy("siege", "Band"), acts=True)


@resolver.action(
    pgettext_lazy("siege", "Make it a unit"),
    id="enlist",
    help=_("The war chest pays first, and the hero pays the rest."),
    opens=True,
)
def enlist(table: Table[Options], params: EnlistParams) -> RecruitResult:
    """Pay for a band as it has been designed, and replace it with a regular unit."""
    hero, band = table.get(params.actor, Hero), table.get(params.band, Band)
    unit = table.add(Unit(**band.model_dump()), band.name, owner=band.owner, hidden=band.head.hidden)
    table.remove(band)
    table.say(ENLISTS(name=hero, unit=unit))
    table.say(COSTS(price=band.price), to=band.readers())
    _pay(table, hero, table.find(band.army, Army), band.price.total)
    return RecruitResult(piece=unit.id, cost=band.price.total)


def _pay(table: Table[Options], hero: Hero, army: Army | None, cost: int) -> None:
    if not may_recruit(table.options, hero.role):
        raise Refused(gettext("Only a Fighter raises troops. Other heroes can pool their points."), field="actor")
    payment = payment_of(cost, army.chest if army else 0)
    if (missing := payment.from_hero - hero.adventure_points) > 0:
        message = ngettext(
            "It costs {cost} adventure point, and you are {missing} short.",
            "It costs {cost} adventure points, and you are {missing} short.",
            cost,
        )
        raise Refused(message.format(cost=cost, missing=missing))
    if army:
        army.chest -= payment.from_chest
    hero.adventure_points -= payment.from_hero
    table.say(PAID(pooled=payment.from_chest, own=payment.from_hero, name=hero), to=hero.readers())
