"""The roll of the odds workshop."""

from django.utils.translation import pgettext_lazy

from systems.resolver import Model, Odds, Option, field
from systems.siege.options import Options
from systems.siege.rules.rolls import SCALE, check_of
from systems.siege.system import resolver


class Build(Model):
    advantage: bool = field(False, pgettext_lazy("siege", "Advantage"))
    disadvantage: bool = field(False, pgettext_lazy("siege", "Disadvantage"))


@resolver.experiment(
    pgettext_lazy("siege", "The d20"),
    id="roll",
    across=pgettext_lazy("siege", "Modifier"),
    steps=[Option(modifier, f"{modifier:+}".replace("-", "−")) for modifier in range(3, -9, -1)],
)
def roll(options: Options, build: Build, modifier: int) -> Odds:
    return check_of(options[SCALE], modifier, build.advantage, build.disadvantage).odds()
