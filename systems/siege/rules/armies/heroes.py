"""The heroes' roles, and what a new hero starts with. The text has no rules for creation: these are typical values."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Text, Word

HERO_HIT_POINTS = 10
HERO_ADVENTURE_POINTS = 10
HERO_ATTACK = 2
DRAGON_HIT_POINTS = 10
DRAGON_ATTACK = 4


class HeroRole(Word, code="siege.HeroRole"):
    DOCTOR = "doctor", pgettext_lazy("siege", "Doctor")
    SPY = "spy", pgettext_lazy("siege", "Spy")
    RANGER = "ranger", pgettext_lazy("siege", "Ranger")
    FIGHTER = "fighter", pgettext_lazy("siege", "Fighter")
    MAGICIAN = "magician", pgettext_lazy("siege", "Magician")
    INVOKER = "invoker", pgettext_lazy("siege", "Invoker")
    NATURALIST = "naturalist", pgettext_lazy("siege", "Naturalist")
    WIZARD = "wizard", pgettext_lazy("siege", "Wizard")

    @property
    def power(self) -> Text:
        return _POWERS[self]


_POWERS = {
    HeroRole.DOCTOR: _("Once a battle, your unit loses nothing to an attack that has just hit it."),
    HeroRole.SPY: _("On your unit's feints and hidden manoeuvres, a failure is partial and a partial success is full."),
    HeroRole.RANGER: _("Once a battle, your unit's attack from a terrain feature succeeds with no roll."),
    HeroRole.FIGHTER: _("Once a battle, no enemy unit dares attack yours for a turn."),
    HeroRole.MAGICIAN: _("Once a battle, an enemy unit is tricked into the wrong formation for a turn."),
    HeroRole.INVOKER: _("Once a battle, your unit makes a free charge."),
    HeroRole.NATURALIST: _("Your unit ignores bad weather."),
    HeroRole.WIZARD: _("Once a battle, your unit acts twice in its turn."),
}
