"""The attack roll: its dice, aiming and berserk, and the difficulty to hit."""

from collections.abc import Sequence

from django.utils.translation import pgettext_lazy

from systems.cortex.rules.combat.cover import Cover, cover_bonus
from systems.cortex.rules.combat.rounds import Posture
from systems.cortex.rules.dice import sum_of
from systems.cortex.rules.rolls.outcomes import grade
from systems.cortex.rules.traits import Attribute, Skill
from systems.resolver import Odds, Word, odds_of

ATTACK_ATTRIBUTE = Attribute.AGILITY
BARE_HANDS_SKILL = Skill.UNARMED_COMBAT

UNDEFENDED_DIFFICULTY = 3
"""To hit whoever makes no defence, such as a berserker or someone held. No defence counts for less."""

STEPS_PER_AIMING_ROUND = 1
MAX_AIMING_ROUNDS = 3
BERSERK_STEPS = 2


class AttackOutcome(Word, code="cortex.Aim"):
    HIT = "hit", pgettext_lazy("cortex", "Hit"), "good"
    MISS = "miss", pgettext_lazy("cortex", "Miss"), "bad"


def usual_weapon_skill(*, ranged: bool) -> Skill:
    """The skill of a weapon that names none."""
    return Skill.GUNS if ranged else Skill.MELEE_WEAPONS


def aimed_once_more(rounds: int) -> int:
    """The rounds of aiming that count, after one more."""
    return min(MAX_AIMING_ROUNDS, rounds + 1)


def aim_steps(rounds: int) -> int:
    """The steps on the skill of the attack that follows these rounds of aiming."""
    return STEPS_PER_AIMING_ROUND * rounds


def berserk_steps(posture: Posture) -> int:
    """The steps on the skill of every attack, for making no defence this round."""
    return BERSERK_STEPS if posture is Posture.BERSERK else 0


def difficulty_to_hit(defence: int, cover: Cover | None) -> int:
    """What an attack must reach, given the total of the defence, which is 0 if there is none."""
    return max(UNDEFENDED_DIFFICULTY, defence) + cover_bonus(cover)


def odds_of_hitting(sides: Sequence[int], defence_sides: Sequence[int], cover: Cover | None) -> Odds:
    """The chances of an attack, before either side has rolled."""

    def outcome(rolled: int, defence: int) -> AttackOutcome:
        hits = grade(rolled, len(sides), difficulty_to_hit(defence, cover)).succeeds
        return AttackOutcome.HIT if hits else AttackOutcome.MISS

    return odds_of(AttackOutcome, outcome, sum_of(sides), sum_of(defence_sides))
