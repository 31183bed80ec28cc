"""The heroes' roles, and what a new hero starts with. The text has no rules for creation: these are typical values."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Word
from systems.siege.rules.book import HEROES

HERO_HIT_POINTS = HEROES.figure("hit_points", 10, _("A new hero's hit points"), 1, 99, ruling=True)
HERO_ADVENTURE_POINTS = HEROES.figure("adventure_points", 10, _("A new hero's adventure points"), 0, 999, ruling=True)
HERO_ATTACK = HEROES.figure("attack", 2, _("A new hero's attack"), 0, 99, ruling=True)
DRAGON_HIT_POINTS = HEROES.figure("dragon_hit_points", 10, _("A new dragon's hit points"), 1, 99, ruling=True)
DRAGON_ATTACK = HEROES.figure("dragon_attack", 4, _("A new dragon's attack"), 0, 99, ruling=True)

_PARTS = {"hit_points": pgettext_lazy("siege", "Hit points"), "attack": pgettext_lazy("siege", "Attack")}
HERO_POINTS = HEROES.figure(
    "points",
    0,
    _("Points for a new hero"),
    0,
    200,
    help=_("On top of the starting values. With none, a hero raises one figure by lowering the other."),
    ruling=True,
)
HERO_COSTS = HEROES.figure(
    "costs", {"hit_points": 1, "attack": 3}, _("What a new hero pays for one more"), parts=_PARTS, ruling=True
)
HERO_PRICES = HEROES.figure(
    "prices",
    {"hit_points": 4, "attack": 12},
    pgettext_lazy("siege", "Price of a raise, in experience"),
    0,
    1000,
    parts=_PARTS,
    ruling=True,
)


class HeroRole(Word, code="siege.HeroRole"):
    DOCTOR = "doctor", pgettext_lazy("siege", "Doctor")
    SPY = "spy", pgettext_lazy("siege", "Spy")
    RANGER = "ranger", pgettext_lazy("siege", "Ranger")
    FIGHTER = "fighter", pgettext_lazy("siege", "Fighter")
    MAGICIAN = "magician", pgettext_lazy("siege", "Magician")
    INVOKER = "invoker", pgettext_lazy("siege", "Invoker")
    NATURALIST = "naturalist", pgettext_lazy("siege", "Naturalist")
    WIZARD = "wizard", pgettext_lazy("siege", "Wizard")
