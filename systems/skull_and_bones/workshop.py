"""The rolls of the odds workshop."""

from __future__ import annotations

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Model, Odds, Sum, field, number_chips, odds_of
from systems.skull_and_bones.attacks import Landing
from systems.skull_and_bones.blows import Blow, guard_key
from systems.skull_and_bones.pools import amounts
from systems.skull_and_bones.successes import Outcome, chance, spread_of
from systems.skull_and_bones.system import Difficulty, Options, resolver
from systems.skull_and_bones.traits import Term


class Build(Model):
    dice: int = field(4, _("Attribute plus talent"), ge=0, le=12)
    rating: int = field(2, _("Rating of the free activation"), ge=0, le=4)
    difficulty: Difficulty = field(Difficulty.HARD, _("Difficulty"))


@resolver.experiment(_("What Animus is worth"), id="animus", across=_("Extra dice"), steps=amounts(5))
def animus(options: Options, build: Build, bought: int) -> Odds:
    odds = chance(build.dice + bought, options.needed(build.difficulty), build.rating)
    return {Outcome.SUCCESS: odds, Outcome.FAILURE: 1 - odds}


class Exchange(Model):
    dice: int = field(5, _("Dice of the attack"), ge=0, le=12)
    bonus: int = field(2, pgettext_lazy("skull_and_bones", "Extra damage"), ge=0, le=10)


@resolver.experiment(
    _("A blow against a defence"), id="blow", across=_("Dice of the defence"), steps=number_chips(*range(7))
)
def blow(options: Options, build: Exchange, defence: int) -> Odds:
    struck = Blow(hand="own", target="foe", bonus=Sum.of(build.bonus, Term.WEAPON))

    def grade(own: int, guard: int) -> Landing:
        return Landing.HIT if struck.damage({"own": own, guard_key("foe"): guard}, options).total else Landing.MISS

    return odds_of(Landing, grade, spread_of(build.dice), spread_of(defence))
