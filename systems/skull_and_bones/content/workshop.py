"""The rolls of the odds workshop."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Model, Odds, Option, Sum, field, number_chips, odds_of
from systems.skull_and_bones.options import Difficulty, Options
from systems.skull_and_bones.rules.combat.damage import DEFENCE_PER_SUCCESS, AttackOutcome, attack_outcome, blow_damage
from systems.skull_and_bones.rules.rolls.odds import chance, success_distribution
from systems.skull_and_bones.rules.rolls.pools import bought_dice
from systems.skull_and_bones.rules.rolls.rerolls import activation_cost
from systems.skull_and_bones.rules.rolls.successes import SUCCESSES_BY_FACE, Outcome
from systems.skull_and_bones.rules.terms import Term
from systems.skull_and_bones.rules.traits import HIGHEST_MORAL_RATING
from systems.skull_and_bones.system import resolver

_PURCHASES = [Option(points, f"+{points}" if points else "0") for points in range(HIGHEST_MORAL_RATING + 1)]


class PoolBuild(Model):
    dice: int = field(4, _("Attribute plus talent"), ge=0, le=12)
    rating: int = field(2, _("Rating of the free activation"), ge=0, le=4)
    difficulty: Difficulty = field(Difficulty.HARD, _("Difficulty"))


@resolver.experiment(_("What Animus is worth"), id="animus", across=_("Animus spent"), steps=_PURCHASES)
def animus_odds(options: Options, build: PoolBuild, bought: int) -> Odds:
    dice, rating = build.dice + bought_dice(bought, options), 0 if activation_cost(0, options) else build.rating
    odds = chance(dice, options.needed(build.difficulty), options[SUCCESSES_BY_FACE], rating)
    return {Outcome.SUCCESS: odds, Outcome.FAILURE: 1 - odds}


class BlowBuild(Model):
    dice: int = field(5, _("Dice of the attack"), ge=0, le=12)
    bonus: int = field(2, pgettext_lazy("skull_and_bones", "Extra damage"), ge=0, le=10)


@resolver.experiment(
    _("A blow against a defence"), id="blow", across=_("Dice of the defence"), steps=number_chips(*range(7))
)
def blow_odds(options: Options, build: BlowBuild, defence: int) -> Odds:
    bonus = Sum.of(build.bonus, Term.WEAPON)

    def grade(own: int, guard: int) -> AttackOutcome:
        return attack_outcome(blow_damage(options, own, defence=guard * options[DEFENCE_PER_SUCCESS], bonus=bonus))

    pools = (success_distribution(dice, options[SUCCESSES_BY_FACE]) for dice in (build.dice, defence))
    return odds_of(AttackOutcome, grade, *pools)
