"""Specialities, assets and complications of our own, for a player with no book. A sheet holds them by name."""

from functools import lru_cache
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.cortex.rules.harm.weapons import CommonWeapon
from systems.cortex.rules.traits import Skill
from systems.resolver import Text, Word


class Knack(Word, code="cortex.Knack"):
    """A speciality that no rule calls for."""

    PISTOLS = "pistols", pgettext_lazy("cortex", "Pistols")
    RIFLES = "rifles", pgettext_lazy("cortex", "Rifles")
    BLADES = "blades", pgettext_lazy("cortex", "Blades")
    SNEAKING = "sneaking", pgettext_lazy("cortex", "Sneaking")
    LEADERSHIP = "leadership", pgettext_lazy("cortex", "Leadership")
    HAGGLING = "haggling", pgettext_lazy("cortex", "Haggling")
    LAW = "law", pgettext_lazy("cortex", "Law")
    ENGINES = "engines", pgettext_lazy("cortex", "Ship's engines")
    FREIGHTERS = "freighters", _("Freighters")
    HACKING = "hacking", pgettext_lazy("cortex", "Hacking")


class KnackUse(NamedTuple):
    general: Skill
    line: Text
    weapons: tuple[CommonWeapon, ...] = ()
    """Those that are rolled with it."""


KNACKS = {
    Knack.PISTOLS: KnackUse(Skill.GUNS, _("Shoot with a handgun."), (CommonWeapon.PISTOL,)),
    Knack.RIFLES: KnackUse(
        Skill.GUNS, _("Shoot with a rifle or a carbine."), (CommonWeapon.RIFLE, CommonWeapon.CARBINE)
    ),
    Knack.BLADES: KnackUse(
        Skill.MELEE_WEAPONS, _("Fight with a knife or a sword."), (CommonWeapon.KNIFE, CommonWeapon.SWORD)
    ),
    Knack.SNEAKING: KnackUse(Skill.COVERT, _("Get in and out unseen.")),
    Knack.LEADERSHIP: KnackUse(Skill.DISCIPLINE, _("Hold a frightened crew together.")),
    Knack.HAGGLING: KnackUse(Skill.INFLUENCE, _("Get a better price for the job.")),
    Knack.LAW: KnackUse(Skill.KNOWLEDGE, _("Find the loophole in a warrant.")),
    Knack.ENGINES: KnackUse(Skill.MECHANICAL_ENGINEERING, _("Keep her flying with the wrong parts.")),
    Knack.FREIGHTERS: KnackUse(Skill.PILOT, _("Throw a cargo ship around like a fighter.")),
    Knack.HACKING: KnackUse(Skill.TECHNICAL_ENGINEERING, _("Open a file or a door that is not yours.")),
}


class Streak(Word, code="cortex.Streak"):
    """An asset or a complication."""

    HONEST_FACE = "honest_face", _("Honest face")
    LOOMING = "looming", _("Looming")
    EAR_FOR_ENGINES = "ear_for_engines", _("Ear for engines")
    STEADY = "steady", _("Steady under fire")
    LIGHT_STEP = "light_step", _("Light step")
    BAD_LIAR = "bad_liar", _("Cannot tell a lie")
    HOT_TEMPER = "hot_temper", _("Hot temper")
    HALF_DEAF = "half_deaf", _("Deaf in one ear")
    BAD_KNEE = "bad_knee", _("Bad knee")


ASSETS = {
    Streak.HONEST_FACE: _("Striking a deal"),
    Streak.LOOMING: _("Making threats"),
    Streak.EAR_FOR_ENGINES: _("Finding a fault"),
    Streak.STEADY: _("Treating someone in a fight"),
    Streak.LIGHT_STEP: _("Moving without a sound"),
}
COMPLICATIONS = {
    Streak.BAD_LIAR: _("Bluffing"),
    Streak.HOT_TEMPER: _("Keeping calm when provoked"),
    Streak.HALF_DEAF: _("Listening"),
    Streak.BAD_KNEE: _("Running and climbing"),
}
"""Each with when it applies."""

knack_named = lru_cache(1024)(Knack.named)
streak_named = lru_cache(1024)(Streak.named)
