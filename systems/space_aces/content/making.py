"""The steps in which an adept is made, and what experience raises."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from systems.resolver import MakingStep, Option, Rating, Ratings
from systems.space_aces.rules import DOMAIN_COST, POINTS, PRICES, STARTING_CONCENTRATION, Domain
from systems.space_aces.sheets import Adept
from systems.space_aces.system import resolver

CONCENTRATION = "concentration"
GIFTS = (
    Rating(Domain.DETECTION, Domain.DETECTION.label, _("Sensing what is out of sight: a lie, a storm, a stowaway.")),
    Rating(Domain.CONTROL, Domain.CONTROL.label, _("Mastering a mind or a body: calm a crowd, slow your own heart.")),
    Rating(Domain.ALTERATION, Domain.ALTERATION.label, _("Acting on matter: lift a crate, jam a lock, bend a beam.")),
    Rating(CONCENTRATION, _("Full Concentration"), _("What you pay for powers with. Meditating gives it all back.")),
)


class Gifts(Ratings[Adept]):
    """A domain is rated 1 if it is learnt."""

    key = "gifts"
    label = _("Gifts")

    def listed(self, sheet: Adept) -> Sequence[Rating]:
        return GIFTS

    def scale(self, sheet: Adept, key: str) -> Sequence[Option]:
        if key == CONCENTRATION:
            return [Option(points, str(points)) for points in range(1, 100)]
        return [Option(0, "—"), Option(1, "✓")]

    def value(self, sheet: Adept, key: str) -> int:
        return sheet.max_concentration if key == CONCENTRATION else int(key in sheet.domains)

    def put(self, sheet: Adept, key: str, value: int) -> None:
        if key == CONCENTRATION:
            sheet.concentration = max(0, min(99, sheet.concentration + value - sheet.max_concentration))
            sheet.max_concentration = value
        else:
            sheet.domains = [each for each in Domain if (value if each == key else each in sheet.domains)]

    def cost(self, sheet: Adept, key: str, value: int) -> int:
        rules = sheet.house_rules
        return int(value - rules[STARTING_CONCENTRATION] if key == CONCENTRATION else value * rules[DOMAIN_COST])

    def budget(self, sheet: Adept) -> int:
        return int(sheet.house_rules[POINTS])

    def price(self, sheet: Adept, key: str, value: int) -> int:
        return int(sheet.house_rules[PRICES][CONCENTRATION if key == CONCENTRATION else "domain"])


@resolver.guide(Adept)
def steps(sheet: Adept) -> list[MakingStep]:
    return [
        MakingStep(_("Who are you?"), _("A line or two that the others can picture."), fields=["description"]),
        MakingStep(
            _("Gifts"),
            _("Learn more domains, or keep more Concentration. A power that is paid for never fails."),
            ratings=[Gifts()],
        ),
    ]
