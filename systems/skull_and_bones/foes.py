"""Stock foes, and the demo that sets them against the Docteurs."""

from __future__ import annotations

from django.utils.translation import gettext, pgettext
from django.utils.translation import gettext_lazy as _

from systems.resolver import Message, Moment, Table
from systems.skull_and_bones.character import Character
from systems.skull_and_bones.mentors import Rank
from systems.skull_and_bones.sheet_parts import Manoeuvre, Power, Trapping
from systems.skull_and_bones.statblocks import Skill, grenades, statblock
from systems.skull_and_bones.system import Options, resolver
from systems.skull_and_bones.traits import Attribute, Nature, Track, Vice
from systems.skull_and_bones.weapons import Weapon, WeaponType

DEMO_OPENING = Message(
    "skull_and_bones.demo_opening",
    _("Autumn 1915. Hospital train 14 has reached Châlons with every bed made and nobody in them."),
)


@resolver.ready_made(_("Stormtrooper"), _("Has orders, and no idea whose they are."), id="trooper", foe=True)
def trooper() -> Character:
    return statblock(
        Nature.HUMAN, 2, 1, 1, 1, Skill(pgettext("skull_and_bones", "Rifle"), 1, WeaponType.RIFLE), grenades(2)
    )


@resolver.ready_made(
    _("Doktor Aschenbach"), _("A sorcerer who collects the names of the missing."), id="sorcerer", foe=True
)
def sorcerer() -> Character:
    frost = gettext("Every flame in sight goes out.")
    return statblock(
        Nature.HUMAN,
        1,
        (2, {Vice.AVARICE: 2}),
        (3, {Vice.PRIDE: 3}),
        2,
        Skill(pgettext("skull_and_bones", "Occultism"), 3),
        Weapon(name=str(WeaponType.PISTOL.label), type=WeaponType.PISTOL),
        rank=Rank.MASTER,
        black_animus=6,
        powers=[Power(name=pgettext("skull_and_bones", "Black frost"), effect=frost, actions=2, animus=2)],
    )


@resolver.ready_made(_("Wire hound"), _("A lesser demon, knotted out of barbed wire."), id="hound", foe=True)
def hound() -> Character:
    return statblock(
        Nature.DEMON,
        (3, {Vice.GLUTTONY: 2}),
        2,
        1,
        1,
        Skill(pgettext("skull_and_bones", "Fangs"), 1, WeaponType.MELEE, demonic=True),
        black_animus=2,
        manoeuvre=Manoeuvre(name=pgettext("skull_and_bones", "Pounce"), dice=1, uses=2),
    )


@resolver.ready_made(_("Orderly Mathis"), _("A demon, in the shape of the first man it met."), id="orderly", foe=True)
def orderly() -> Character:
    lullaby = Power(
        name=pgettext("skull_and_bones", "Lullaby"),
        effect=gettext("A victim who loses falls asleep where they stand."),
        animus=2,
        attribute=Attribute.SOCIAL,
        resisted_by=Attribute.MENTAL,
        demonic=True,
    )
    return statblock(
        Nature.DEMON,
        (3, {Vice.WRATH: 3}),
        (3, {Vice.SLOTH: 2}),
        2,
        (2, {Vice.ENVY: 2}),
        Skill(pgettext("skull_and_bones", "Claws"), 2, WeaponType.MELEE, demonic=True),
        Skill(pgettext("skull_and_bones", "Lies"), 2),
        disguised=True,
        other_name=gettext("The Gleaner"),
        black_animus=6,
        endurance=Track(rating=2),
        powers=[lullaby],
        trappings=[Trapping(name=gettext("A sack of identity tags"))],
    )


@resolver.on(Moment.DEMO)
def set_the_scene(table: Table[Options]) -> None:
    characters = table.all(Character)
    master = next(each for each in characters if each.rank)
    for demon in (each for each in characters if each.is_demon):
        demon.master = master.id
        demon.head.hidden = not demon.disguised
    table.say(DEMO_OPENING())
