"""Wounds and death. There are no hit points: the GM decides both, and these rules only suggest."""

from collections.abc import Collection, Iterable

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.arcane.options import Options
from systems.arcane.rules.book import HARM
from systems.arcane.rules.opposition import Mode
from systems.arcane.rules.rolls.outcomes import Outcome
from systems.arcane.rules.traits.characteristics import Characteristic
from systems.resolver import Contender, Word


class Severity(Word, code="arcane.Severity"):
    LIGHT = "light", pgettext_lazy("arcane", "Light wound"), "mixed"
    HEAVY = "heavy", pgettext_lazy("arcane", "Heavy wound"), "awful"


class Condition(Word, code="arcane.Condition"):
    UNHURT = "unhurt", pgettext_lazy("arcane", "Unhurt")
    EXHAUSTED = "exhausted", pgettext_lazy("arcane", "Exhausted"), "mixed"
    WOUNDED = "wounded", pgettext_lazy("arcane", "Wounded"), "mixed"
    BADLY_WOUNDED = "badly_wounded", pgettext_lazy("arcane", "Badly wounded"), "bad"
    DEAD = "dead", pgettext_lazy("arcane condition", "Dead"), "awful"


_PHYSICAL_OR_MAGICAL = (
    Characteristic.STRENGTH,
    Characteristic.CONSTITUTION,
    Characteristic.AGILITY,
    Characteristic.DEXTERITY,
    Characteristic.DREAM_LINK,
)
RISKY_CHARACTERISTICS = HARM.figure(
    "risky", {each: each in _PHYSICAL_OR_MAGICAL for each in Characteristic}, _("Failed tests that may wound")
)

LOWERED_BY_DEFAULT = HARM.figure(
    "lowered", Characteristic.CONSTITUTION, _("What a heavy wound lowers, if its victim rolled nothing"), ruling=True
)

DANGEROUS_HEAVY_WOUNDS = HARM.figure(
    "dangerous_wounds", 2, _("Heavy wounds from which the log warns of death"), 2, 50, ruling=True
)
"""No number kills by itself."""


def harmed_side(
    attempt: Outcome, characteristic: Characteristic | None, mode: Mode | None, options: Options, *, succeeded: bool
) -> Contender | None:
    """Whom a test may wound, if anyone.

    `characteristic` is the attempt's, or None under a threshold that the GM named. `mode` is None for a standard test.
    """
    fumbled = attempt is Outcome.CRITICAL_FAILURE
    risky = mode is Mode.COMBAT or characteristic is None or options[RISKY_CHARACTERISTICS][characteristic]
    if not (fumbled or risky):
        return None
    if succeeded:
        return Contender.RESISTANCE if mode else None
    return Contender.ATTEMPT if fumbled or mode is None else None


def must_lower_a_characteristic(severity: Severity) -> bool:
    """A heavy wound lowers one characteristic or more. A light one is usually only played out."""
    return severity is Severity.HEAVY


def wound_penalties(
    lowered: Iterable[Characteristic], points: int | None, options: Options
) -> dict[Characteristic, int]:
    """What a wound takes off each characteristic. The book gives no figure: it is the GM's, or else the house rule."""
    return dict.fromkeys(lowered, points or options.heavy_wound_penalty)


def condition_of(wounds: Collection[Severity], *, dead: bool, exhausted: bool) -> Condition:
    """The worst that can be said of a character at a glance."""
    if dead:
        return Condition.DEAD
    if Severity.HEAVY in wounds:
        return Condition.BADLY_WOUNDED
    if wounds:
        return Condition.WOUNDED
    return Condition.EXHAUSTED if exhausted else Condition.UNHURT
