"""What the dialogs offer, and what the sheet draws."""

from typing import Any

from systems.resolver import Draft, Option, View, drafted, hint
from systems.space_aces.actions import PowerParams
from systems.space_aces.options import Options, Scale, Size
from systems.space_aces.rules import Domain, power_cost
from systems.space_aces.sheets import Adept
from systems.space_aces.system import resolver


def own_domains(view: View[Options], draft: Draft) -> list[Option]:
    adept = drafted(view, draft, Adept)
    return [Option(domain, domain.label) for domain in Domain if adept is None or domain in adept.domains]


hint(PowerParams, "domain", choices=own_domains)


@resolver.page(Adept)
def adept_page(adept: Adept, view: View[Options]) -> dict[str, Any]:
    return {
        "scales": list(Scale),
        "costs": [(size, [(scale, power_cost(view.options, size, scale)) for scale in Scale]) for size in Size],
        "spent": max(0, adept.max_concentration - adept.concentration),
    }
