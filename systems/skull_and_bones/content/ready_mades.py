"""Five ready-made Docteurs, one for each mentor."""

from django.utils.translation import gettext, pgettext
from django.utils.translation import gettext_lazy as _

from systems.skull_and_bones.content.statblocks import Skill, grenades, statblock
from systems.skull_and_bones.rules.combat.stances import Stance
from systems.skull_and_bones.rules.guns.figures import WeaponType
from systems.skull_and_bones.rules.mentors import Mentor
from systems.skull_and_bones.rules.traits import Attribute, Nature, Vice, Virtue
from systems.skull_and_bones.sheets.attributes import Track
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.rows import Manoeuvre, Power
from systems.skull_and_bones.system import resolver


@resolver.ready_made(_("Honorine Delmas"), _("A field nurse who has seen what walks the wards at night."), id="nurse")
def nurse() -> Character:
    rebuke = gettext("A demon that loses cannot come closer for X actions.")
    resisted = {"attribute": Attribute.SOCIAL, "resisted_by": Attribute.MENTAL}
    return statblock(
        Nature.DOCTOR,
        (2, {Virtue.CHARITY: 2, Vice.WRATH: 1}),
        (2, {Virtue.FAITH: 3, Vice.SLOTH: 1}),
        (3, {Virtue.PRUDENCE: 1, Vice.PRIDE: 2}),
        (2, {Virtue.HOPE: 1, Vice.ENVY: 1}),
        Skill(pgettext("skull_and_bones", "Handguns"), 1, WeaponType.REVOLVER),
        Skill(pgettext("skull_and_bones", "Medicine"), 3),
        concept=gettext("Field nurse"),
        mentor=Mentor.DOG,
        manoeuvre=Manoeuvre(name=pgettext("skull_and_bones", "Steady hand"), dice=2),
        powers=[Power(name=pgettext("skull_and_bones", "Rebuke"), effect=rebuke, animus=None, **resisted)],
        possessions=gettext("Beaked mask, surgical kit, a rosary with one bead missing"),
    )


@resolver.ready_made(_("Samba Diouf"), _("A sergeant of tirailleurs who brings everyone back."), id="sergeant")
def sergeant() -> Character:
    dust = gettext("A whirl of dust hides the party for a few minutes.")
    return statblock(
        Nature.DOCTOR,
        (3, {Virtue.FORTITUDE: 2, Vice.WRATH: 2}),
        (2, {Virtue.PRUDENCE: 2, Vice.PRIDE: 1}),
        (1, {Virtue.HOPE: 1, Vice.SLOTH: 1}),
        (2, {Virtue.JUSTICE: 3, Vice.GLUTTONY: 1}),
        Skill(pgettext("skull_and_bones", "Machete"), 2, WeaponType.MELEE),
        Skill(pgettext("skull_and_bones", "Rifle"), 1, WeaponType.RIFLE),
        Skill(pgettext("skull_and_bones", "Stealth"), 1),
        grenades(2),
        concept=gettext("Sergeant of tirailleurs"),
        mentor=Mentor.BAKER,
        endurance=Track(rating=2),
        manoeuvre=Manoeuvre(name=pgettext("skull_and_bones", "Cleaving blow"), damage=2),
        powers=[Power(name=pgettext("skull_and_bones", "Djinn of dust"), effect=dust, actions=2)],
        possessions=gettext("Beaked mask, wire cutters, letters to deliver"),
    )


@resolver.ready_made(_("Edith Harrowgate"), _("A fencing mistress who breaks ciphers for the Admiralty."), id="fencer")
def fencer() -> Character:
    opening = gettext("One lock or knot gives way.")
    return statblock(
        Nature.DOCTOR,
        (2, {Virtue.JUSTICE: 2, Vice.PRIDE: 3}),
        (3, {Virtue.TEMPERANCE: 2, Vice.WRATH: 1}),
        (2, {Virtue.PRUDENCE: 2, Vice.ENVY: 1}),
        (1, {Virtue.FAITH: 1, Vice.AVARICE: 1}),
        Skill(pgettext("skull_and_bones", "Sabre"), 3, WeaponType.MELEE),
        Skill(pgettext("skull_and_bones", "Ciphers"), 2),
        concept=gettext("Fencer and cryptographer"),
        mentor=Mentor.KING,
        manoeuvre=Manoeuvre(name=pgettext("skull_and_bones", "Iron parry"), stance=Stance.DEFENSIVE, dice=2),
        powers=[Power(name=pgettext("skull_and_bones", "Word of opening"), effect=opening, actions=0)],
        possessions=gettext("Beaked mask, code books, a very good umbrella"),
    )


@resolver.ready_made(
    _("Anselme Roth"), _("An Alsatian mechanic who hears engines, and other things, think."), id="mechanic"
)
def mechanic() -> Character:
    name, sight = (
        pgettext("skull_and_bones", "Second sight"),
        gettext("See the trace that a demon has left in a place."),
    )
    return statblock(
        Nature.DOCTOR,
        (2, {Virtue.HOPE: 2, Vice.GLUTTONY: 1}),
        (2, {Virtue.FORTITUDE: 1, Vice.SLOTH: 2}),
        (3, {Virtue.TEMPERANCE: 3, Vice.AVARICE: 1}),
        (1, {Virtue.CHARITY: 1, Vice.ENVY: 2}),
        Skill(pgettext("skull_and_bones", "Handguns"), 2, WeaponType.PISTOL),
        Skill(pgettext("skull_and_bones", "Mechanics"), 3),
        concept=gettext("Aircraft mechanic"),
        mentor=Mentor.SUGAR,
        manoeuvre=Manoeuvre(name=pgettext("skull_and_bones", "Double shot"), dice=1, damage=1),
        powers=[Power(name=name, effect=sight, actions=3, attribute=Attribute.MENTAL)],
        possessions=gettext("Beaked mask, tool roll, goggles"),
    )


@resolver.ready_made(_("Mirela Vasko"), _("A circus acrobat who has never struck first."), id="acrobat")
def acrobat() -> Character:
    tumbling, whirl = pgettext("skull_and_bones", "Acrobatics"), pgettext("skull_and_bones", "Whirling staff")
    calm = gettext("Everyone nearby is freed from panic.")
    return statblock(
        Nature.DOCTOR,
        (2, {Virtue.TEMPERANCE: 2, Vice.PRIDE: 1}),
        (2, {Virtue.HOPE: 2, Vice.ENVY: 1}),
        (1, {Virtue.PRUDENCE: 1, Vice.SLOTH: 1}),
        (3, {Virtue.CHARITY: 3, Vice.LUST: 2}),
        Skill(pgettext("skull_and_bones", "Staff"), 2, WeaponType.MELEE),
        Skill(tumbling, 2),
        Skill(pgettext("skull_and_bones", "Stealth"), 1),
        concept=gettext("Circus acrobat"),
        mentor=Mentor.ABLE,
        defence_talent=tumbling,
        manoeuvre=Manoeuvre(name=whirl, stance=Stance.DEFENSIVE, dice=1, repeatable=True),
        powers=[Power(name=pgettext("skull_and_bones", "Still water"), effect=calm, animus=2)],
        possessions=gettext("Beaked mask, thirty metres of rope, chalk"),
    )
