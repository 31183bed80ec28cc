"""What a threshold is made of, in the order in which its terms count."""

from collections.abc import Iterable
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.arcane.options import Options
from systems.arcane.rules.book import TRAITS
from systems.arcane.rules.traits.characteristics import LOWEST_RATING, Characteristic
from systems.resolver import Sum, Word

INNATE_DIVISOR = TRAITS.figure("innate_divisor", 2, _("An unlearnt innate skill divides its characteristic by"), 1, 10)


class Term(Word, code="arcane.Term"):
    WOUNDS = "wounds", pgettext_lazy("arcane", "wounds")
    SET = "set", pgettext_lazy("arcane", "the GM's call")
    INNATE = "innate", pgettext_lazy("arcane", "innate skill")
    MODIFIER = "modifier", pgettext_lazy("arcane", "circumstances")
    DESCRIPTION = "description", pgettext_lazy("arcane", "description")
    STANDARD_ATTACK = "standard_attack", pgettext_lazy("arcane", "standard attack")
    EXHAUSTION = "exhaustion", pgettext_lazy("arcane", "exhaustion")
    ROLL_TO_MATCH = "roll_to_match", pgettext_lazy("arcane", "the attempt's roll")
    FAILED_ROLL = "failed_roll", pgettext_lazy("arcane", "the failed roll")
    AS_ROLLED = "as_rolled", pgettext_lazy("arcane", "still")


class Bonus(NamedTuple):
    """What a skill, a reputation or an arcane adds."""

    name: str
    points: int


def current_rating(characteristic: Characteristic, rating: int, lost_to_wounds: int = 0) -> Sum:
    """A characteristic is its own threshold. Wounds lower it, but not past the bottom of its scale."""
    return Sum.of(rating, characteristic).plus(-min(lost_to_wounds, rating - LOWEST_RATING), Term.WOUNDS)


def base_threshold(rating: Sum, skill: Bonus | None, options: Options, *, innate: bool = False) -> Sum:
    """A skill adds its bonus to its characteristic. An `innate` one that is lacking divides it, rounding down."""
    if innate:
        return rating.plus(rating.total // options[INNATE_DIVISOR] - rating.total, Term.INNATE)
    return rating.plus(skill.points, skill.name) if skill else rating


def named_threshold(figure: int) -> Sum:
    """A threshold that the GM names outright, in place of a characteristic and a skill."""
    return Sum.of(figure, Term.SET)


def full_threshold(
    base: Sum,
    bonuses: Iterable[Bonus] = (),
    *,
    standard_attack: int = 0,
    description: int = 0,
    circumstances: int = 0,
    exhaustion: int = 0,
) -> Sum:
    """Adds reputations and arcanes (`bonuses`) and the terms of the moment. `exhaustion` is a penalty, so positive."""
    threshold = base
    for bonus in bonuses:
        threshold = threshold.plus(bonus.points, bonus.name)
    return (
        threshold.plus(standard_attack, Term.STANDARD_ATTACK)
        .plus(description, Term.DESCRIPTION)
        .plus(circumstances, Term.MODIFIER)
        .plus(-exhaustion, Term.EXHAUSTION)
    )
