"""Spending Concentration, and getting it back."""

from collections.abc import Sequence

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.resolver import Draft, Id, Message, Model, Option, Refused, Table, View, actor, field
from systems.space_aces.adept import Adept, Domain
from systems.space_aces.system import Options, Scale, Size, resolver

USES = Message("space_aces.uses", _("{name} uses {domain}. Target: {size}. Deed: {scale}."))
PAYS = Message("space_aces.pays", _("Concentration −{cost}, down to {left}."))
MEDITATES = Message("space_aces.meditates", _("{name} meditates, and regains all their Concentration."))


def _own_domains(view: View[Options], draft: Draft) -> Sequence[Option]:
    adept = view.find(draft.get("actor"), Adept)
    return [Option(domain, domain.label) for domain in Domain if adept is None or domain in adept.domains]


class PowerParams(Model):
    actor: Id = actor(Adept, _("Adept"))
    domain: Domain = field(..., _("Domain"), choices=_own_domains, public=True)
    size: Size = field(..., _("Size of the target"), public=True)
    scale: Scale = field(..., _("Scale of the deed"), public=True)


class PowerResult(Model):
    cost: int = field(public=True)


@resolver.action(_("Use a power"))
def use_power(table: Table[Options], params: PowerParams) -> PowerResult:
    """Spend Concentration on a power of one of the adept's domains. It costs its target's size plus its scale."""
    adept, cost = table.get(params.actor, Adept), table.options.cost(params.size, params.scale)
    if params.domain not in adept.domains:
        raise Refused(gettext("{name} has not learnt this domain.").format(name=adept.name))
    if cost > adept.concentration:
        message = gettext("This takes {cost} Concentration, and {name} has {left}.")
        raise Refused(message.format(cost=cost, name=adept.name, left=adept.concentration))
    adept.concentration -= cost
    table.say(USES(name=adept, domain=params.domain, size=params.size, scale=params.scale))
    table.say(PAYS(cost=cost, left=adept.concentration), to=adept.readers())
    return PowerResult(cost=cost)


class MeditateParams(Model):
    actor: Id = actor(Adept, _("Adept"))


@resolver.action(_("Meditate"))
def meditate(table: Table[Options], params: MeditateParams) -> None:
    """Restore all of an adept's Concentration."""
    adept = table.get(params.actor, Adept)
    adept.concentration = adept.max_concentration
    table.say(MEDITATES(name=adept))
