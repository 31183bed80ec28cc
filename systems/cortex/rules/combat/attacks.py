"""The attack roll: its dice, aiming and berserk, and the difficulty to hit."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.cortex.options import Options
from systems.cortex.rules.book import COMBAT, MOST_STEPS
from systems.cortex.rules.combat.cover import Cover, cover_bonus
from systems.cortex.rules.combat.rounds import Posture
from systems.cortex.rules.dice import sum_of
from systems.cortex.rules.rolls.outcomes import reaches
from systems.cortex.rules.traits import Attribute, Skill
from systems.resolver import Odds, Word, odds_of

ATTACK_ATTRIBUTE = Attribute.AGILITY
BARE_HANDS_SKILL = Skill.UNARMED_COMBAT

UNDEFENDED_DIFFICULTY = COMBAT.figure("undefended", 3, _("Difficulty to hit someone who makes no defence"))
"""To hit whoever makes no defence, such as a berserker or someone held. No defence counts for less."""

LONGEST_AIM = 6
"""In rounds: the most that a table may let add up."""
STEPS_PER_AIMING_ROUND = COMBAT.figure("aim", 1, _("Aim: steps for each round spent aiming"), 0, 6)
MAX_AIMING_ROUNDS = COMBAT.figure("aim_rounds", 3, _("Aim: most rounds that add up"), 1, LONGEST_AIM)
BERSERK_STEPS = COMBAT.figure("berserk", 2, _("Steps that going berserk adds to attacks"), 0, MOST_STEPS)


class AttackOutcome(Word, code="cortex.Aim"):
    HIT = "hit", pgettext_lazy("cortex", "Hit"), "good"
    MISS = "miss", pgettext_lazy("cortex", "Miss"), "bad"


def usual_weapon_skill(*, ranged: bool) -> Skill:
    """The skill of a weapon that names none."""
    return Skill.GUNS if ranged else Skill.MELEE_WEAPONS


def aimed_once_more(rounds: int, options: Options) -> int:
    """The rounds of aiming that count, after one more."""
    return min(options[MAX_AIMING_ROUNDS], rounds + 1)


def aim_steps(rounds: int, options: Options) -> int:
    """The steps on the skill of the attack that follows these rounds of aiming."""
    return options[STEPS_PER_AIMING_ROUND] * min(rounds, options[MAX_AIMING_ROUNDS])


def berserk_steps(posture: Posture, options: Options) -> int:
    """The steps on the skill of every attack, for making no defence this round."""
    return options[BERSERK_STEPS] if posture is Posture.BERSERK else 0


def difficulty_to_hit(defence: int, cover: Cover | None, options: Options) -> int:
    """What an attack must reach, given the total of the defence, which is 0 if there is none."""
    return max(options[UNDEFENDED_DIFFICULTY], defence) + cover_bonus(cover, options)


def odds_of_hitting(sides: Sequence[int], defence_sides: Sequence[int], cover: Cover | None, options: Options) -> Odds:
    """The chances of an attack, before either side has rolled."""
    answers = sum_of(defence_sides)
    difficulties = {total: difficulty_to_hit(total, cover, options) for total in answers.outcomes()}

    def outcome(rolled: int, defence: int) -> AttackOutcome:
        hits = reaches(rolled, len(sides), difficulties[defence])
        return AttackOutcome.HIT if hits else AttackOutcome.MISS

    return odds_of(AttackOutcome, outcome, sum_of(sides), answers)
