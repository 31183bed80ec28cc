"""The rolls of the odds workshop."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.arcane.options import Options
from systems.arcane.rules.fatigue import STARTING_FATIGUE, exhaustion_penalty
from systems.arcane.rules.opposition import ExpectedResistance, Mode, verdict_odds
from systems.arcane.rules.rescues import odds_over
from systems.arcane.rules.rolls.outcomes import odds_under
from systems.arcane.rules.rolls.thresholds import base_threshold, current_rating, full_threshold, named_threshold
from systems.arcane.rules.traits.characteristics import HIGHEST_RATING, LOWEST_RATING, Characteristic
from systems.arcane.sheets.rows import bonus_field, signed
from systems.arcane.system import resolver
from systems.resolver import Model, Odds, Option, field, number_chips


class Build(Model):
    characteristic: int = field(40, pgettext_lazy("arcane", "Characteristic"), ge=LOWEST_RATING, le=HIGHEST_RATING)
    innate: bool = field(False, _("For an innate skill that is not on the sheet: half"))
    bonus: int = bonus_field(15)
    fatigue: int = field(STARTING_FATIGUE.default, _("Fatigue points"), ge=-20, le=20)


def _threshold(options: Options, build: Build, circumstances: int = 0) -> int:
    """Only the total shows, so it does not matter which characteristic it is."""
    rating = current_rating(Characteristic.STRENGTH, build.characteristic)
    base = base_threshold(rating, None, options, innate=build.innate)
    exhaustion = exhaustion_penalty(build.fatigue, options)
    return full_threshold(base, circumstances=build.bonus + circumstances, exhaustion=exhaustion).total


@resolver.experiment(
    pgettext_lazy("arcane", "Test"),
    id="test",
    across=pgettext_lazy("arcane", "Circumstances"),
    steps=[Option(modifier, signed(modifier)) for modifier in range(30, -31, -10)],
)
def test(options: Options, build: Build, modifier: int) -> Odds:
    return odds_under(_threshold(options, build, modifier), options.criticals)


@resolver.experiment(
    pgettext_lazy("arcane", "Attack"),
    id="attack",
    across=_("Threshold of the parry"),
    steps=number_chips(30, 45, 60, 75),
)
def attack(options: Options, build: Build, parry: int) -> Odds:
    resistance = ExpectedResistance(named_threshold(parry), may_riposte=True)
    return verdict_odds(Mode.COMBAT, _threshold(options, build), options, on_hit=resistance, on_miss=resistance)


@resolver.experiment(
    pgettext_lazy("arcane", "Rescue"), id="rescue", across=_("Failed roll"), steps=number_chips(*range(35, 96, 10))
)
def rescue(options: Options, build: Model, failed_roll: int) -> Odds:
    return odds_over(failed_roll, options)
