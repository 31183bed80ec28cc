"""Stock foes, and NPCs made in a hurry: an ordinary human, or foes from a name and one level."""

from django.utils.translation import gettext, pgettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

import systems.skull_and_bones.content.ready_mades  # noqa: F401 (so that the Docteurs are listed before their foes)
from systems.resolver import Added, Model, Name, Table, Who, field, numbered_names
from systems.skull_and_bones.content.statblocks import Rated, Skill, grenades, statblock
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.guns.figures import WeaponType
from systems.skull_and_bones.rules.sorcery import Rank
from systems.skull_and_bones.rules.traits import Attribute, Nature, Vice, ordinary_ratings
from systems.skull_and_bones.sheets.attributes import Track
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.rows import Manoeuvre, Power, Trapping, Weapon
from systems.skull_and_bones.system import resolver

QUICK_DEMON_MOST_WRATH = 4
QUICK_DEMON_ANIMUS_PER_LEVEL = 2

STRANGER = pgettext_lazy("skull_and_bones", "Stranger")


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
        leading=True,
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


class OrdinaryHumanParams(Model):
    name: Name | None = field(None, _("Name"))
    best: Attribute = field(Attribute.ACTIVE, _("Best attribute"))


@resolver.action(_("Ordinary human"), id="ordinary_human", who=Who.GM, by_hand=True)
def ordinary_human(table: Table[Options], params: OrdinaryHumanParams) -> Added:
    """Add an ordinary person: three attributes at 1, the fourth at 2, and no virtue, vice or Animus."""
    human = statblock(Nature.HUMAN, *ordinary_ratings(params.best, table.options))
    [stranger] = numbered_names(table, Character, str(STRANGER), 1)
    return Added(piece=table.add(human, params.name or stranger).id)


class QuickFoeParams(Model):
    level: int = field(2, _("Level"), ge=1, le=10)
    weapon: WeaponType | None = field(
        None, pgettext_lazy("skull_and_bones", "Firearm"), none=pgettext_lazy("firearm", "None")
    )
    count: int = field(1, _("How many"), ge=1, le=20)
    demon: bool = field(False, Nature.DEMON.label)


@resolver.quick_foe
def quick_foe(params: QuickFoeParams) -> Character:
    """Add NPCs with every attribute at one level. A demon also gets that much wrath, and twice it in black Animus."""
    level = params.level
    arms = [Weapon(name=str(params.weapon.label), type=params.weapon)] if params.weapon else []
    if not params.demon:
        return statblock(Nature.HUMAN, level, level, level, level, *arms)
    wrathful: Rated = (level, {Vice.WRATH: min(level, QUICK_DEMON_MOST_WRATH)})
    black = level * QUICK_DEMON_ANIMUS_PER_LEVEL
    return statblock(Nature.DEMON, wrathful, level, level, level, *arms, black_animus=black)
