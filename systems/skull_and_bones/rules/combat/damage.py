"""The damage of a blow. The talent of the weapon adds its rating; most weapons add nothing themselves.

Between two attackers, only the one with more successes wounds, and nothing is taken off.
"""

from math import ceil

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Sum, Word
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.book import COMBAT
from systems.skull_and_bones.rules.combat.stances import Stance
from systems.skull_and_bones.rules.guns.automatic import DEFENCE_AGAINST_CONCENTRATED_FIRE, Fire
from systems.skull_and_bones.rules.guns.blasts import DEFENCE_AGAINST_BLAST
from systems.skull_and_bones.rules.guns.figures import WeaponFigures
from systems.skull_and_bones.rules.terms import Term

DAMAGE_PER_SUCCESS = COMBAT.figure("damage", 1, _("Damage for each success of an attack"), 1, 5)
DEFENCE_PER_SUCCESS = COMBAT.figure("defence", 2, _("Damage stopped by each success of a defence"), 0, 10)


class AttackOutcome(Word, code="skull_and_bones.Landing"):
    HIT = "hit", pgettext_lazy("skull_and_bones", "Wounds"), "good"
    MISS = "miss", pgettext_lazy("skull_and_bones", "Does no harm"), "bad"


def defence_per_success(
    stance: Stance, weapon: WeaponFigures, fire: Fire, options: Options, *, demon: bool, in_cover: bool
) -> int:
    """What each success of the target's defence takes off. A demon defends in full, whatever its stance."""
    if demon:
        return options[DEFENCE_PER_SUCCESS]
    if stance is not Stance.DEFENSIVE:
        return 0
    if fire is Fire.CONCENTRATED:
        return options[DEFENCE_AGAINST_CONCENTRATED_FIRE]
    return options[DEFENCE_AGAINST_BLAST if weapon.bands and not in_cover else DEFENCE_PER_SUCCESS]


def damage_bonus(weapon: WeaponFigures, fire: Fire, *, talent: int, manoeuvre: int) -> Sum:
    """What a blow deals besides its successes."""
    return (
        Sum()
        .plus(talent, Term.TALENT)
        .plus(weapon.bonus, Term.WEAPON)
        .plus(weapon.concentrated_bonus if fire is Fire.CONCENTRATED else 0, Term.CONCENTRATED)
        .plus(manoeuvre, Term.MANOEUVRE)
    )


def blow_damage(options: Options, successes: int, *, defence: int, bonus: Sum, multiplier: int = 1) -> Sum:
    """The itemised damage, or an empty sum for a miss. `defence` is in points, and `multiplier` is a blast's."""
    bare = Sum.of(successes * options[DAMAGE_PER_SUCCESS], Term.SUCCESSES).plus(-defence, Term.DEFENCE)
    full = Sum(terms=[*bare.terms, *bonus.terms])
    if not successes or (full if options.bonuses_before_defence else bare).total <= 0:
        return Sum()
    return full.plus(full.total * (multiplier - 1), Term.BLAST)


def attack_outcome(damage: Sum) -> AttackOutcome:
    """An attack hits if it deals anything."""
    return AttackOutcome.HIT if damage.total else AttackOutcome.MISS


def successes_to_parry(attack: int, per_success: int, options: Options) -> int:
    """The successes that a defence needs to cancel those of an attack."""
    return ceil(attack * options[DAMAGE_PER_SUCCESS] / (per_success or 1))
