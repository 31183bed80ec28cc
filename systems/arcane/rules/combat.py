"""Attacks, parries, dodges and ripostes. An attack is an opposed test in the combat mode."""

from typing import NamedTuple

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.arcane.options import Options
from systems.arcane.rules.action_system import Manner, affords_reactions
from systems.arcane.rules.book import COMBAT, book
from systems.arcane.rules.opposition import Mode, Verdict
from systems.arcane.rules.traits.characteristics import Characteristic
from systems.arcane.rules.traits.skills import Use
from systems.resolver import Word


class Defence(Word, code="arcane.Defence"):
    PARRY = "parry", pgettext_lazy("arcane", "Parry")
    DODGE = "dodge", pgettext_lazy("arcane", "Dodge")


class Blow(Word, code="arcane.Blow"):
    """How an attack ends, when it opens no riposte."""

    LANDS = "lands", _("The blow lands"), "awful"
    STOPPED = "stopped", _("The blow is stopped"), "good"
    MISSES = "misses", _("The blow misses"), "mixed"


class FightingTrait(NamedTuple):
    """What a fighter rolls when nobody says: their best skill with one of these `uses`, or else the `fallback`."""

    uses: tuple[Use, ...]
    fallback: Characteristic


ATTACK_FALLBACK = COMBAT.figure(
    "attack_with", Characteristic.DEXTERITY, _("Characteristic that attacks, with no skill"), ruling=True
)
DEFENCE_FALLBACKS = COMBAT.figure(
    "defend_with",
    {Defence.PARRY: Characteristic.DEXTERITY, Defence.DODGE: Characteristic.AGILITY},
    _("Characteristic that defends, with no skill"),
    ruling=True,
)
DEFENCE_USES = {Defence.PARRY: Use.MELEE, Defence.DODGE: Use.DODGE}


@book.check
def _defences_differ(options: Options) -> None:
    """A roll on the characteristic that dodges is a dodge, so nobody could parry without a skill."""
    if len(set(options[DEFENCE_FALLBACKS].values())) < len(Defence):
        raise ValueError(gettext("A parry and a dodge need different characteristics."))


def attack_trait(options: Options) -> FightingTrait:
    """An attack is made up close or from afar."""
    return FightingTrait((Use.MELEE, Use.RANGED), options[ATTACK_FALLBACK])


def defence_trait(defence: Defence, options: Options) -> FightingTrait:
    """Each defence has its own kind of skill."""
    return FightingTrait((DEFENCE_USES[defence],), options[DEFENCE_FALLBACKS][defence])


def attack_bonus(manner: Manner, options: Options) -> int:
    """A brutal or aimed attack gains a bonus. The book gives no figure for it, so it is a house rule."""
    return options.standard_attack_bonus if manner is Manner.STANDARD else 0


def defence_rolled_on(characteristic: Characteristic | None, options: Options) -> Defence:
    """A resistance on the characteristic that dodges is a dodge, and any other is a parry."""
    return Defence.DODGE if characteristic is options[DEFENCE_FALLBACKS][Defence.DODGE] else Defence.PARRY


def defence_made(
    declared: Defence, characteristic: Characteristic | None, use: Use | None, options: Options, *, skilled: bool
) -> Defence:
    """Whatever it is called, a roll on a dodging skill, or on the bare characteristic that dodges, is a dodge."""
    dodging = defence_trait(Defence.DODGE, options)
    dodges = use in dodging.uses if skilled else characteristic is dodging.fallback
    return Defence.DODGE if dodges else declared


def protects_an_ally(defence: Defence) -> bool:
    """One can parry a blow that is meant for someone else, but not dodge it."""
    return defence is Defence.PARRY


def earns_riposte(defence: Defence, reaction: int | None, options: Options) -> bool:
    """Whether this defence, if it succeeds against a miss, opens a riposte.

    `reaction` is the halves left before defending, or None outside the action system, where any defence does. Under
    it, only a parry does, and there must be enough to pay for both the parry and the riposte.
    """
    return reaction is None or (defence is Defence.PARRY and affords_reactions(reaction, options, count=2))


def worded_verdict(mode: Mode, verdict: Verdict, *, hit: bool) -> Verdict | Blow:
    """In combat, a verdict is told as a blow. `hit` is whether the attacker's own roll succeeded."""
    if mode is not Mode.COMBAT or verdict is Verdict.RIPOSTE:
        return verdict
    if verdict is Verdict.SUCCEEDED:
        return Blow.LANDS
    return Blow.STOPPED if hit else Blow.MISSES
