"""Spending Concentration, and getting it back."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.resolver import Id, Message, Model, Refused, Table, View, actor, field
from systems.space_aces.options import Options, Scale, Size
from systems.space_aces.rules import Domain, power_cost
from systems.space_aces.sheets import Adept
from systems.space_aces.system import resolver

USES = Message(
    "space_aces.uses",
    _("{name} uses {domain} ({size}, {scale})."),
    sentences={
        Size.SMALL: _("{name} uses {domain} on a small object ({scale})."),
        Size.PERSON: _("{name} uses {domain} on a person ({scale})."),
        Size.VEHICLE: _("{name} uses {domain} on a vehicle ({scale})."),
        Size.BUILDING: _("{name} uses {domain} on a building ({scale})."),
    },
)
PAYS = Message(
    "space_aces.pays",
    _("It costs {cost} Concentration, which leaves {left}."),
    brief=_("−{cost} Concentration, {left} left"),
)
WILL_COST = Message(
    "space_aces.will_cost", _("This will cost {cost} Concentration out of {reserve}, and leave {left}.")
)
MEDITATES = Message("space_aces.meditates", _("{name} meditates, and regains all their Concentration."))


class PowerParams(Model):
    actor: Id = actor(Adept, _("Adept"))
    domain: Domain = field(..., _("Domain"), public=True)
    size: Size = field(..., _("Size of the target"), public=True)
    scale: Scale = field(..., _("Scale of the feat"), public=True)


class PowerResult(Model):
    cost: int = field(public=True)


def _affordable_cost(options: Options, adept: Adept, params: PowerParams) -> int:
    """Refuses a power that the adept has not learnt, or cannot pay for."""
    cost = power_cost(options, params.size, params.scale)
    if params.domain not in adept.domains:
        raise Refused(gettext("{name} has not learnt this domain.").format(name=adept.name))
    if cost > adept.concentration:
        message = gettext("This takes {cost} Concentration, and {name} has {left}.")
        raise Refused(message.format(cost=cost, name=adept.name, left=adept.concentration))
    return cost


def preview_power(view: View[Options], params: PowerParams) -> None:
    adept = view.get(params.actor, Adept)
    cost = _affordable_cost(view.options, adept, params)
    view.say(WILL_COST(cost=cost, reserve=adept.concentration, left=adept.concentration - cost))


@resolver.action(_("Use a power"), id="use_power", preview=preview_power)
def use_power(table: Table[Options], params: PowerParams) -> PowerResult:
    """Spend Concentration on a power of one of the adept's domains. It costs its target's size plus its scale."""
    adept = table.get(params.actor, Adept)
    cost = _affordable_cost(table.options, adept, params)
    adept.concentration -= cost
    table.say(USES(name=adept, domain=params.domain, size=params.size, scale=params.scale))
    table.say(PAYS(cost=cost, left=adept.concentration), to=adept.readers())
    return PowerResult(cost=cost)


class MeditateParams(Model):
    actor: Id = actor(Adept, _("Adept"))


@resolver.action(_("Meditate"), id="meditate")
def meditate(table: Table[Options], params: MeditateParams) -> None:
    """Restore all of an adept's Concentration."""
    adept = table.get(params.actor, Adept)
    adept.concentration = adept.max_concentration
    table.say(MEDITATES(name=adept))
