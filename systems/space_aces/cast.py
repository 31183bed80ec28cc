"""Ready-made adepts."""

from django.utils.translation import gettext_lazy as _

from systems.space_aces.adept import Adept, Domain
from systems.space_aces.system import resolver


@resolver.ready_made(_("Ysolde Marr"), _("A navigator who feels a storm three systems away."))
def navigator() -> Adept:
    return Adept(domains=[Domain.DETECTION, Domain.CONTROL])


@resolver.ready_made(_("Brother Kesh"), _("A dockyard monk who lifts what the cranes cannot."))
def monk() -> Adept:
    return Adept(domains=[Domain.ALTERATION], concentration=12, max_concentration=12)


@resolver.ready_made(_("The Hollow Regent"), _("Rules three moons without raising her voice."), foe=True)
def regent() -> Adept:
    return Adept(domains=list(Domain), concentration=16, max_concentration=16)
