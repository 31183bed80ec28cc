"""Ready-made heroes."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.siege.rules.armies.heroes import HeroRole
from systems.siege.sheets.armies.hero import Hero
from systems.siege.sheets.armies.rows import Dragon
from systems.siege.system import resolver


@resolver.ready_made(
    _("Aude de Vaucerre"), _("A Fighter who has never lost a siege, having fought only one."), id="captain"
)
def captain() -> Hero:
    return Hero(role=HeroRole.FIGHTER, possessions=gettext("Her grandmother's banner, a dented helm"))


@resolver.ready_made(_("Brother Anselme"), _("A Doctor who counts the living twice a day."), id="surgeon")
def surgeon() -> Hero:
    return Hero(role=HeroRole.DOCTOR, possessions=gettext("Needles, vinegar, a cart with one good wheel"))


@resolver.ready_made(_("Perrine Sans-Bruit"), _("A Spy who has been a laundress in three garrisons."), id="spy")
def spy() -> Hero:
    return Hero(role=HeroRole.SPY, possessions=gettext("Wax, borrowed keys, two liveries"))


@resolver.ready_made(_("Ilyan of the Peaks"), _("A Wizard, and the dragon who puts up with him."), id="dragon_rider")
def dragon_rider() -> Hero:
    return Hero(role=HeroRole.WIZARD, ranged=True, dragon=Dragon(name=gettext("Cinder")))
