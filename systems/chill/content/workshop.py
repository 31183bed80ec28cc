"""The roll that the odds workshop charts: a test, across difficulties."""

from django.utils.translation import gettext_lazy as _

from systems.chill.options import Options
from systems.chill.rules.rolls import degree_odds
from systems.chill.rules.tokens import BOOST
from systems.chill.system import resolver
from systems.resolver import Model, Odds, Option, field

MODIFIERS = [Option(modifier, f"{modifier:+}".replace("-", "−")) for modifier in range(30, -51, -10)]


class Build(Model):
    rating: int = field(55, _("Rating"), ge=0, le=200)
    boosts: int = field(0, _("Tokens spent"), ge=0, le=10, help=_("As far as the house rules allow."))


@resolver.experiment(_("Test"), id="test", across=_("Difficulty"), steps=MODIFIERS)
def test_odds(options: Options, build: Build, modifier: int) -> Odds:
    boosts = min(build.boosts, options.boosts_per_test)
    return degree_odds(build.rating + modifier + options[BOOST] * boosts, options)
